import { plainAlphabet } from '../text/alphabet.ts';
import { readBoard } from '../text/read-board.ts';
import { checkShape, type HuntBoard } from './board.ts';
import { Cave, checkConnected } from './cave.ts';

/**
 * Reads a cave: one row a line, top row first, of `.` for floor and `#` for stone, packed or with separators as in a
 * maze file. With no stone it is an open board. Throws `disconnected-cave` unless all its floor is joined.
 */
export function parseCave(input: string | Uint8Array): HuntBoard {
  const { rows, locate } = readBoard(input, plainAlphabet('.#', 'A cave has only . (floor) and # (stone).'));
  const height = rows.length;
  const board = { width: rows[0]!.length, height, cave: rows.some((row) => row.includes('#')) ? rows : null };
  checkShape(board);
  if (board.cave) checkConnected(new Cave(board), ({ x, y }) => locate({ x, y: height - 1 - y }));
  return board;
}

/** A board as text that {@link parseCave} reads, with a line break after every row. */
export function formatCave(board: HuntBoard): string {
  checkShape(board);
  return board.cave ? `${board.cave.join('\n')}\n` : `${'.'.repeat(board.width)}\n`.repeat(board.height);
}
