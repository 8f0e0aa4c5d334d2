import type { Point } from '@gridquest/core';
import { formatMazeCode, type Grade } from '@gridquest/core/maze';
import type { Exercise, Group } from '../exercise.ts';
import { likelyCause } from './causes.ts';
import { judgeFor, judgeMaze, type MazeOutcome } from './judge.ts';
import { mistakesIn } from './mistakes.ts';
import { routesPicture } from './picture.ts';
import { mazeSimplifiers } from './simplify.ts';
import {
  asGiven,
  cheapestRoute,
  hasUsualCosts,
  type MazeLayout,
  mazeWriter,
  type PricedMaze,
  type Variant,
} from './variant.ts';

/** A grade with its squares moved down and right, between a maze and the same one inside a border. */
function shifted(grade: Grade, by: number): Grade {
  const move = ({ x, y }: Point): Point => ({ x: x + by, y: y + by });
  const { path, fault } = grade;
  const moved = fault && { fault: { ...fault, from: move(fault.from), ...(fault.to && { to: move(fault.to) }) } };
  return { ...grade, path: path.map(move), ...moved };
}

export function mazeExercise(
  groups: readonly Group<PricedMaze>[],
  variant: Variant,
  options: MazeLayout & { readonly routeOnly?: boolean | undefined } = {},
): Exercise<PricedMaze, MazeOutcome> {
  const textOf = mazeWriter(variant, options);
  const mistakes = mistakesIn(variant);
  const isAsInPlayground = hasUsualCosts(variant) && !variant.hasBorder;
  return {
    groups,
    async attempt(runner, maze) {
      const given = asGiven(maze, variant);
      const outcome = await judgeMaze(runner, judgeFor(given, variant, !options.routeOnly), textOf(given));
      return outcome.grade ? { ...outcome, grade: shifted(outcome.grade, maze.start.x - given.start.x) } : outcome;
    },
    squaresIn: ({ width, height }) => width * height,
    simplifiers: mazeSimplifiers(variant, mistakes),
    likelyCause: (failure) => likelyCause(failure, mistakes),
    exhibit({ puzzle: maze, outcome }) {
      const given = asGiven(maze, variant);
      const grade = outcome.grade && shifted(outcome.grade, given.start.x - maze.start.x);
      const par = cheapestRoute(maze).cost ?? null;
      return {
        fields: { maze: textOf(given), par, cost: grade?.cost ?? null, path: grade?.path ?? [] },
        picture: routesPicture(given, grade, variant),
        shareCode: formatMazeCode(maze),
        linkSettings: isAsInPlayground ? 'game=maze&mode=solve' : undefined,
      };
    },
  };
}
