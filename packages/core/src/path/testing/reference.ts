// The World's checks in a shorter form, for plain squares given as `rows[y][x]` and a diagonal rule.
import { expectAnswer, expectLegal } from './answers.ts';
import { World } from './world.ts';

export { DIAGONALS as RULES } from '../../grid/moves.ts';
export { expectCost, sameCost } from './answers.ts';
export { same } from './world.ts';

export const isOpen = (rows, { x, y }) => Number.isFinite(rows[y]?.[x]);
export const pointsOf = (rows) => new World(rows).points;

export function leastCosts(rows, diagonals, starts, free = []) {
  return new World(rows, { diagonals }).leastCosts(starts, free);
}

export function expectLegalRoute(rows, diagonals, route, freeGoal = false) {
  expectLegal(new World(rows, { diagonals }), route, freeGoal);
}

export function expectRightAnswer(rows, diagonals, from, to, options, result) {
  expectAnswer(new World(rows, { diagonals }), from, to, options, result);
}

export function countTurns(path) {
  const headings = path.slice(1).map((to, at) => `${to.x - path[at].x},${to.y - path[at].y}`);
  return headings.filter((heading, at) => at > 0 && heading !== headings[at - 1]).length;
}
