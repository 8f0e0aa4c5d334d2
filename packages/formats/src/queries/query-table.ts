import type { GridMap } from '../map/types.ts';
import { errorAt, quote } from '../read/messages.ts';
import { numberReader } from '../text/decimal.ts';
import { findSeparator, splitFields } from '../text/fields.ts';
import { type Line, skippedNote } from '../text/lines.ts';
import { type Columns, checkQueryCount, type QueryFile, readQuery } from './query-row.ts';

/** The most headings that are looked at, and the most characters of each. */
const HEADINGS = { most: 200, longest: 200 };

const START = '(?:from|start|source|src|origin|s)';
const GOAL = '(?:to|goal|end|target|dest|destination|dst|finish|g|e|t)';
const ACROSS = '(?:x|col|column|c)';
const DOWN = '(?:y|row|r)';

function headerColumns(fields: readonly string[]): Columns {
  const names = fields.slice(0, HEADINGS.most).map((field) =>
    field
      .slice(0, HEADINGS.longest)
      .toLowerCase()
      .replace(/\(.*\)|[^a-z0-9]/g, ''),
  );
  const find = (pattern: string): number => names.findIndex((name) => new RegExp(`^(?:${pattern})$`).test(name));
  // Numbered ends run 0, 1 or 1, 2.
  const numbers = find(`${ACROSS}0`) >= 0 ? [0, 1] : [1, 2];
  const coordinates = [START, GOAL].flatMap((end, at) =>
    [ACROSS, DOWN].map((axis) => find(`${end}${axis}|${axis}(?:${end}|${numbers[at]})`)),
  );
  return [...coordinates, find('(?:expected|optimal).*|(?:path|shortest)?(?:length|cost|distance|dist)')];
}

/** A CSV of queries, whose header names its columns. */
export function readQueryTable(lines: readonly Line[], map: GridMap): QueryFile {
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
  checkQueryCount(rows);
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
