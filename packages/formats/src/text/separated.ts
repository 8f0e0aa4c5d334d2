import { plainSymbol } from '@gridquest/core/internal';
import { type Legend, legendAdvice } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { columnOf, type Separator, splitFields } from './fields.ts';
import { emptyFile, type Line, rowOrHeader, skippedNote } from './lines.ts';
import { LONGEST_NUMBER } from './number.ts';
import { checkWidths, type Table } from './table.ts';

const looksNumeric = (field: string): boolean =>
  field.length <= LONGEST_NUMBER && /^[-+−]?[.,]?\d[\d.,' ]*([eE][-+]?\d+)?$/.test(field);

const isIndexHeading = (field: string): boolean => /^(|row|y|id|index|no\.?|[a-z]+ ?[\\/] ?[a-z]+)$/i.test(field);

/** Whether there are at least two fields, and they run 0, 1, 2 … or 1, 2, 3 … or as years do. */
function isCounting(fields: readonly string[]): boolean {
  const first = Number(fields[0]);
  const isYear = first >= 1900 && first <= 2100;
  return fields.length > 1 && (first <= 1 || isYear) && fields.every((field, at) => field === String(first + at));
}

/** pandas numbers columns from 0. From 1, a few costs that count up are likely enough, as are any that go on below. */
function numbersColumns(fields: readonly string[], firstBelow: string, symbols: Legend): boolean {
  if (fields.length < (fields[0] === '0' ? 3 : 5) || !isCounting(fields)) return false;
  const goesOn = fields[0] === '1' && firstBelow === String(fields.length + 1);
  return !goesOn && !fields.some((field) => typeof symbols.get(field) === 'string');
}

const isAlphabet = (fields: readonly string[]): boolean =>
  fields.slice(0, 26).every((field, at) => Number.parseInt(field, 36) === 10 + at);

/** Whether fields name columns or rows. They must all differ, since a repeated word is more likely a kind of cell. */
function areLabels(fields: readonly string[], symbols: Legend): boolean {
  const filled = fields.filter((field) => field !== '');
  if (filled.length === 0 || filled.some(looksNumeric) || new Set(filled).size < filled.length) return false;
  const isForeign = (field: string): boolean => !symbols.has(field) || (field === '#' && filled.length > 2);
  return isAlphabet(filled) ? filled.some(isForeign) : filled.every(isForeign);
}

/**
 * Rows of separated cells, without a spreadsheet's empty margin, header row and column of labels. `lineAbove` is prose
 * that is already set aside, and may be a header that names the first column an index.
 */
export function separatedTable(
  lines: readonly Line[],
  lineAbove: Line | undefined,
  separator: Separator,
  symbols: Legend,
  settings: Settings,
): { table: Table; notes: string[] } {
  // A Markdown table has a rule under its first row.
  let rows = lines.filter(({ text }, at) => !(separator === '|' && at < 2 && /^[-|: ]+$/.test(text)));
  const shapes = rows.map((line, y) => {
    const fields = splitFields(line, separator);
    const indent = Math.max(0, fields.findIndex(Boolean));
    // Stops early in a huge file. The exact size is checked once the margins are known.
    checkArea(Math.max(0, fields.length - indent - 1), y, settings);
    return { width: fields.length, indent, first: fields[indent] ?? '' };
  });
  if (!shapes.some(({ width }) => width > 0)) throw emptyFile();

  const notes: string[] = [];
  const blankIsCell = symbols.has('') && separator !== ' ';
  let left = blankIsCell ? 0 : shapes.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  const [corner = '', ...headings] = splitFields(rows[0]!, separator).slice(left);
  const below = shapes.slice(1).map(({ indent, first }) => (indent === left ? first : ''));
  const isCorner = !looksNumeric(corner) && !symbols.has(corner);
  const namesRows = (labels: string[]): boolean => !labels.includes('') && areLabels(labels, symbols);
  // Over columns of numbers, A and B are their headings, not a start beside an end.
  const letters = isCorner ? headings : [corner, ...headings];
  const isLettered =
    letters.length > 1 &&
    isAlphabet(letters) &&
    (isCorner ? /\d/.test(rows[1]?.text ?? '') : letters.length === 2 && below.some(looksNumeric));
  const hasLabelsAbove = isLettered || areLabels([corner, ...headings], symbols);
  const isIndexed = isCounting(below) && isIndexHeading(corner);
  const names = lineAbove ? splitFields(lineAbove, separator).slice(left) : [];
  const isUnderHeader = names.length === headings.length + 1;
  // Costs may count up too, so a row that does is a header only beside a corner that says so.
  const mayBeHeader = rows.length > 1 && !isUnderHeader;
  const isNumbered = mayBeHeader && isCorner && isCounting(headings) && (isIndexed || namesRows(below));
  const hasHeader = (rows.length > 1 && hasLabelsAbove) || (isNumbered && isIndexHeading(corner));
  if (!hasHeader && settings.skipLines === undefined) {
    const isDoubtful = isNumbered || (mayBeHeader && numbersColumns([corner, ...headings], below[0]!, symbols));
    if (isDoubtful) throw rowOrHeader(rows[0]!, 'the numbers of its columns');
  }
  if (hasHeader) {
    notes.push(`Took line ${rows[0]!.number} as a header.`);
    rows = rows.slice(1);
    shapes.shift();
  }
  const firstColumn = hasHeader ? below : [corner, ...below];
  const isIndexedAbove = !hasHeader && isUnderHeader && isIndexHeading(names[0]!) && isCounting(firstColumn);
  // R's write.table quotes its names, and gives its column of row numbers none.
  const header = hasHeader ? lines[0] : lineAbove;
  const isUnnamedIndex =
    header?.text[0] === '"' &&
    rows[0]!.text[0] === '"' &&
    isCounting(firstColumn) &&
    splitFields(header, separator).length === shapes[0]!.width - 1;
  if (
    headings.length > 0 &&
    ((hasHeader && isIndexed) || isIndexedAbove || isUnnamedIndex || (firstColumn.length > 1 && namesRows(firstColumn)))
  ) {
    notes.push('Took the first column as labels.');
    left++;
    if (rows.length > 2 && /^(grand )?(totals?|sum|average|mean)$/i.test(shapes.at(-1)!.first)) {
      notes.push(...skippedNote([rows.pop()!]));
      shapes.pop();
    }
  }

  // Where an empty cell has a meaning, a row's trailing separators count, as far as any row is filled.
  const widest = shapes.reduce((most, { width }) => Math.max(most, width), 0);
  const widths = shapes.map(({ width }) => (blankIsCell ? widest : width) - left);
  const endsEmpty = separator !== ' ' && rows.some(({ text }) => text.endsWith(separator));
  const advice = endsEmpty ? [legendAdvice(settings.legend, [''], 'If rows end in empty cells')] : [];
  const width = checkWidths(widths, (y) => rows[y]!.number, advice);
  if (width < 1) throw emptyFile();
  const row = (y: number): string[] => {
    const fields = splitFields(rows[y]!, separator).slice(left);
    while (fields.length < width) fields.push('');
    return /[\ufe0e\ufe0f]/.test(rows[y]!.text) ? fields.map(plainSymbol) : fields;
  };
  const place: Table['place'] = ({ x, y }) => ({
    line: rows[y]!.number,
    column: columnOf(rows[y]!, separator, left + x),
  });
  return { table: { width, height: rows.length, row, place }, notes };
}
