import type { Reading } from '../map/ends.ts';
import type { Settings } from '../options/settings.ts';
import { advise } from '../read/advice.ts';
import { errorAt } from '../read/messages.ts';
import { type Body, sizeOnLine } from './body.ts';
import { readCells } from './cells.ts';
import { numberReader } from './decimal.ts';
import { findSeparator, type Separator, splitFields } from './fields.ts';
import { commonSymbols } from './letters.ts';
import { type Line, rowOrHeader, skippedNote } from './lines.ts';
import { packedTable } from './packed.ts';
import { separatedTable } from './separated.ts';

/**
 * Sets aside a first line that gives the size. `widthOf` counts a line's cells; a line as wide as the rows below it
 * could be one of them, unless `isSure`.
 */
function withoutSizeLine(body: Body, { skipLines }: Settings, widthOf: (line: Line) => number, isSure = false): Body {
  const [first, second] = body.rows;
  const size = second && sizeOnLine(first!);
  if (!first || !size) return body;
  const [height, width] = [body.rows.length - 1, widthOf(second)];
  if ([`${height}`, `${height},${width}`, `${width},${height}`].includes(size.join())) {
    if (!isSure && widthOf(first) === width) {
      if (skipLines === undefined && height > 1) throw rowOrHeader(first, 'its size');
      return body;
    }
    const lines = body.lines.slice(body.lines.indexOf(second));
    return { ...body, rows: body.rows.slice(1), lines, notes: [...body.notes, ...skippedNote([first])] };
  }
  if (!isSure) return body;
  const cause = `The size given is ${size.join(' by ')}, but the map has ${height} rows of ${width} cells.`;
  throw errorAt('malformed-input', { line: first.number, column: 1 }, `${cause} Mend the map, or remove this line.`);
}

/** Separated numbers and symbols. */
export function readSeparated(whole: Body, settings: Settings): Reading {
  const declared = whole.above.map(({ text }) => /^"?sep=([,;|\t])/.exec(text)?.[1]).find(Boolean) as
    | Separator
    | undefined;
  const separator = declared ?? findSeparator(whole.rows, settings.legend) ?? ' ';
  const symbols = commonSymbols(settings.legend);
  const body = withoutSizeLine(whole, settings, (line) => splitFields(line, separator).length);
  // Where an empty cell has a meaning, so has an empty row.
  const rows =
    symbols.has('') && separator !== ' ' ? body.lines.filter(({ text }) => text.includes(separator)) : body.rows;
  const { table, notes } = separatedTable(
    rows.length < body.rows.length ? body.rows : rows,
    body.above.at(-1),
    separator,
    symbols,
    settings,
  );
  function* allFields(): Iterable<string> {
    for (let y = 0; y < table.height; y++) yield* Array.from(table.row(y));
  }
  const numberOf = numberReader(allFields, separator);
  if (separator !== ',' && body.rows.some(({ text }) => /\d,\d/.test(text)))
    notes.push('Took commas as part of the numbers.');
  return readCells(table, { format: 'csv', symbols, numberOf, notes: [...body.notes, ...notes] }, settings);
}

export function digitOf(cell: string): number | undefined {
  return cell.length === 1 && cell >= '0' && cell <= '9' ? Number(cell) : undefined;
}

/** Runs of digits, one a cell. */
export function readDigits(whole: Body, settings: Settings): Reading {
  const widthOf = ({ text }: Line): number => text.trim().length;
  const body = withoutSizeLine(whole, settings, widthOf, /\d[ x×]+\d/.test(whole.rows[0]!.text.slice(0, 40)));
  const table = packedTable(body.rows, settings, [advise('If each line is one number', { format: 'csv' })]);
  const notes = [...body.notes, 'Took each digit as one cell.'];
  return readCells(
    table,
    { format: 'digits', symbols: commonSymbols(settings.legend), numberOf: digitOf, notes },
    settings,
  );
}
