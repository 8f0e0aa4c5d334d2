import { GridquestError } from '../../base/error.ts';
import type { Maze } from '../../maze/maze.ts';
import { decodeText, forEachLine } from '../../text/decode-text.ts';
import { checkOutputLength } from './limits.ts';
import { readTables } from './tables.ts';

/** A title or a ruler may pass for a board's first rows, so the real board may begin this many lines into a near miss. */
const MOST_FALSE_ROWS = 4;

/** Far more than a program prints between the two markers of any route that it lists by symbols. */
const SYMBOL_LIST = /\b[SE][\s,'">.RD-]{1,100000}[SE]\b/g;

/** A colour code opens with a control character. A line break is one too, but "[R, D]" after it is a list. */
const COLOUR_CODE_OR_INVISIBLE = /(?!\s)\p{Cc}\[[\d;]{0,20}[a-zA-Z]|\p{Cf}/gu;

export interface TidyOutput {
  readonly text: string;
  /** The rows of the last printing of the maze. */
  readonly lastBoard: readonly string[];
  /** The first line of a table that lacks its row or its column. */
  readonly incompleteLine: string | undefined;
}

/** A program's output in one plain form, without the printings of the maze that would be mistaken for a route. */
export function tidyOutput(maze: Maze, input: string | Uint8Array): TidyOutput {
  checkOutputLength(input?.length);
  const lines = tidyLines(decodeText(input));
  if (!lines[0]) throw new GridquestError('empty-input', 'The file is empty. It should hold a route.');
  const { kept, lastBoard } = withoutBoards(maze, lines);
  const { rewritten, incompleteLine } = readTables(kept);
  return { text: withoutSymbolLists(rewritten.join('\n')), lastBoard, incompleteLine };
}

/** The lines that have text, without colour codes, and with plain punctuation and single spaces. */
function tidyLines(text: string): string[] {
  const plain = text
    .replace(COLOUR_CODE_OR_INVISIBLE, '')
    // Full-width and circled forms become plain. Other ranges are left alone: one character there can become eighteen.
    .replace(/[\u00a0-\u24ff\ufe10-\ufe6f\uff00-\uffef]{1,200}/g, (run) => run.normalize('NFKC'))
    .replaceAll('−', '-');
  const lines: string[] = [];
  forEachLine(plain, (line) => {
    const tidy = line.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    if (tidy) lines.push(tidy);
  });
  return lines;
}

/** Leaves out printings of the maze, plain or with a route drawn on, whose rabbits and dragons would read as moves. */
function withoutBoards({ rows }: Maze, lines: readonly string[]): { kept: string[]; lastBoard: string[] } {
  const kept: string[] = [];
  let boardLines: string[] = [];
  for (let at = 0; at < lines.length; ) {
    let matched = 0;
    let hasBoardSymbols = false;
    for (; matched < rows.length && at + matched < lines.length; matched++) {
      const printed = printedRow(lines[at + matched]!, rows[matched]!);
      if (printed === undefined) break;
      hasBoardSymbols ||= /[#.S*X]/.test(printed) && !/\d/.test(printed);
    }
    if (matched === rows.length && hasBoardSymbols) {
      boardLines = lines.slice(at, at + matched);
      at += matched;
    } else for (const end = at + Math.max(1, matched - MOST_FALSE_ROWS); at < end; at++) kept.push(lines[at]!);
  }
  return { kept, lastBoard: boardLines.map((line, y) => printedRow(line, rows[y]!)!) };
}

/** The squares of a line that could be this row of the maze: it is as wide, has the same stone, and is no word. */
function printedRow(line: string, row: string): string | undefined {
  if (line.length < row.length) return undefined;
  const printed = line.replace(/^\d{1,9}[ :|]|[ ,;|'"[\]]/g, '');
  if (printed.length !== row.length) return undefined;
  let routeMark: string | undefined;
  for (let x = 0; x < row.length; x++) {
    const symbol = printed[x]!;
    if ((row[x] === '#') !== (symbol === '#')) return undefined;
    if (symbol < 'a' || symbol > 'z' || 'udlrv'.includes(symbol) || symbol.toUpperCase() === row[x]) continue;
    routeMark ??= symbol;
    if (symbol !== routeMark) return undefined;
  }
  return printed;
}

/** Leaves out a route printed as its squares' symbols, "S . R . E", whose rabbits and dragons would read as moves. */
function withoutSymbolLists(text: string): string {
  return text.replace(SYMBOL_LIST, (list) => (/[^RD]\./.test(list.slice(1)) ? '…' : list));
}
