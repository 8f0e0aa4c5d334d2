import type { Point } from '../../grid/point.ts';
import type { Found } from './lists.ts';

const NUMBER = String.raw`-?\d{1,9}`;
const AXIS = String.raw`\b(?:row|col|column|[rcxy])`;

/** The ways to write a position. A line is read in the first of them that it uses. */
const FORMS = [
  // row 1 col 2    {"x": 2, "y": 1}
  String.raw`(?<axis>${AXIS})\W{0,4}?(?<first>${NUMBER})\W{1,6}${AXIS}\W{0,4}?(?<second>${NUMBER})`,
  // (1, 2)    [1 2]    [1][2]    (1, 2, 'R')
  String.raw`[(\[{<] ?(?<first>${NUMBER})(?: ?[,;] ?| |\]\[)(?<second>${NUMBER}) ?(?:[)\]}>]|(?=, ?[^\d\s-]))`,
  // 1,2
  String.raw`(?<![\d.]|\d,)(?<first>${NUMBER}),(?: (?!\d+-\d))?(?<second>${NUMBER})(?![,.]?\d)`,
  // 1:2
  String.raw`(?<![\d.:])(?<first>${NUMBER}):(?<second>${NUMBER})(?![:.]?\d)`,
  // 1 2, alone on a line or after a square's symbol: R,1 2
  String.raw`(?<=^|^\d{1,9}[.):] |\D,)(?<first>${NUMBER}) (?<second>${NUMBER})(?=$|[,\]])`,
].map((form) => new RegExp(form, 'gi'));

/** A position. One that was labelled with x and y is given with x across. */
export interface Pair extends Point {
  readonly saysXAndY: boolean;
}

export function* pairsIn(line: string, isColumnFirst: boolean): Generator<Found<Pair>> {
  const form = FORMS.find((each) => line.search(each) >= 0);
  let from = 0;
  for (const { 0: whole, index: column, groups } of form ? line.matchAll(form) : []) {
    const [first, second] = [Number(groups!.first), Number(groups!.second)];
    const isAcross = groups!.axis ? /^[cx]/i.test(groups!.axis) : isColumnFirst;
    const [x, y] = isAcross ? [first, second] : [second, first];
    yield { item: { x, y, saysXAndY: /^[xy]$/i.test(groups!.axis ?? '') }, before: line.slice(from, column), column };
    from = column + whole.length;
  }
}

/** Rewrites each line of a table that has "row" and "col" among its headings as a pair. */
export function withTablesAsPairs(lines: readonly string[]): string[] {
  let headings: string[] = [];
  let [row, column] = [-1, -1];
  return lines.map((line) => {
    const fields = line
      .toLowerCase()
      .split(/ ?[,;|] ?| /, 20)
      .map((field) => field.replaceAll('"', ''));
    const position = [fields[row], fields[column]];
    if (fields.length === headings.length && position.every((field) => /^-?\d+$/.test(field ?? ''))) {
      return `row ${position[0]} col ${position[1]}`;
    }
    // A ruler may lie between the headings and the first line.
    if (/\w/.test(line)) {
      headings = fields;
      [row, column] = [fields.indexOf('row'), fields.findIndex((field) => /^col(umn)?$/.test(field))];
    }
    return line;
  });
}
