import type { Point } from '../grid/point.ts';
import { type HuntBoard, isFloor, showPoint } from './board.ts';
import { caveOf } from './floor.ts';
import { digsOf, type HuntPosition } from './view.ts';

/**
 * The classic board, top row first, with no final line break. A miss shows its distance, the treasure `T` once it is
 * found, and stone `#`. Every square is as wide as the largest distance that the board allows.
 */
export function formatHunt(position: HuntPosition): string {
  caveOf(position);
  const shown = new Map(digsOf(position).map((dig) => [showPoint(dig), `${dig.distance || 'T'}`]));
  return drawBoard(position, (point) => shown.get(showPoint(point)) ?? ' ');
}

export function drawBoard(board: HuntBoard, textAt: (point: Point) => string): string {
  const digits = distanceDigits(board);
  const rule = (mark: string): string => mark + `${'~'.repeat(digits)}${mark}`.repeat(board.width);
  const lines = [rule(',')];
  for (let y = board.height - 1; y >= 0; y--) {
    const squares = Array.from({ length: board.width }, (_, x) => {
      const text = isFloor(board, { x, y }) ? textAt({ x, y }).padStart(digits) : '#'.repeat(digits);
      return text + (x % 2 === 0 ? ':' : ';');
    });
    lines.push(`;${squares.join('')}`, rule('`'));
  }
  return lines.join('\n');
}

/** The number of digits in the largest distance between two squares. */
function distanceDigits(board: HuntBoard): number {
  const cave = caveOf(board);
  if (!cave) return `${board.width + board.height - 2}`.length;
  // No walk from a square is longer than its way to a measured square plus the longest walk from there, so only
  // squares whose bound has more digits than the longest walk so far need measuring.
  const bounds = new Int32Array(cave.count).fill(cave.count - 1);
  let digits = 1;
  for (let square = 0; square < cave.count; square++) {
    if (bounds[square]! < 10 ** digits) continue;
    const distances = cave.walk(square);
    const longest = distances.reduce((a, b) => Math.max(a, b));
    digits = Math.max(digits, `${longest}`.length);
    for (let other = square; other < cave.count; other++) {
      bounds[other] = Math.min(bounds[other]!, distances[other]! + longest);
    }
  }
  return digits;
}
