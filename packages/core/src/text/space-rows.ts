// Lines of nothing but spaces, which are blank lines on most boards and rows where a space is a square.
import { GridquestError } from '../base/error.ts';
import type { Alphabet } from './alphabet.ts';
import type { TextRow } from './text-row.ts';

/** The first line of spaces that stands between two rows, and is just as long as the first row is. */
export function findSpaceRow(board: readonly TextRow[], spaceLines: readonly TextRow[]): number | undefined {
  const [first, last] = [board[0]!, board.at(-1)!];
  const lengths = [first.text.length, first.text.trimEnd().length];
  return spaceLines.find(({ line, text }) => line > first.line && line < last.line && lengths.includes(text.length))
    ?.line;
}

/**
 * The board's rows, and among them the lines of spaces that are rows too. Between the others, that is any line that
 * reaches across the board, or any at all where rows may stop short. Above or below, it must adjoin and fit exactly.
 */
export function withSpaceRows(
  board: readonly TextRow[],
  spaceLines: readonly TextRow[],
  width: number,
  { squares, space }: Alphabet,
): TextRow[] {
  const { indent } = board[0]!;
  const byLine = new Map(spaceLines.map((row) => [row.line, row]));
  const fitsExactly = (line: number): boolean => byLine.get(line)?.text.length === indent + width;
  let [first, last] = [board[0]!.line, board.at(-1)!.line];
  const isDoubleSpaced = board.length > 1 && [...board, ...spaceLines].every(({ line }) => (line - first) % 2 === 0);
  const step = isDoubleSpaced ? 2 : 1;
  while (fitsExactly(first - step)) first -= step;
  while (fitsExactly(last + step)) last += step;
  const between = spaceLines.filter(({ line }) => line >= first && line <= last);
  const open = squares.get(' ')!.repeat(width);
  const added =
    space === 'any-square'
      ? between
      : between.filter(({ text }) => text.length >= indent + width).map((row) => ({ ...row, squares: open, indent }));
  return [...board, ...added].sort((a, b) => a.line - b.line);
}

/** The first line that was skipped between two rows. A file with one after every row is only double-spaced. */
export function findSkippedLine(board: readonly TextRow[]): number | undefined {
  const gapBelow = (y: number): number => board[y + 1]!.line - board[y]!.line;
  const upper = board.slice(0, -1);
  const above = upper.find((_, y) => gapBelow(y) > 1);
  return above && upper.some((_, y) => gapBelow(y) === 1) ? above.line + 1 : undefined;
}

/** Where rows may stop short, an empty line may be a row that has no squares. */
export function checkNoEmptyLine(board: readonly TextRow[]): void {
  const line = findSkippedLine(board);
  if (line === undefined) return;
  const message = `Line ${line} is empty, and could be a row of wall. Fill it in or remove it.`;
  throw new GridquestError('ambiguous-input', message, { line });
}
