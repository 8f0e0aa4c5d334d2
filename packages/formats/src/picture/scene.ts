import { type Grid, type PathResult, type Point, WALL } from '@gridquest/core';
import { checkOnGrid } from '../ends.ts';
import type { GridMap } from '../map.ts';
import { GLYPH_ADVANCE } from './font.ts';
import { blend, COLOURS, type Colour, type Palette, paletteOf } from './palette.ts';
import { pixel } from './pixel.ts';

/** What a picture needs of a map. A bare `{ grid }` will do. */
export type Drawable = Pick<GridMap, 'grid'> & Partial<Pick<GridMap, 'start' | 'ends'>>;

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Drawn in order over the terrain, in pixels. A stroke has round ends, so a stroke of one point is a disc. */
export type Mark = { readonly colour: Colour } & (
  | { readonly kind: 'box'; readonly box: Box; readonly opacity?: number }
  | { readonly kind: 'stroke'; readonly points: readonly Point[]; readonly width: number }
  | { readonly kind: 'text'; readonly centre: Point; readonly text: string; readonly size: number }
);

/** A picture, laid out once for both SVG and PNG. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly description: string;
  readonly grid: Grid;
  readonly palette: Palette;
  /** Where the terrain goes. */
  readonly board: Box;
  /** Pixels to a cell's side: a whole number, or one over a whole number where the map is longer than the picture. */
  readonly cell: number;
  readonly marks: readonly Mark[];
}

const LARGEST_CELL = 56;
const LONGEST_SIDE = 4096;
const SMALLEST_LABELLED_CELL = 22;

function cellSize({ width, height }: Grid): number {
  const side = Math.max(width, height);
  if (side > LONGEST_SIDE) return 1 / Math.ceil(side / LONGEST_SIDE);
  return Math.min(LARGEST_CELL, Math.max(Math.floor(1280 / side), side <= 1280 ? 2 : 1));
}

/** At most `digits` significant digits, though a whole part is kept whole. */
function shortNumber(value: number, digits: number): string {
  const rounded = value >= 10 ** digits && value < 1e9 ? Math.round(value) : Number(value.toPrecision(digits));
  return (rounded < 1e9 && rounded >= 1e-4 ? String(rounded) : rounded ? rounded.toExponential(1) : '0').toUpperCase();
}

function captionOf(result: PathResult | undefined): string {
  if (!result) return '';
  if (!result.path) return result.status === 'limit' ? 'STOPPED' : 'NO PATH';
  return `${result.status === 'partial' ? 'CLOSEST, ' : ''}COST ${shortNumber(result.cost, 7)}`;
}

export function sceneOf(map: Drawable, result: PathResult | undefined): Scene {
  const { grid } = map;
  const path = result?.path ?? [];
  for (const point of path) checkOnGrid(grid, point, 'cell of the route');
  const cell = cellSize(grid);
  // Dark walls a pixel or two thick would drown the route.
  const palette = paletteOf(grid, cell < 6 ? COLOURS.fineWall : COLOURS.wall);
  const size = { width: Math.ceil(grid.width * cell), height: Math.ceil(grid.height * cell) };
  // Lettering grows with the picture, so that it still reads when the picture is shrunk to fit a screen.
  const unit = Math.max(16, Math.round(Math.max(size.width, size.height) / 64));
  const caption = captionOf(result);
  const footerWidth = footer(caption, palette, unit, { x: 0, y: 0, width: 0, height: 0 }).width;
  const inner = Math.max(size.width, footerWidth);
  const board = { x: unit + Math.floor((inner - size.width) / 2), y: unit, ...size };
  const centreOf = ({ x, y }: Point): Point => pixel(board.x + (x + 0.5) * cell, board.y + (y + 0.5) * cell);

  const start = path[0] ?? map.start;
  const ends = [...(map.ends ?? [])];
  const last = result?.status === 'found' ? path.at(-1)! : undefined;
  if (last && !ends.some(({ x, y }) => x === last.x && y === last.y)) ends.push(last);
  const radius = Math.max(cell * 0.36, unit * 0.6);
  const isCrowded = ends.length > 8 && radius > cell / 2;
  const marks = [
    gridLines(board, cell),
    routeMarks(path, centreOf, cell, unit, grid),
    cell >= SMALLEST_LABELLED_CELL ? costLabels(grid, palette, path, centreOf, cell) : [],
    isCrowded ? ends.map((end) => disc(centreOf(end), Math.max(1, cell * 0.3), COLOURS.end)) : [],
    (isCrowded ? (last ? [last] : []) : ends).flatMap((end) => badge(centreOf(end), radius, COLOURS.end, 'E')),
    start ? badge(centreOf(start), radius, COLOURS.start, 'S') : [],
    footer(caption, palette, unit, { x: unit, y: size.height + unit * 2, width: inner, height: unit }).marks,
  ].flat();
  const description = `A map of ${grid.height} rows and ${grid.width} columns${caption && `: ${caption.toLowerCase()}`}`;
  return { width: inner + 2 * unit, height: size.height + 4 * unit, description, grid, palette, board, cell, marks };
}

function disc(centre: Point, radius: number, colour: Colour): Mark {
  return { kind: 'stroke', points: [centre], width: radius * 2, colour };
}

function badge(centre: Point, radius: number, colour: Colour, text: string): Mark[] {
  const letter: Mark = { kind: 'text', centre, text, size: radius * 1.25, colour: COLOURS.paper };
  return [disc(centre, radius * 1.14, COLOURS.paper), disc(centre, radius, colour), letter];
}

function gridLines(board: Box, cell: number): Mark[] {
  if (cell < 12) return [];
  const line = (box: Box): Mark => ({ kind: 'box', box, colour: 0x8a8f9c, opacity: 0.25 });
  const inside = (length: number): number[] =>
    Array.from({ length: length / cell - 1 }, (_, index) => (index + 1) * cell);
  return [
    ...inside(board.width).map((x) => line({ ...board, x: board.x + x, width: 1 })),
    ...inside(board.height).map((y) => line({ ...board, y: board.y + y, height: 1 })),
  ];
}

function routeMarks(
  path: readonly Point[],
  centreOf: (cell: Point) => Point,
  cell: number,
  unit: number,
  grid: Grid,
): Mark[] {
  if (path.length < 2) return [];
  const isCorner = ({ x, y }: Point, at: number): boolean => {
    const before = path[at - 1];
    const after = path[at + 1];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  };
  const points = path.filter(isCorner).map(centreOf);
  // A bold line finds a lone route on a big map, but would blot out a maze that the route winds all through.
  const isWinding = path.length > 3 * (grid.width + grid.height);
  const width = Math.max(cell * 0.2, isWinding ? Math.min(Math.max(cell * 1.5, 2), 4) : unit / 4);
  const line: Mark = { kind: 'stroke', points, width, colour: COLOURS.route };
  return isWinding || cell >= 12 ? [line] : [{ ...line, width: width + unit / 6, colour: COLOURS.paper }, line];
}

function costLabels(
  grid: Grid,
  palette: Palette,
  path: readonly Point[],
  centreOf: (cell: Point) => Point,
  cell: number,
): Mark[] {
  const onRoute = new Set(path.map(({ x, y }) => y * grid.width + x));
  return grid.toRows().flatMap((row, y) =>
    row.flatMap((cost, x): Mark[] => {
      if (cost === WALL || (cost === 1 && palette.isMostlyPlain)) return [];
      const [centre, text] = [centreOf({ x, y }), shortNumber(cost, 3)];
      const size = cell * Math.min(cell < 40 ? 0.42 : 0.34, 0.62 / (text.length * GLYPH_ADVANCE));
      const label: Mark = { kind: 'text', centre, text, size, colour: COLOURS.ink };
      if (!onRoute.has(y * grid.width + x)) return [label];
      return [disc(centre, cell * 0.39, COLOURS.route), { ...label, colour: COLOURS.paper }];
    }),
  );
}

/** The caption on the left of `box` and the key on its right, and the width that they need. */
function footer(caption: string, palette: Palette, unit: number, box: Box): { marks: Mark[]; width: number } {
  const widthOf = (text: string, size: number): number => Math.ceil(text.length * size * GLYPH_ADVANCE);
  const label = (text: string, left: number, size: number): Mark => {
    const centre = pixel(left + widthOf(text, size) / 2, box.y + unit / 2);
    return { kind: 'text', centre, text, size, colour: COLOURS.ink };
  };
  const marks = caption ? [label(caption, box.x, unit * 1.1)] : [];
  let right = box.x + box.width;
  for (const cost of palette.key.toReversed()) {
    const text = cost === WALL ? 'WALL' : shortNumber(cost, 3);
    const left = right - widthOf(text, unit * 0.85);
    const swatch = { x: left - Math.round(unit * 1.3), y: box.y, width: unit, height: unit };
    const inset = { x: swatch.x + 1, y: swatch.y + 1, width: unit - 2, height: unit - 2 };
    const colour = palette.colourOf(cost);
    marks.push(
      { kind: 'box', box: swatch, colour: blend(colour, COLOURS.ink, 0.2) },
      { kind: 'box', box: inset, colour },
    );
    marks.push(label(text, left, unit * 0.85));
    right = swatch.x - Math.round(unit * 0.8);
  }
  return { marks, width: box.x + box.width - right + widthOf(caption, unit * 1.1) + unit };
}
