import { GridquestError, show } from '../base/error.ts';
import { WALL } from '../grid/cost.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { checkFinder } from '../path/check-finder.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import type { BlockedOptions, Route } from '../path/query.ts';
import { ask } from '../path/question.ts';
import { type Ground, lineCost } from './line.ts';
import { Waypoints } from './waypoints.ts';

/**
 * Whether the straight line from the centre of one cell to the centre of another is free of this unit's walls and
 * forbidden steps. Both ends count, and a one-way step blocks it in one direction. A line through a corner follows the
 * diagonal rule, with `'never'` as `'no-walls'`. On a wrapped grid it goes the short way round. It never takes a link.
 */
export function lineOfSight(finder: Pathfinder, from: Point, to: Point, options: BlockedOptions = {}): boolean {
  checkFinder(finder, 'lineOfSight');
  checkPoint(finder.grid, from, 'The start');
  checkPoint(finder.grid, to, 'The end');
  return onGround(finder, from, options, (ground) => lineCost(ground, from, to, Infinity) !== WALL);
}

/**
 * Replaces runs of steps with straight lines, wherever a line is free and no dearer. The result keeps some of the
 * path's points, both ends included, and each is in sight of the next or linked to it.
 *
 * A line costs each cell for the length that lies in it, plus the extras of the steps that it crosses. So `cost`
 * includes half of the first cell and half of the last, and can differ from `find`'s even for the same points.
 * It may throw if the path has a step that the unit cannot take.
 * @example
 * const { path } = finder.find(from, to, { blocked });
 * if (path) walk(smooth(finder, path, { blocked }).path);
 */
export function smooth(finder: Pathfinder, path: readonly Point[], options: BlockedOptions = {}): Route {
  checkFinder(finder, 'smooth');
  if (!Array.isArray(path) || path.length === 0) {
    throw new GridquestError(
      'invalid-argument',
      `smooth needs an array of one or more points, not ${show(path)}. Pass the path of a route that was found.`,
    );
  }
  for (const point of path) checkPoint(finder.grid, point, 'The point of the path');
  return onGround(finder, path[0]!, options, (ground) => new Waypoints(ground, path).straighten());
}

function onGround<Result>(
  finder: Pathfinder,
  start: Point,
  options: BlockedOptions,
  use: (ground: Ground) => Result,
): Result {
  const { space } = finder;
  const { movement } = space;
  const { blocked } = ask(movement, start, [], options, ['blocked']);
  if (blocked.length === 0) return use({ movement, open: movement.cells.bytes });
  const scratch = space.borrow(blocked);
  try {
    return use({ movement, open: scratch.marks });
  } finally {
    space.giveBack(scratch);
  }
}
