import type { Grid, Point } from '@gridquest/core';

/** By a step's y and then its x. The middle one, for no step, marks where a route stops. */
export const ARROWS = '↖↑↗←*→↙↓↘';

/** Marks a step to a cell that is no neighbour. */
export const LINK = '»';

/** Whether this row, or this column, of a hex grid sits half a cell further on. */
export function isShifted({ hex }: Grid, line: number): boolean {
  return hex !== undefined && line % 2 === (hex.startsWith('odd') ? 1 : 0);
}

function centreOf(grid: Grid, { x, y }: Point): Point {
  if (grid.hex?.endsWith('r')) return { x: isShifted(grid, y) ? x + 0.5 : x, y };
  return { x, y: isShifted(grid, x) ? y + 0.5 : y };
}

/** The arrow that points along a step as the map is drawn. Over an edge that wraps, it points off the map. */
export function arrowOf(grid: Grid, from: Point, to: Point): string {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const shortest = (axis: 'x' | 'y', side: number): number => {
    const offset = end[axis] - start[axis];
    return grid.wrap === axis || grid.wrap === 'both' ? offset - side * Math.round(offset / side) : offset;
  };
  const [across, down] = [shortest('x', grid.width), shortest('y', grid.height)];
  if (Math.max(Math.abs(across), Math.abs(down)) > 1) return LINK;
  return ARROWS[3 * (Math.sign(down) + 1) + Math.sign(across) + 1]!;
}
