import type { Point } from '../../grid/point.ts';
import { checkTextSteps, LEAD_LENGTH } from './limits.ts';

/** A pair of numbers in a text, read as (row, column), and what leads up to it. */
export interface Pair extends Point {
  /** The words since the pair before, in lower case. */
  readonly lead: string;
  readonly line: PairLine;
  /** Its numbers were labelled x and y, which programs use for either axis. */
  readonly hasAxes: boolean;
  /** It has no brackets or labels, so it may be two numbers of something else. */
  readonly isBare: boolean;
}

/** One list for each way of writing pairs that occurs. */
export interface FoundPairs {
  readonly plain: Pair[][];
  readonly doubtful: Pair[][];
}

interface PairLine {
  readonly hasWords: boolean;
  pairs: number;
}

const NUMBER = String.raw`-?\d{1,9}`;
const AXIS = `(?<![a-z])n?(row|col(?:umn)?|[rcxyij])["']? ?[:=]? ?(${NUMBER})`;

/** Ways to write a pair, the least mistakable first. Each captures a label and a number, twice. */
const SPELLINGS = [
  // row 1, col 2    {"x": 2, "y": 1}    r1c2
  String.raw`${AXIS}[\s,;"']{0,9}${AXIS}`,
  // (1, 2)    [1 2]    [1][2]    (1, 2, 10)
  String.raw`[([{<]\s{0,2}()(${NUMBER})(?:\s?[,;:|]\s?|\s|\] ?\[)()(${NUMBER})(?:, ?[^,()[\]]{1,12})?\s{0,2}[)\]}>]`,
  // After its square's symbol: R,1 2
  String.raw`(?<![a-z\d])[SERD.#][,:] ?()(${NUMBER}) ()(${NUMBER})(?![\d.])`,
  // 1,2 -> 1,3
  String.raw`(?<![\d.]|\d,)()(${NUMBER}) ?, ?()(${NUMBER})(?![.,]?\d)`,
  // One to a line, perhaps after a step number or before a remark: 1 2    3: 1 2    1;2;R
  String.raw`^ ?(?:[a-z]{1,12}:? )?(?:\d{1,9}[.:)] )?()(${NUMBER})[ ,;]()(${NUMBER})(?![\d.])`,
];

/** Ways that are just as often something else, such as a time or a range. */
const DOUBTFUL_SPELLINGS = [
  // 1-2    1:2    1/2
  String.raw`(?<![\d.:/-])()(\d{1,9})[-:/]()(\d{1,9})(?![.:/-]?\d)`,
  // One to a line, after a bare step number: 3 1 2    3,1,2
  String.raw`^[ |]{0,2}\d{1,9}[ ,;|]{1,3}()(${NUMBER})[ ,;|]{1,3}()(${NUMBER})(?![\d.])`,
];

/** The pairs in a text whose runs of spaces are single, once for each way of writing them that occurs. */
export function findPairs(text: string): FoundPairs {
  // NumPy prints whole numbers as calls or as floats, and spreadsheets may quote them.
  const whole = text
    .replace(/\b(?:np|numpy)\.u?int\d{0,2}\((-?\d{1,9})\)|["'](-?\d{1,9})["']/g, '$1$2')
    .replace(/(?<![\d.])\d{1,9}(?:(?:\.\d{1,20})?e\+\d\d|\.0{1,20})(?!\d)/gi, (float) => String(Number(float)));
  const find = (spellings: readonly string[]): Pair[][] =>
    spellings.map((spelling) => pairsSpelled(whole, new RegExp(spelling, 'gim'))).filter((pairs) => pairs[0]);
  return { plain: find(SPELLINGS), doubtful: find(DOUBTFUL_SPELLINGS) };
}

function pairsSpelled(text: string, spelling: RegExp): Pair[] {
  const pairs: Pair[] = [];
  let line: PairLine = { hasWords: false, pairs: 0 };
  let lineEnd = -1;
  let end = 0;
  for (const found of text.matchAll(spelling)) {
    const [whole, firstLabel = '', first, secondLabel = '', second] = found;
    const isColumnFirst = /^[cxj]/i.test(firstLabel);
    if (firstLabel && isColumnFirst === /^[cxj]/i.test(secondLabel)) continue;
    if (found.index > lineEnd) {
      lineEnd = text.indexOf('\n', found.index + 1);
      if (lineEnd < 0) lineEnd = text.length;
      const content = text.slice(text.lastIndexOf('\n', found.index) + 1, lineEnd);
      line = { hasWords: /\p{L}/u.test(content), pairs: 0 };
    }
    line.pairs++;
    checkTextSteps(pairs.length);
    const [row, column] = isColumnFirst ? [second, first] : [first, second];
    const words =
      text.slice(Math.max(end, found.index - LEAD_LENGTH), found.index) +
      (firstLabel ? '' : (/^ ?(?![SERD][,:])[a-z]+/i.exec(whole) ?? ''));
    const lead =
      words
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.join(' ') ?? '';
    const isBare = !firstLabel && !/^[([{<]/.test(whole);
    pairs.push({ x: Number(column), y: Number(row), lead, line, hasAxes: /^[xy]/i.test(firstLabel), isBare });
    end = found.index + whole.length;
  }
  return pairs;
}
