import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { checkFinder } from '../path/check-finder.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import type { BlockedOptions, Route } from '../path/query.ts';
import { onGround } from './ground.ts';
import { Waypoints } from './waypoints.ts';

export interface SmoothOptions extends BlockedOptions {
  /** From 0 to 0.5 of a cell. Each new line keeps this far from every wall, blocked cell and forbidden step. */
  readonly radius?: number | undefined;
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
 * if (path) walk(smooth(finder, path, { blocked, radius: 0.4 }).path);
 */
export function smooth(finder: Pathfinder, path: readonly Point[], options: SmoothOptions = {}): Route {
  checkFinder(finder, 'smooth');
  if (!Array.isArray(path) || path.length === 0) {
    throw new GridquestError(
      'invalid-argument',
      `smooth needs an array of one or more points, not ${show(path)}. Pass the path of a route that was found.`,
    );
  }
  for (const point of path) checkPoint(finder.grid, point, 'The point of the path');
  checkOptionNames(options, ['blocked', 'radius']);
  const { blocked, radius = 0 } = options;
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= 0.5)) {
    throw new GridquestError(
      'invalid-argument',
      `radius is a number of cells from 0 to 0.5, not ${show(radius)}. For a wider unit, give the finder a size.`,
    );
  }
  return onGround(finder, [path[0]!], blocked, (ground) => new Waypoints(ground, path, radius).straighten());
}
