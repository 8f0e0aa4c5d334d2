import { GridquestError, type PathResult, type Point, WALL } from '@gridquest/core';
import { checkOptionNames } from '@gridquest/core/internal';
import { checkOnGrid } from '../map/ends.ts';
import type { GridMap } from '../map/types.ts';
import { quote } from '../read/messages.ts';
import { GLYPH_ADVANCE } from './font.ts';
import { Footer } from './footer.ts';
import { badge, disc, type Mark, shortNumber } from './marks.ts';
import { COLOURS, type Colour, type Palette, paletteOf } from './palette.ts';
import { routeMarks, sweptMarks, unitCentre, unitOutline } from './route-marks.ts';
import { Sheet } from './sheet.ts';
import { stepMarks } from './step-marks.ts';

/** What a picture needs of a map. A bare `{ grid }` will do. */
export type Drawable = Pick<GridMap, 'grid'> & Partial<Pick<GridMap, 'start' | 'ends'>>;

export interface PictureOptions {
  /** The `size` of the finder that found the route. The picture shades the cells that the unit covers. */
  readonly size?: number | undefined;
  /** What `smooth` made of the route. It is drawn in bold, over the route. */
  readonly smoothed?: { readonly path: readonly Point[]; readonly cost: number } | undefined;
}

/** A picture, laid out once for both SVG and PNG. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly description: string;
  readonly sheet: Sheet;
  readonly palette: Palette;
  readonly marks: readonly Mark[];
}

export const SMALLEST_OUTLINED_CELL = 12;
const SMALLEST_LABELLED_CELL = 22;
// Dark walls a pixel or two thick would drown the route.
const SMALLEST_CELL_WITH_DARK_WALLS = 6;
const MOST_END_BADGES = 8;

export function sceneOf(map: Drawable, result?: PathResult, options: PictureOptions = {}, ownCaption?: string): Scene {
  const { grid } = map;
  const path = result?.path ?? [];
  checkOptions(map, options);
  const { size = 1, smoothed } = options;
  for (const points of [path, smoothed?.path ?? []])
    for (const point of points) checkOnGrid(grid, point, 'cell of the route');

  // The footer's width decides where the board lies, and the board's steps decide what the footer holds.
  const draft = new Sheet(grid);
  const { cell, unit } = draft;
  const palette = paletteOf(grid, cell < SMALLEST_CELL_WITH_DARK_WALLS ? COLOURS.fineWall : COLOURS.wall);
  const caption = ownCaption ?? captionOf(result, smoothed);
  const draftSteps = stepMarks(draft);
  const footer = new Footer(caption, palette, draftSteps.kinds, unit);
  const sheet = footer.width > draft.board.width ? new Sheet(grid, footer.width) : draft;
  const steps = sheet === draft ? draftSteps : stepMarks(sheet);
  const inner = Math.max(sheet.board.width, footer.width);

  const marks = [
    gridLines(sheet),
    sweptMarks(sheet, path, size),
    steps.under,
    routeMarks(sheet, path, size, smoothed ? COLOURS.fadedRoute : COLOURS.route),
    smoothed ? routeMarks(sheet, smoothed.path, size, COLOURS.route) : [],
    cell >= SMALLEST_LABELLED_CELL ? costLabels(sheet, palette, size === 1 && !smoothed ? path : []) : [],
    steps.over,
    endMarks(sheet, map, result, size),
    footer.marks(unit, sheet.board.height + 2 * unit, inner),
  ].flat();
  const cells = `${grid.height} rows and ${grid.width} columns${grid.hex ? ', staggered' : ''}`;
  const description = `A map of ${cells}${caption && `: ${caption.toLowerCase()}`}`;
  return {
    width: inner + 2 * unit,
    height: sheet.board.height + 2 * unit + footer.height,
    description,
    sheet,
    palette,
    marks,
  };
}

function checkOptions({ grid }: Drawable, options: PictureOptions): void {
  checkOptionNames(options, ['size', 'smoothed']);
  const { size = 1, smoothed } = options;
  if (!Number.isInteger(size) || size < 1) {
    throw new GridquestError('invalid-argument', `The size must be a whole number, 1 or more, not ${quote(size)}.`);
  }
  if (size > 1 && grid.hex)
    throw new GridquestError('conflicting-options', 'A unit on hexes has no size. Leave it out.');
  if (smoothed !== undefined && !(Array.isArray(smoothed?.path) && typeof smoothed.cost === 'number')) {
    throw new GridquestError('invalid-argument', `Give smoothed as { path, cost }, not ${quote(smoothed)}.`);
  }
}

function captionOf(result: PathResult | undefined, smoothed: PictureOptions['smoothed']): string {
  if (!result) return '';
  if (!result.path) return result.status === 'limit' ? 'STOPPED' : 'NO PATH';
  const cost = `${result.status === 'partial' ? 'CLOSEST, ' : ''}COST ${shortNumber(result.cost, 7)}`;
  return smoothed ? `${cost}, SMOOTHED ${shortNumber(smoothed.cost, 7)}` : cost;
}

function endMarks(sheet: Sheet, map: Drawable, result: PathResult | undefined, size: number): Mark[] {
  const { cell, unit, grid } = sheet;
  const start = result?.path?.[0] ?? map.start;
  const last = result?.status === 'found' ? result.path.at(-1) : undefined;
  const others = (map.ends ?? []).filter(({ x, y }) => x !== last?.x || y !== last.y);
  const radius = Math.max(cell * 0.36, unit * 0.6);
  const isCrowded = others.length + (last ? 1 : 0) > MOST_END_BADGES && radius > cell / 2;
  const standing = (point: Point | undefined, colour: Colour, letter: string): Mark[] => {
    if (!point) return [];
    // A unit that straddles a wrapped edge has its middle off the board.
    const fits = grid.contains({ x: point.x + size - 1, y: point.y + size - 1 });
    const centre = unitCentre(sheet, point, fits ? size : 1);
    return [...unitOutline(sheet, point, size, colour), ...badge(centre, radius, colour, letter)];
  };
  return [
    ...others.flatMap((end) => {
      const centre = sheet.centreOf(end);
      return isCrowded ? disc(centre, Math.max(1, cell * 0.3), COLOURS.end) : badge(centre, radius, COLOURS.end, 'E');
    }),
    ...standing(last, COLOURS.end, 'E'),
    ...standing(start, COLOURS.start, 'S'),
  ];
}

/** Cells of other shapes get their outlines with the terrain. */
function gridLines({ board, cell, isSquare }: Sheet): Mark[] {
  if (cell < SMALLEST_OUTLINED_CELL || !isSquare) return [];
  const line = (box: typeof board): Mark => ({ kind: 'box', box, colour: COLOURS.gridLine, opacity: 0.25 });
  const inside = (length: number): number[] =>
    Array.from({ length: length / cell - 1 }, (_, index) => (index + 1) * cell);
  return [
    ...inside(board.width).map((x) => line({ ...board, x: board.x + x, width: 1 })),
    ...inside(board.height).map((y) => line({ ...board, y: board.y + y, height: 1 })),
  ];
}

/** The costs of the cells on `path` are drawn as stops on its line. */
function costLabels(sheet: Sheet, palette: Palette, path: readonly Point[]): Mark[] {
  const { grid, cell } = sheet;
  const onRoute = new Set(path.map(({ x, y }) => y * grid.width + x));
  return grid.toRows().flatMap((row, y) =>
    row.flatMap((cost, x): Mark[] => {
      if (cost === WALL || (cost === 1 && palette.isMostlyPlain)) return [];
      const [centre, text] = [sheet.centreOf({ x, y }), shortNumber(cost, 3)];
      const size = cell * Math.min(cell < 40 ? 0.42 : 0.34, 0.62 / (text.length * GLYPH_ADVANCE));
      const label: Mark = { kind: 'text', centre, text, size, colour: COLOURS.ink };
      if (!onRoute.has(y * grid.width + x)) return [label];
      return [disc(centre, cell * 0.39, COLOURS.route), { ...label, colour: COLOURS.paper }];
    }),
  );
}
