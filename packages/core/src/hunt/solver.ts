import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { finish, type Task, taskOf } from '../base/task.ts';
import type { Work } from '../game/work.ts';
import type { HuntBoard } from './board.ts';
import { solveCave } from './cave-solver.ts';
import { caveOf } from './floor.ts';
import { solveOpen } from './open-solver.ts';
import { type HuntSolution, SOLVED } from './solution.ts';
import { digsOf, type HuntPosition, isWinning } from './view.ts';

export interface SolveHuntOptions {
  /**
   * How long to search a cave before settling for the best strategy so far, with `proven: false`. The default is
   * 20,000,000, and `Infinity` always proves. Open boards need no search.
   */
  readonly maxSteps?: number | undefined;
}

export interface HuntPar {
  /** This many digs find the treasure wherever it lies. */
  readonly par: number;
  /** No strategy needs fewer. False only where the step budget ran out first. */
  readonly proven: boolean;
}

/** A best next dig, and the digs still needed in the worst case. It takes a player's view, or just a board. */
export function solveHunt(position: HuntPosition, options?: SolveHuntOptions): HuntSolution {
  return finish(findSolution(position, options));
}

/** {@link solveHunt} in slices, with the same result. Bad input throws when the task is advanced. */
export function solveHuntTask(position: HuntPosition, options?: SolveHuntOptions): Task<HuntSolution> {
  return taskOf(findSolution(position, options));
}

/** The fewest digs that find the treasure wherever it lies. Given a view, it ignores the digs made. */
export function huntPar(board: HuntBoard, options?: SolveHuntOptions): HuntPar {
  return finish(findPar(board, options));
}

/** {@link huntPar} in slices, with the same result. Bad input throws when the task is advanced. */
export function huntParTask(board: HuntBoard, options?: SolveHuntOptions): Task<HuntPar> {
  return taskOf(findPar(board, options));
}

function* findPar(board: HuntBoard, options?: SolveHuntOptions): Work<HuntPar> {
  caveOf(board);
  const { digsNeeded, proven } = yield* findSolution({ ...board, digs: [] }, options);
  return { par: digsNeeded, proven };
}

export function* findSolution(position: HuntPosition, options: SolveHuntOptions = {}): Work<HuntSolution> {
  checkOptionNames(options, ['maxSteps']);
  const { maxSteps = 20_000_000 } = options;
  if (typeof maxSteps !== 'number' || !(maxSteps >= 0)) {
    throw new GridquestError('invalid-argument', `maxSteps must be a number, 0 or more, not ${show(maxSteps)}.`);
  }
  const cave = caveOf(position);
  const digs = digsOf(position);
  const solution = cave ? yield* solveCave(cave, digs, maxSteps) : solveOpen(position, digs);
  return digs.some(isWinning) ? { ...SOLVED } : solution;
}
