import { GridquestError } from '@gridquest/core';
import { quote } from '../read/messages.ts';
import type { Separator } from './fields.ts';
import { LONGEST_NUMBER, PLAIN_NUMBER } from './number.ts';

// One mark before exactly three digits: a thousand and more in some countries, a little over one in others.
const EITHER_WAY = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

const WITH_POINT = /^[-+]?[1-9]\d{0,2}(?:[, '’]\d{3})+(?:\.\d+)?$/;
const WITH_COMMA = /^[-+]?(?:[1-9]\d{0,2}(?:[. '’]\d{3})+(?:,\d+)?|\d*,\d+(?:[eE][-+]?\d+)?)$/;

function readWith(mark: '.' | ',', field: string): number | undefined {
  if (mark === ',') return WITH_COMMA.test(field) ? Number(field.replace(/[. '’]/g, '').replace(',', '.')) : undefined;
  return PLAIN_NUMBER.test(field) || WITH_POINT.test(field) ? Number(field.replace(/[, '’]/g, '')) : undefined;
}

/**
 * Makes a reader of one file's numbers, which gives `undefined` for a field that is not one. A number such as 1,234 is
 * read by the decimal mark that the file's other numbers use, and is refused where they do not tell.
 */
export function numberReader(
  allFields: () => Iterable<string>,
  separator: Separator,
): (field: string) => number | undefined {
  let marks: Set<'.' | ','> | undefined;
  return (typed) => {
    if (typed.length > LONGEST_NUMBER) return undefined;
    if (/^\d+$/.test(typed)) return Number(typed);
    // East Asian keyboards type full-width digits.
    const field = typed.replace('−', '-').replace(/[＋-９]/g, (wide) => wide.normalize('NFKC'));
    if (!EITHER_WAY.test(field)) return readWith('.', field) ?? readWith(',', field);
    marks ??= decimalMarks(allFields());
    // Spreadsheets that group thousands with points separate cells with semicolons.
    const [mark] = marks.size === 0 && separator !== ';' && field.includes('.') ? ['.' as const] : marks;
    if (mark && marks.size < 2) return readWith(mark, field);
    const readings = `${field.replace(/[.,]/, '')} or ${Number(field.replace(',', '.'))}`;
    const mend = 'Save numbers without thousands separators, and decimals with one more digit.';
    throw new GridquestError('ambiguous-input', `${quote(field)} could be ${readings}. ${mend}`);
  };
}

function decimalMarks(fields: Iterable<string>): Set<'.' | ','> {
  const marks = new Set<'.' | ','>();
  for (const field of fields) {
    if (field.length > LONGEST_NUMBER || !/[.,]/.test(field) || EITHER_WAY.test(field)) continue;
    if (readWith('.', field) !== undefined) marks.add('.');
    else if (readWith(',', field) !== undefined) marks.add(',');
  }
  return marks;
}
