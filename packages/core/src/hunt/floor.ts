import type { Point } from '../grid/point.ts';
import { checkFloor, checkShape, type HuntBoard, isFloor } from './board.ts';
import { Cave, checkConnected, pointAt } from './cave.ts';

/** A board's floor squares, numbered along each row from the bottom row up. Seeds and share codes rest on that order. */
interface Floor {
  readonly count: number;
  pointOf(square: number): Point;
  squareOf(point: Point): number;
}

/** A game asks about one cave many times over. The key is its text, so that an edited cave is never mistaken for it. */
let latest: { readonly text: string; readonly cave: Cave } | undefined;

/** Checks a board, and gives its graph if it has any stone. */
export function caveOf(board: HuntBoard): Cave | undefined {
  checkShape(board);
  const text = board.cave?.join();
  if (!text?.includes('#')) return undefined;
  if (latest?.text !== text) {
    const cave = new Cave(board);
    checkConnected(cave);
    latest = { text, cave };
  }
  return latest.cave;
}

export function floorOf(board: HuntBoard): Floor {
  return (
    caveOf(board) ?? {
      count: board.width * board.height,
      pointOf: (square) => pointAt(square, board.width),
      squareOf: ({ x, y }) => y * board.width + x,
    }
  );
}

export function manhattan(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/**
 * What a dig at `from` would show for a treasure at any point: the steps of the shortest walk between them, or
 * `Infinity` for stone and for points off the board.
 */
export function distancesFrom(board: HuntBoard, from: Point): (to: Point) => number {
  const cave = caveOf(board);
  checkFloor(board, from, 'The square');
  const distances = cave?.walk(cave.squareOf(from));
  return (to) => {
    if (!isFloor(board, to)) return Infinity;
    return cave ? distances![cave.squareOf(to)]! : manhattan(from, to);
  };
}
