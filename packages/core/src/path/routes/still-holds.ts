// Decides whether a result that was found on a copy of the cells survives the edits made since.
import type { Cells } from '../../grid/cells.ts';
import { WALL } from '../../grid/cost.ts';
import { areUnseen, changedCells } from '../jobs/changes.ts';
import type { Scratch } from '../memory/scratch.ts';
import { Estimate } from '../movement/estimate.ts';
import type { Movement } from '../movement/movement.ts';
import type { PathResult } from '../query.ts';
import type { RouteQuestion } from '../question.ts';
import type { Workspace } from '../workspace.ts';
import { costAlong } from './route.ts';

/** A result, and what it was worked out from. */
export interface Finding {
  readonly result: PathResult;
  readonly question: RouteQuestion;
  readonly starts: readonly number[];
  /** Every cell where the route might have ended, or none if they were not all listed. */
  readonly ends: readonly number[];
  readonly isInRange: (cell: number) => boolean;
  /** Marks every cell that the result depends on, where that is known. */
  readonly seen: Scratch | undefined;
  readonly before: Movement;
  /** The version of the finder's cells when they were copied. */
  readonly version: number;
}

export function stillHolds(finding: Finding, now: Workspace): boolean {
  const { result, question, seen, before, version } = finding;
  const { cells } = now.movement;
  if (result.path) {
    const trail = result.path.map((point) => cells.cellAt(point));
    if (costAlong(now, trail, question, question.freeGoal && result.status === 'found') !== result.cost) return false;
  }
  // Making other routes dearer cannot make one of them better.
  if (cells.lastCheaper <= version) return true;

  const isOpened = (old: number, current: number): boolean => old === WALL && current < old;
  const isCheaper = (old: number, current: number): boolean => current < old;
  const cheaper = changedCells(before.cells, cells, version, result.status === 'unreachable' ? isOpened : isCheaper);
  if (cheaper.length === 0) return true;
  if (result.status === 'partial') return false;
  const isStart = new Set(question.starts);
  if (cheaper.some((cell) => isStart.has(cell) || finding.isInRange(cell))) return false;
  const isTooFar = tooFarToMatter(finding, now.movement);
  if (cheaper.every(isTooFar)) return true;
  return seen !== undefined && estimatesHold(finding, cells, cheaper) && areUnseen(seen, cells, cheaper);
}

/** Tests whether every route past a cell must cost more than the route found, or than the budget if none was found. */
function tooFarToMatter({ result, question, starts, ends }: Finding, now: Movement): (cell: number) => boolean {
  const fromStarts = new Estimate(now, starts, true);
  // A new link or extra can lead into range away from the ends that were searched for.
  const toEnds = new Estimate(now, question.within > 0 && now.cells.steps ? [] : ends);
  // The route may only pass the cell's corner, which saves a step each way, and its last step may be free.
  const saved = 3 * now.cells.leastCost() * now.longestStep;
  return (cell) => fromStarts.at(cell) + toEnds.at(cell) - saved > (result.cost ?? question.budget);
}

/** Whether the estimate that steered the search is still a lower bound. */
function estimatesHold({ result, before }: Finding, now: Cells, cheaper: readonly number[]): boolean {
  if (cheaper.some((cell) => now.steps?.links(cell, false).length)) return false;
  return result.status === 'unreachable' || now.leastCost() >= before.cells.leastCost();
}
