import type { Cells } from '../grid/cells.ts';
import type { Point } from '../grid/point.ts';
import type { Route } from './query.ts';

/** The points of a trail of cells. The cost is summed from the start, as a caller who checks it would. */
export function routeAlong(cells: Cells, trail: readonly number[], freeGoal = false): Route {
  const path = new Array<Point>(trail.length);
  const lastPaid = trail.length - (freeGoal ? 2 : 1);
  let cost = 0;
  let previous = cells.pointAt(trail[0]!);
  path[0] = previous;
  for (let at = 1; at < trail.length; at++) {
    const point = cells.pointAt(trail[at]!);
    const length = point.x !== previous.x && point.y !== previous.y ? Math.SQRT2 : 1;
    if (at <= lastPaid) cost += cells.cost(trail[at]!) * length;
    path[at] = point;
    previous = point;
  }
  return { cost, path };
}
