import { type Diagonals, GridquestError, type Point, WALL } from '@gridquest/core';
import { checkOnGrid } from '../map/ends.ts';
import type { Query } from '../map/solve-map.ts';
import type { GridMap } from '../map/types.ts';
import { MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { errorAt, quote } from '../read/messages.ts';
import { columnOf, type Separator } from '../text/fields.ts';
import type { Line } from '../text/lines.ts';

export interface FileQuery extends Query {
  readonly from: Point;
  readonly to: Point;
  /** Its line in the file, counted from 1. */
  readonly line: number;
}

export interface QueryFile {
  readonly format: 'scen' | 'csv';
  /** The moves that the expected lengths assume, where the format says. */
  readonly diagonals?: Diagonals;
  readonly queries: readonly FileQuery[];
  readonly notes: readonly string[];
}

/** The fields of a query in the file's order: start x and y, goal x and y, and the expected length. */
export type Columns = readonly number[];

export function checkQueryCount(rows: readonly Line[]): void {
  if (rows.length > MAX_ITEMS) throw tooLarge(`The file is past the limit of ${MAX_ITEMS} queries.`, 'Split it.');
}

export function readQuery(
  line: Line,
  separator: Separator,
  fields: readonly string[],
  columns: Columns,
  { grid }: GridMap,
  numberOf: (field: string) => number | undefined,
): FileQuery {
  let column = 0;
  const coordinate = (index: number): number => {
    column = columns[index]!;
    const value = numberOf(fields[column] ?? '');
    if (Number.isInteger(value)) return value!;
    throw new GridquestError(
      'malformed-input',
      `A query needs four whole numbers, and has ${quote(fields[column])} here.`,
    );
  };
  const point = (index: number, role: string): Point => {
    const cell = { x: coordinate(index), y: coordinate(index + 1) };
    column = Math.min(columns[index]!, columns[index + 1]!);
    checkOnGrid(grid, cell, role);
    return cell;
  };
  try {
    const query = { from: point(0, 'start'), to: point(2, 'goal'), line: line.number };
    column = columns[4]!;
    return fields[column] ? { ...query, ...expectation(fields[column]!, numberOf) } : query;
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    throw errorAt(error.code, { line: line.number, column: columnOf(line, separator, column) }, error.message);
  }
}

function expectation(
  field: string,
  numberOf: (field: string) => number | undefined,
): Pick<Query, 'expected' | 'tolerance'> {
  if (/^(-1|inf|infinity|∞|none|unreachable|no path)$/i.test(field)) return { expected: WALL, tolerance: 0 };
  const expected = numberOf(field);
  if (expected === undefined || expected < 0) {
    throw new GridquestError(
      'malformed-input',
      `The expected length is ${quote(field)}. Write a number, or "none" for no path.`,
    );
  }
  // A length may be rounded in its last decimal, but a whole number does not excuse half a step.
  const decimals = /[.,](\d+)$/.exec(field)?.[1]?.length ?? 0;
  return {
    expected,
    tolerance: Number.isInteger(expected) ? 0.005 : 10 ** -Math.max(decimals, 1) * (decimals < 2 ? 0.5 : 1),
  };
}
