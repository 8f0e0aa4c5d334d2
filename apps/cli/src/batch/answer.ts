import type { Point } from '@gridquest/core';
import type { FileQuery, MapResult } from '@gridquest/formats';
import { csvLine } from '../io/table.ts';
import { costText, rowColumn } from '../io/wording.ts';

/** A query and its result, as a line of JSON shows them. */
export interface Answer {
  readonly line: number;
  readonly from: Point;
  readonly to: Point;
  readonly status: MapResult['status'];
  readonly cost: number | undefined;
  readonly steps: number | undefined;
  /** `null` where no path is expected. */
  readonly expected: number | null | undefined;
  readonly matches: boolean | undefined;
  readonly path: readonly Point[] | undefined;
}

export function answerOf({ line, from, to, expected }: FileQuery, result: MapResult, withPath: boolean): Answer {
  const { status, cost, path, matches } = result;
  return {
    line,
    from,
    to,
    status,
    cost,
    steps: path && path.length - 1,
    expected: expected === Infinity ? null : expected,
    matches,
    path: withPath ? path : undefined,
  };
}

export function csvHeader(withPath: boolean): string {
  return `line,from_row,from_col,to_row,to_col,status,cost,steps,expected,matches${withPath ? ',path' : ''}`;
}

export function csvRow(
  { line, from, to, status, cost, steps, expected, matches, path }: Answer,
  withPath: boolean,
): string {
  const check = [expected === null ? 'none' : expected, matches === undefined ? '' : matches ? 'yes' : 'no'];
  const cells = withPath ? [path?.map(rowColumn).join(' ')] : [];
  return csvLine([line, from.y, from.x, to.y, to.x, status, cost && costText(cost), steps, ...check, ...cells]);
}
