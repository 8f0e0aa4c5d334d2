import { Grid, type GridShape, type Point } from '@gridquest/core';
import { needless } from '../read/advice.ts';
import type { GridMap } from './types.ts';

/** A grid's costs and steps on cells that fit together in another way, and with any cells that `opens` as floor. */
export function reshaped(grid: Grid, shape: GridShape, opens?: (cell: Point) => boolean): Grid {
  const copy = Grid.from(grid.width, grid.height, (x, y) => (opens?.({ x, y }) ? 1 : grid.getCost({ x, y })), shape);
  for (const { from, to, extra } of grid.steps()) copy.setStep(from, to, extra);
  return copy;
}

/** The map in the shape that the caller gives, which may add to the file's own but not contradict it. */
export function withShape(map: GridMap, shape: GridShape): GridMap {
  const { grid } = map;
  const { hex = grid.hex, wrap = grid.wrap } = shape;
  if (hex === grid.hex && wrap === grid.wrap) return map;
  if (grid.wrap && wrap !== grid.wrap) throw needless('wrap', `This map says that it wraps in ${grid.wrap}.`);
  if (grid.hex && hex !== grid.hex) throw needless('hex', `This map says that its hexes are ${grid.hex}.`);
  if (hex !== grid.hex && (map.format === 'lines' || grid.steps().length > 0)) {
    throw needless('hex', "This map's thin walls or steps are drawn between squares.");
  }
  return { ...map, grid: reshaped(grid, { hex, wrap }) };
}

/** What a grid has beyond its costs, in words, if it has anything. A maze and a table of costs cannot hold that. */
export function beyondCosts(grid: Grid): string | undefined {
  if (grid.hex) return 'hexes';
  if (grid.wrap) return 'edges that wrap';
  return grid.steps().length > 0 ? 'thin walls, one-way steps or links' : undefined;
}

/** The cell one column or row away, over the edge if the grid wraps there. Gives `undefined` past any other edge. */
export function cellBeside(grid: Grid, { x, y }: Point, across: number, down: number): Point | undefined {
  const { width, height, wrap } = grid;
  const cell = {
    x: wrap && wrap !== 'y' ? (x + across + width) % width : x + across,
    y: wrap && wrap !== 'x' ? (y + down + height) % height : y + down,
  };
  return grid.contains(cell) ? cell : undefined;
}
