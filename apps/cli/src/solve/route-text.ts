import type { Point } from '@gridquest/core';
import type { MapResult } from '@gridquest/formats';
import { paint } from '../io/style.ts';
import { costText, counted, grouped, rowColumn } from '../io/wording.ts';
import { fillLines } from '../terminal/text-layout.ts';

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

/** Whether a path exists, what it costs, and its cells. */
export function routeText(result: MapResult, full = false): string[] {
  if (result.status === 'limit') return ['The search reached --max-expansions with no answer. Raise the limit.'];
  const none = paint('No path exists.', 'bold', 'red');
  if (!result.path) return [none];
  const between =
    result.cellSteps === undefined ? '' : ` (${grouped(result.cellSteps)} between the drawing's own cells)`;
  return [
    result.status === 'found'
      ? paint('A path exists.', 'bold', 'green')
      : `${none} This route ends as near as any can.`,
    `Cost: ${paint(costText(result.cost), 'bold')}`,
    `Route of ${counted(result.path.length - 1, 'step')}${between}, as (row, column):`,
    ...fillLines(cellTexts(result.path, full), Math.min(process.stdout.columns || 80, 120)),
  ];
}
