import { GridquestError } from '../../base/error.ts';
import { WALL } from '../../grid/cost.ts';
import type { Point } from '../../grid/point.ts';
import { checkFinder } from '../check-finder.ts';
import type { Pathfinder } from '../pathfinder.ts';
import type { Points } from '../query.ts';
import { cellsOf } from '../question.ts';
import { cellsOnEveryRoute } from './dominators.ts';

/**
 * Every cell where one new wall would leave a start that has a route to a goal with none, in reading order. That
 * includes each such start, and a goal that is the only one it can reach.
 * @example
 * const mayBuild = (at) => !cuts(finder, spawns, base).some(({ x, y }) => x === at.x && y === at.y);
 */
export function cuts(finder: Pathfinder, starts: Points, goals: Points): Point[] {
  checkFinder(finder, 'cuts');
  if (finder.size > 1) {
    throw new GridquestError(
      'conflicting-options',
      `cuts is for units of one cell, and this finder's size is ${finder.size}. Try each wall with canReach and blocked.`,
    );
  }
  // Except under `always`, a diagonal needs a way round by side steps, so those alone decide what can be reached.
  const movement = finder.space.movement.simplest;
  const { cells } = movement;
  const from = cellsOf(cells, starts, 'The start');
  const to = cellsOf(cells, goals, 'The goal');
  // No wall stops a unit that flies over them.
  if ((finder.space.movement.unit.costOf?.(WALL) ?? WALL) !== WALL) return [];
  return cellsOnEveryRoute(movement, from, to)
    .sort((one, other) => one - other)
    .map((cell) => cells.pointAt(cell));
}
