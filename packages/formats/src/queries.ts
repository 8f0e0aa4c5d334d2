import { type Diagonals, GridquestError, type Point, WALL } from '@gridquest/core';
import { checkOnGrid } from './ends.ts';
import { textOf } from './limits.ts';
import type { GridMap, Limits } from './map.ts';
import { count, errorAt, quote } from './messages.ts';
import type { Query } from './solve-map.ts';
import { numberReader } from './text/decimal.ts';
import { columnOf, findSeparator, joinQuotedLines, type Separator, splitFields } from './text/fields.ts';
import { isBlank, isFence, type Line, skippedNote, splitLines } from './text/lines.ts';

export interface FileQuery extends Query {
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
type Columns = readonly number[];

/** Reads a Moving AI scenario or a CSV of queries, and checks that each query is on the map. */
export function readQueries(input: string | Uint8Array, map: GridMap, limits: Limits = {}): QueryFile {
  const lines = joinQuotedLines(splitLines(textOf(input, limits))).filter((line) => !isBlank(line) && !isFence(line));
  const version = lines.slice(0, 20).findIndex(({ text }) => /^\s*"?version\s+\d/i.test(text));
  const isScenario = version >= 0 || /^\s*\d+\s.*\.map\s/.test(lines[0]?.text.slice(0, 500) ?? '');
  const file = isScenario ? readScenario(lines.slice(version + 1), map) : readCsv(lines, map);
  if (file.queries.length > 0) return file;
  throw new GridquestError(
    'empty-input',
    'The file has no queries. Write one a line, as from_row,from_col,to_row,to_col.',
  );
}

function readScenario(lines: readonly Line[], map: GridMap): QueryFile {
  const numberOf = numberReader(() => [], ' ');
  const queries = lines.map((line) => {
    const fields = splitFields(line, ' ');
    if (fields.length < 9) {
      const mend = 'It needs 9: bucket, map, width, height, start x and y, goal x and y, and length.';
      throw errorAt(
        'malformed-input',
        { line: line.number },
        `This row has ${count(fields.length, 'column')}. ${mend}`,
      );
    }
    // Counted from the end, since the map's name may hold spaces.
    const first = fields.length - 7;
    const [width, height] = fields.slice(first);
    if (Number(width) !== map.grid.width || Number(height) !== map.grid.height) {
      const cause = `This query is for a map ${quote(width)} wide and ${quote(height)} high, and the map is ${map.grid.width} by ${map.grid.height}.`;
      throw errorAt('malformed-input', { line: line.number }, `${cause} Give the map ${quote(fields[1])}.`);
    }
    const query = readQuery(
      line,
      ' ',
      fields,
      [2, 3, 4, 5, 6].map((offset) => first + offset),
      map,
      numberOf,
    );
    // Scenarios round to two decimals or to six significant digits, and drop trailing zeros.
    return { ...query, tolerance: Math.max(0.011, query.expected === WALL ? 0 : query.expected! * 1e-5) };
  });
  return { format: 'scen', diagonals: 'no-walls', queries, notes: [] };
}

const START = '(?:from|start|source|src|origin|s)';
const GOAL = '(?:to|goal|end|target|dest|destination|dst|finish|g|e|t)';
const ACROSS = '(?:x|col|column|c)';
const DOWN = '(?:y|row|r)';

function headerColumns(fields: readonly string[]): Columns {
  const names = fields.slice(0, 200).map((field) => field.toLowerCase().replace(/\(.*\)|[^a-z0-9]/g, ''));
  const find = (pattern: string): number => names.findIndex((name) => new RegExp(`^(?:${pattern})$`).test(name));
  // Numbered ends run 0, 1 or 1, 2.
  const numbers = find(`${ACROSS}0`) >= 0 ? [0, 1] : [1, 2];
  const coordinates = [START, GOAL].flatMap((end, at) =>
    [ACROSS, DOWN].map((axis) => find(`${end}${axis}|${axis}(?:${end}|${numbers[at]})`)),
  );
  return [...coordinates, find('(?:expected|optimal).*|(?:path|shortest)?(?:length|cost|distance|dist)')];
}

function readCsv(lines: readonly Line[], map: GridMap): QueryFile {
  const isData = ({ text }: Line): boolean => (text.slice(0, 200).match(/(?<![\w.])\d+/g) ?? []).length >= 3;
  const separator = findSeparator(lines.slice(-50), new Map()) ?? ' ';
  const namesEnds = (line: Line): boolean =>
    headerColumns(splitFields(line, separator))
      .slice(0, 4)
      .every((column) => column >= 0);
  const header = lines.slice(0, 20).findIndex(namesEnds);
  // Under the header, a row with no digit gives units or is a rule.
  const units = header >= 0 ? lines.slice(header + 1, header + 2).filter(({ text }) => !/\p{Nd}/u.test(text)) : [];
  const first = header >= 0 ? header + 1 + units.length : Math.max(0, lines.findIndex(isData));
  const notes = [lines.slice(0, header >= 0 ? header : first), units].flatMap((skipped) =>
    skippedNote(skipped, 'the queries'),
  );
  const rows = lines.slice(first);
  let columns: Columns = [1, 0, 3, 2, 4];
  const names = header >= 0 ? splitFields(lines[header]!, separator) : undefined;
  if (names) {
    columns = headerColumns(names);
    const unread = names.filter((name, at) => name !== '' && !columns.includes(at));
    if (columns[4]! < 0 && unread[0])
      notes.push(`No lengths are checked. To check ${quote(unread.at(-1))}, name it "expected".`);
  } else {
    const unknown = lines.slice(0, first).find((line) => separator !== ' ' && splitFields(line, separator).length >= 4);
    if (unknown) {
      const mend = 'Name them from_row, from_col, to_row and to_col, or start_x, start_y, goal_x and goal_y.';
      throw errorAt(
        'ambiguous-input',
        { line: unknown.number },
        `The header does not say which columns are the ends. ${mend}`,
      );
    }
    notes.push('With no header, took the columns as from_row, from_col, to_row, to_col and an optional expected cost.');
  }
  const numberOf = numberReader(() => rows.map((line) => splitFields(line, separator)[columns[4]!] ?? ''), separator);
  const queries = rows.map((line) => {
    const fields = splitFields(line, separator);
    if (fields.length > (names ?? columns).length) {
      const mend = 'Name every column in a header, and quote a number that holds a comma.';
      throw errorAt(
        'malformed-input',
        { line: line.number },
        `This row has ${fields.length} columns, which is too many. ${mend}`,
      );
    }
    return readQuery(line, separator, fields, columns, map, numberOf);
  });
  return { format: 'csv', queries, notes };
}

function readQuery(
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
