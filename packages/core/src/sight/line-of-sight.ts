import { checkOptionNames } from '../base/options.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { checkFinder } from '../path/check-finder.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import type { BlockedOptions } from '../path/query.ts';
import { onGround } from './ground.ts';
import { isFree } from './line.ts';

/**
 * Whether the straight line from the centre of one cell to the centre of another is free of this unit's walls and
 * forbidden steps. A wall at either end stops it, but both ends are exempt from `blocked`, so that may list every unit.
 * A line through a corner follows the diagonal rule, with `'never'` as `'no-walls'`. A one-way step stops it in one
 * direction. On a wrapped grid it goes the short way round. It never takes a link.
 */
export function lineOfSight(finder: Pathfinder, from: Point, to: Point, options: BlockedOptions = {}): boolean {
  checkFinder(finder, 'lineOfSight');
  checkPoint(finder.grid, from, 'The start');
  checkPoint(finder.grid, to, 'The end');
  checkOptionNames(options, ['blocked']);
  return onGround(finder, [from, to], options.blocked, (ground) => isFree(ground, from, to));
}
