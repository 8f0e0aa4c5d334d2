// Where Tiled draws the cells of each orientation.
import { GridquestError, type HexLayout, type Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/object.ts';
import { damaged, integerIn, numberIn, textIn } from '../level/fields.ts';
import type { Placement } from '../level/types.ts';
import { quote } from '../read/messages.ts';
import type { Orientation } from './types.ts';

const ORIENTATIONS: readonly Orientation[] = ['orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal'];

export interface Geometry extends Placement {
  readonly orientation: Orientation;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly origin: Point;
  /** For a hexagonal or staggered map. */
  readonly hex?: HexLayout;
  /** From a cell's centre to those of the cells that share a side with it, in pixels. */
  readonly neighbours: readonly Point[];
  /** The pixel at which a position in an object layer is drawn, before the layer's offset. */
  project(position: Point): Point;
  /** A pixel's place in cells, with fractions. Staggered cells have no such measure. */
  pixelToPlace?(at: Point): Point;
}

type Frame = Pick<Geometry, 'orientation' | 'tileWidth' | 'tileHeight' | 'origin'>;

export function orientationOf({ orientation = 'orthogonal' }: JsonObject): Orientation {
  if (ORIENTATIONS.includes(orientation as Orientation)) return orientation as Orientation;
  const cause = `The map's orientation is ${quote(orientation)}.`;
  throw new GridquestError('unsupported-format', `${cause} These can be read: ${ORIENTATIONS.join(', ')}.`);
}

/** The map's size in tiles, or a tile's in pixels. */
export function sizeIn(map: JsonObject, prefix: '' | 'tile'): [width: number, height: number] {
  return [integerIn(map, `${prefix}width`, 'the map', 1), integerIn(map, `${prefix}height`, 'the map', 1)];
}

/** `offset` is where the tile layers are drawn, in pixels. */
export function geometryOf(map: JsonObject, origin: Point, offset: Point): Geometry {
  const orientation = orientationOf(map);
  const [tileWidth, tileHeight] = sizeIn(map, 'tile');
  const frame = { orientation, tileWidth, tileHeight, origin };
  return orientation === 'staggered' || orientation === 'hexagonal'
    ? staggeredGeometry(map, frame, offset)
    : latticeGeometry(map, frame, offset);
}

/** Rectangles, diamonds or slanted cells: one step in x is `across` on the screen, and one in y is `down`. */
function latticeGeometry(map: JsonObject, frame: Frame, offset: Point): Geometry {
  const { orientation, tileWidth, tileHeight, origin } = frame;
  const isIsometric = orientation === 'isometric';
  const skew = (key: string): number => (orientation === 'oblique' ? numberIn(map, key, 'the map', 0) : 0);
  const across = isIsometric ? pixel(tileWidth / 2, tileHeight / 2) : pixel(tileWidth, skew('skewy'));
  const down = isIsometric ? pixel(-tileWidth / 2, tileHeight / 2) : pixel(skew('skewx'), tileHeight);
  const area = across.x * down.y - across.y * down.x;
  if (area === 0 || !Number.isFinite(area)) throw damaged(map, "The map's skew leaves its cells no area.");
  // Tiled moves an isometric map right, so that its left corner is at x = 0.
  const left = isIsometric ? Math.floor((integerIn(map, 'height', 'the map', 0, 0) * tileWidth) / 2) : 0;
  const draw = (x: number, y: number): Point => pixel(left + x * across.x + y * down.x, x * across.y + y * down.y);

  const pixelToPlace = (at: Point): Point => {
    const [x, y] = [at.x - offset.x - left, at.y - offset.y];
    return pixel((x * down.y - y * down.x) / area - origin.x, (y * across.x - x * across.y) / area - origin.y);
  };
  return {
    ...frame,
    neighbours: [across, down].flatMap((step) => [step, pixel(-step.x, -step.y)]),
    // On an isometric map, objects are measured in tile heights along both axes.
    project: (at) =>
      orientation === 'orthogonal' ? at : draw(at.x / (isIsometric ? tileHeight : tileWidth), at.y / tileHeight),
    pixelToPlace,
    pixelToCell(at) {
      const { x, y } = pixelToPlace(at);
      return cell(Math.floor(x), Math.floor(y));
    },
    cellToPixel({ x, y }) {
      const centre = draw(x + origin.x + 0.5, y + origin.y + 0.5);
      return pixel(centre.x + offset.x, centre.y + offset.y);
    },
  };
}

/** Adding 0 turns -0 into 0. */
function cell(x: number, y: number): Point {
  return { x: x + 0, y: y + 0 };
}

/**
 * Hexagons, or diamonds, which are hexagons whose upright sides have no length. It is worked out for staggered rows, and
 * staggered columns are the same with x and y exchanged.
 */
function staggeredGeometry(map: JsonObject, frame: Frame, offset: Point): Geometry {
  const { orientation, origin } = frame;
  const byColumns = textIn(map, 'staggeraxis') === 'x';
  const turn = ({ x, y }: Point): Point => (byColumns ? pixel(y, x) : pixel(x, y));
  const tile = turn(pixel(frame.tileWidth, frame.tileHeight));
  const side = orientation === 'hexagonal' ? Math.min(integerIn(map, 'hexsidelength', 'the map', 0, 0), tile.y) : 0;
  // Tiled rounds both halves down to whole pixels. The tip is the pointed part above the upright sides.
  const halfWidth = Math.floor(tile.x / 2) || 0.5;
  const tip = Math.floor((tile.y - side) / 2) || (side ? 0 : 0.5);
  const rowHeight = tip + side;
  const shiftedParity = textIn(map, 'staggerindex') === 'even' ? 0 : 1;
  const shiftOf = (row: number): number => (Math.abs(row % 2) === shiftedParity ? halfWidth : 0);

  const slanted = [-1, 1].flatMap((x) => [-1, 1].map((y) => pixel(x * halfWidth, y * rowHeight)));
  const level = orientation === 'hexagonal' ? [pixel(-2 * halfWidth, 0), pixel(2 * halfWidth, 0)] : [];
  return {
    ...frame,
    // An infinite map may start on either kind of row.
    hex: `${shiftOf(turn(origin).y) ? 'even' : 'odd'}-${byColumns ? 'q' : 'r'}`,
    neighbours: [...slanted, ...level].map(turn),
    project: (at) => at,
    pixelToCell(at) {
      const { x, y } = turn(pixel(at.x - offset.x, at.y - offset.y));
      const columnIn = (row: number): number => (x - shiftOf(row)) / (2 * halfWidth);
      let row = Math.floor(y / rowHeight);
      const fromMiddle = Math.abs(columnIn(row) - Math.floor(columnIn(row)) - 0.5) * 2;
      // Beside a cell's tip lies the row above.
      if (y - row * rowHeight < tip * fromMiddle) row--;
      const found = turn(pixel(Math.floor(columnIn(row)), row));
      return cell(found.x - origin.x, found.y - origin.y);
    },
    cellToPixel(at) {
      const { x: column, y: row } = turn(pixel(at.x + origin.x, at.y + origin.y));
      const centre = turn(pixel((2 * column + 1) * halfWidth + shiftOf(row), row * rowHeight + tip + side / 2));
      return pixel(centre.x + offset.x, centre.y + offset.y);
    },
  };
}
