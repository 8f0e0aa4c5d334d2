import type { Point } from '@gridquest/core';
import { counted, grouped } from '@gridquest/core/internal';
import type { MapResult } from '@gridquest/formats';
import { paint } from '../io/style.ts';
import { costText, rowColumn } from '../io/wording.ts';
import { filledLines } from '../terminal/text-layout.ts';

/** A longer route shows only its two ends, unless the person asks for all of it. */
const MOST_CELLS = 1000;
const CELLS_AT_EACH_END = 8;

function* cellTexts(path: readonly Point[], full: boolean): Generator<string> {
  if (full || path.length <= MOST_CELLS) {
    for (const point of path) yield rowColumn(point);
    return;
  }
  yield* path.slice(0, CELLS_AT_EACH_END).map(rowColumn);
  yield `… ${grouped(path.length - 2 * CELLS_AT_EACH_END)} more (--full or --json lists them) …`;
  yield* path.slice(-CELLS_AT_EACH_END).map(rowColumn);
}

interface Asked {
  readonly full?: boolean;
  readonly budget?: number;
  readonly maxExpansions?: number;
}

/** The status `limit` does not say which limit it was, so this names those that were set. */
function limitText({ budget, maxExpansions }: Asked): string {
  if (budget === undefined) return 'The search reached --max-expansions with no answer. Raise the limit.';
  const tooDear = `No route costs ${costText(budget)} or less`;
  return maxExpansions === undefined ? `${tooDear}.` : `${tooDear}, or the search reached --max-expansions first.`;
}

/** Whether a path exists, what it costs, and its cells, below a blank line. */
export function* routeText(result: MapResult & { readonly calls?: number }, asked: Asked): Generator<string> {
  const { full = false, budget } = asked;
  const none = paint(budget === undefined ? 'No path exists.' : 'No path is within the budget.', 'bold', 'red');
  yield '';
  if (result.calls !== undefined) {
    const calls = counted(result.calls, 'call');
    if (result.status === 'limit') {
      yield `Backtracking gave up after ${calls}, with routes still to try.`;
      return yield 'Raise --max-expansions, or leave out --algorithm for a search that does not try every route.';
    }
    yield `Backtracking made ${calls}.`;
  }
  if (result.status === 'limit') return yield limitText(asked);
  if (!result.path) return yield none;
  const { status, cost, path, cellSteps, smoothed } = result;
  yield status === 'found' ? paint('A path exists.', 'bold', 'green') : `${none} This route ends as near as any can.`;
  yield `Cost: ${paint(costText(cost), 'bold')}`;
  const between = cellSteps === undefined ? '' : ` (${grouped(cellSteps)} from room to room)`;
  yield `Route of ${counted(path.length - 1, 'step')}${between}, as (row, column):`;
  const width = Math.min(process.stdout.columns || 80, 120);
  yield* filledLines(cellTexts(path, full), width);
  if (!smoothed) return;
  yield `Smoothed to ${counted(smoothed.path.length - 1, 'line')}, costing ${costText(smoothed.cost)} from centre to centre:`;
  yield* filledLines(cellTexts(smoothed.path, full), width);
}
