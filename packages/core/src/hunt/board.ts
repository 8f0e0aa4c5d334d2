import { GridquestError, show } from '../base/error.ts';
import { checkSize } from '../grid/limits.ts';
import { checkPoint, isInside, type Point, type Size } from '../grid/point.ts';

/** Where a hunt is played. Its points count x from the left and y from the **bottom**. */
export interface HuntBoard {
  readonly width: number;
  readonly height: number;
  /** Rows of `.` for floor and `#` for stone, top row first. Absent or `null` on an open board. */
  readonly cave?: readonly string[] | null | undefined;
}

/** The most squares on an open board: 1,000 × 1,000, or another shape of that area with no side over 10,000. */
const MAX_HUNT_SQUARES = 1_000_000;

/** The most squares in a cave, stone included: 256 × 256, or another shape of that area with no side over 10,000. */
const MAX_CAVE_SQUARES = 65_536;

const MAX_HUNT_SIDE = 10_000;

export function checkBoardSize({ width, height }: Size, isCave: boolean): void {
  const limit = isCave ? MAX_CAVE_SQUARES : MAX_HUNT_SQUARES;
  if (width > 0 && height > 0 && (width * height > limit || Math.max(width, height) > MAX_HUNT_SIDE)) {
    throw new GridquestError(
      'too-large',
      `A ${isCave ? 'cave' : 'board'} ${width} wide and ${height} high is past the limit of ${limit} squares and ${MAX_HUNT_SIDE} a side. Use a smaller one.`,
    );
  }
  checkSize(width, height);
}

/** Whether the point is a square that can be dug and can hold the treasure. */
export function isFloor(board: HuntBoard, point: Point): boolean {
  return isInside(board, point) && board.cave?.[board.height - 1 - point.y]?.[point.x] !== '#';
}

/** Throws unless `point` is floor. `role` names it in the message, as in "The dig". */
export function checkFloor(board: HuntBoard, point: Point, role: string): void {
  checkPoint(board, point, role);
  if (isFloor(board, point)) return;
  throw new GridquestError('on-wall', `${role} ${showPoint(point)} is on stone. Choose a floor square.`);
}

/** Throws unless the board has a legal size and, if it is a cave, rows of that size with some floor. */
export function checkShape(board: HuntBoard): void {
  if (typeof board !== 'object' || board === null) {
    throw new GridquestError('invalid-argument', `A board is { width, height } or a parsed cave, not ${show(board)}.`);
  }
  const { width, height, cave } = board;
  checkBoardSize(board, cave != null);
  if (cave == null) return;
  const isRow = (row: string): boolean => row?.length === width && /^[.#]+$/.test(row);
  if (!Array.isArray(cave) || cave.length !== height || !cave.every(isRow)) {
    throw new GridquestError(
      'invalid-argument',
      `This cave must be ${height} rows of ${width} symbols, each . or #. Read text with parseCave.`,
    );
  }
  if (!cave.some((row) => row.includes('.'))) {
    throw new GridquestError('empty-input', 'This cave is all stone. Mark its floor with dots.');
  }
}

export function showPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
