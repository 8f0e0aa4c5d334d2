// The shapes from Tiled's collision editor. Each makes a wall of the cells whose centres it covers.
import { type Point, WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { textIn } from '../level/fields.ts';
import { nameSays } from '../level/words.ts';
import type { Context } from './context.ts';
import type { Geometry } from './geometry.ts';
import { cellsAround, isInside } from './paint-shape.ts';
import { traitsOf } from './properties.ts';
import { pictureSize, shapeOf } from './shapes.ts';
import type { TileEntry, TileRef } from './tilesets.ts';

const FLIP = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 };

/** A shape whose edge runs through a centre covers it, from whichever side. */
const NUDGES = [pixel(1e-3, 2e-3), pixel(-1e-3, -2e-3), pixel(2e-3, -1e-3), pixel(-2e-3, 1e-3)];

const outlines = new WeakMap<TileEntry, Point[][]>();

/** In the pixels of the tile's picture. A line covers nothing unless it closes, and a sensor or a ladder stops nobody. */
function outlinesOf({ tileset, id }: TileRef, { geometry, spend }: Context): Point[][] {
  const entry = tileset!.tile(id);
  if (!outlines.has(entry)) {
    const flat = { ...geometry, project: (at: Point) => at };
    const solid = entry.shapes.filter((it) => ![textIn(it, 'name'), traitsOf(it).type].map(nameSays).includes('open'));
    const closed = solid.flatMap((source) => {
      const shape = shapeOf({ source, owner: `a shape in ${tileset!.owner}` }, pixel(0, 0), flat);
      const points = shape.outline();
      const isClosed =
        shape.kind !== 'polyline' || (points[0]?.x === points.at(-1)?.x && points[0]?.y === points.at(-1)?.y);
      return isClosed && shape.width * shape.height > 0 ? [points] : [];
    });
    outlines.set(entry, closed);
  }
  for (const outline of outlines.get(entry)!) spend(outline.length * NUDGES.length);
  return outlines.get(entry)!;
}

function covers(outline: readonly Point[], { x, y }: Point): boolean {
  return NUDGES.some((nudge) => isInside(pixel(x + nudge.x, y + nudge.y), outline));
}

/** On diamonds and hexes a tall picture shows height, and stands on its own cell. */
export function isOversized(tile: TileRef, geometry: Geometry): boolean {
  const { x, y } = pictureSize(tile, geometry);
  return geometry.orientation === 'orthogonal' && (x > geometry.tileWidth || y > geometry.tileHeight);
}

export function coversOwnCell(tile: TileRef, context: Context): boolean {
  const { orientation, tileWidth, tileHeight } = context.geometry;
  const [size, shift] = [pictureSize(tile, context.geometry), tile.tileset!.drawingOffset()];
  // A picture's bottom left corner lies at that of its cell.
  const centre =
    orientation === 'orthogonal'
      ? pixel(size.x / 2, size.y / 2)
      : pixel(tileWidth / 2 - shift.x, size.y - tileHeight / 2 - shift.y);
  return outlinesOf(tile, context).some((outline) => covers(outline, centre));
}

export function paintOversized(tile: TileRef, flagged: number, cell: Point, context: Context): void {
  const { geometry } = context;
  const [upright, shift, centre] = [
    pictureSize(tile, geometry),
    tile.tileset!.drawingOffset(),
    geometry.cellToPixel(cell),
  ];
  const size = flagged & FLIP.diagonal ? pixel(upright.y, upright.x) : upright;
  const [left, top] = [
    centre.x - geometry.tileWidth / 2 + shift.x,
    centre.y + geometry.tileHeight / 2 + shift.y - size.y,
  ];
  paintTileShapes(tile, flagged, ({ x, y }) => pixel(left + x * size.x, top + y * size.y), context);
}

/** `draw` gives the pixel of a place in the picture, measured from 0 to 1 each way. Gives whether it made a wall. */
export function paintTileShapes(
  tile: TileRef,
  flagged: number,
  draw: (share: Point) => Point,
  context: Context,
): boolean {
  const { canvas, geometry } = context;
  const size = pictureSize(tile, geometry);
  let hasPainted = false;
  for (const outline of outlinesOf(tile, context)) {
    const drawn = outline.map(({ x, y }) => {
      const [across, down] = flagged & FLIP.diagonal ? [y / size.y, x / size.x] : [x / size.x, y / size.y];
      return draw(pixel(flagged & FLIP.across ? 1 - across : across, flagged & FLIP.down ? 1 - down : down));
    });
    for (const cell of cellsAround(drawn, canvas, geometry)) {
      canvas.spend(drawn.length);
      if (!isInside(geometry.cellToPixel(cell), drawn)) continue;
      canvas.paint(cell.x, cell.y, WALL);
      hasPainted = true;
    }
  }
  return hasPainted;
}
