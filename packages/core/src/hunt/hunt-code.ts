// Version 1 holds: width − 1, height − 1, a cave flag and then a bit for each square of a cave from the top left, a sly
// flag and then a fixed treasure's masked square, the number of digs, and each dig's square with, if sly, its answer.
import { seededRandom } from '../base/random.ts';
import { readShareCode, writeShareCode } from '../game/share-code.ts';
import { checkBoardSize, type HuntBoard } from './board.ts';
import { distancesFrom, floorOf } from './floor.ts';
import { type Hunt, resumeHunt } from './rules.ts';

const VERSION = 1;
const SIDE_BOUND = 2 ** 14;

export interface HuntCodeOptions {
  /** Includes the digs made, to save a game or show a replay. Without them the code is a fresh puzzle. */
  readonly digs?: boolean | undefined;
}

/** A URL-safe code that carries the puzzle itself. A fixed treasure is hidden from the eye, but not from a program. */
export function formatHuntCode(hunt: Hunt, options: HuntCodeOptions = {}): string {
  const { view, treasure } = resumeHunt(hunt.view, hunt.treasure, options.digs ? hunt.view.digs : []);
  const floor = floorOf(view);
  const { count } = floor;
  return writeShareCode('hunt', VERSION, (write) => {
    write(view.width - 1, SIDE_BOUND);
    write(view.height - 1, SIDE_BOUND);
    write(view.cave ? 1 : 0, 2);
    for (const symbol of view.cave?.join('') ?? '') write(symbol === '#' ? 1 : 0, 2);
    write(treasure ? 0 : 1, 2);
    if (treasure) write(masked(view, count, floor.squareOf(treasure)), count);
    write(view.digs.length, count + 1);
    for (const dig of view.digs) {
      write(floor.squareOf(dig), count);
      if (!treasure) write(dig.distance, count);
    }
  });
}

/** The hunt in a code from {@link formatHuntCode} of this or any earlier release. Throws `invalid-share-code`. */
export function parseHuntCode(code: string): Hunt {
  return readShareCode('hunt', VERSION, code, ({ read, expect }) => {
    const size = { width: read(SIDE_BOUND) + 1, height: read(SIDE_BOUND) + 1 };
    const isCave = read(2) === 1;
    checkBoardSize(size, isCave);
    const readRow = (): string => Array.from({ length: size.width }, () => '.#'[read(2)]).join('');
    const board = { ...size, cave: isCave ? Array.from({ length: size.height }, readRow) : null };
    const floor = floorOf(board);
    const { count } = floor;
    const treasure = read(2) === 1 ? null : floor.pointOf(masked(board, count, read(count)));
    const distanceTo = treasure ? distancesFrom(board, treasure) : () => read(count);
    const length = read(count + 1);
    expect(length, count);
    const digs = Array.from({ length }, () => {
      const point = floor.pointOf(read(count));
      return { ...point, distance: distanceTo(point) };
    });
    return resumeHunt(board, treasure, digs);
  });
}

/** Reflects a square's number about one drawn from the board, so doing it twice gives the square back. */
function masked({ width, height, cave }: HuntBoard, count: number, square: number): number {
  return (seededRandom(`${width} ${height} ${cave ?? ''}`, 'share')(count) + count - square) % count;
}
