import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { type Seed, seededRandom } from '../base/random.ts';
import type { Point } from '../grid/point.ts';
import { checkFloor, type HuntBoard, showPoint } from './board.ts';
import { findCandidates } from './candidates.ts';
import { caveOf, floorOf } from './floor.ts';
import { type Dig, digsOf, type HuntView, impossibleDigs, isWinning } from './view.ts';

/** A hunt, as plain JSON. Show or send only its `view`. */
export interface Hunt {
  readonly view: HuntView;
  /** `null` in a sly hunt. */
  readonly treasure: Point | null;
}

/** How the treasure is placed. The first of `treasure`, `seed` and `random` decides; with none, `Math.random` does. */
export interface HuntOptions {
  readonly treasure?: Point | undefined;
  /** The same seed and board give the same treasure in every release. */
  readonly seed?: Seed | undefined;
  /** Gives a whole number from 0 to `bound - 1`. Pass a secure one where players must not predict the treasure. */
  readonly random?: ((bound: number) => number) | undefined;
  /** Places no treasure: each dig gets the true answer that leaves the most digs still needed. */
  readonly sly?: boolean | undefined;
}

/** A hunt with nothing dug. */
export function startHunt(board: HuntBoard, options: HuntOptions = {}): Hunt {
  checkOptionNames(options, ['treasure', 'seed', 'random', 'sly']);
  if (!options.sly) return resumeHunt(board, placeTreasure(board, options), []);
  if (!options.treasure) return resumeHunt(board, null, []);
  throw new GridquestError('conflicting-options', 'A sly treasure has no place. Leave out either sly or treasure.');
}

/**
 * A hunt from its stored parts, with `null` as the treasure of a sly one. The digs are checked to be true of the
 * treasure, or of some square if it is sly, but no sly answer is worked out again, so this is cheap.
 */
export function resumeHunt(board: HuntBoard, treasure: Point | null, digs: readonly Dig[]): Hunt {
  const cave = caveOf(board) ? [...board.cave!] : null;
  const size = { width: board.width, height: board.height };
  const made = digsOf({ ...size, cave, digs }).map(({ x, y, distance }) => ({ x, y, distance }));
  const view = { ...size, cave, sly: treasure === null, digs: made, found: made.some(isWinning) };
  if (treasure !== null) checkFloor(board, treasure, 'The treasure');
  if (new Set(made.map(showPoint)).size < made.length || made.slice(0, -1).some(isWinning)) {
    throw new GridquestError('illegal-move', 'A hunt lists each square once, and none after the winning dig.');
  }
  const candidates = findCandidates(view);
  if (treasure && !candidates.has(treasure)) throw impossibleDigs();
  return { view, treasure: treasure && { x: treasure.x, y: treasure.y } };
}

/** Whether digging here is a new dig rather than a repeat. Throws if it is not allowed. */
export function isNewDig(view: HuntView, point: Point): boolean {
  checkFloor(view, point, 'The dig');
  if (view.digs.some(({ x, y }) => x === point.x && y === point.y)) return false;
  if (view.found) throw new GridquestError('game-over', 'The treasure is already found. Start a new hunt.');
  return true;
}

export function withDig({ view, treasure }: Hunt, { x, y }: Point, distance: number): Hunt {
  return { view: { ...view, digs: [...view.digs, { x, y, distance }], found: distance === 0 }, treasure };
}

function placeTreasure(board: HuntBoard, { treasure, seed, random = anyBelow }: HuntOptions): Point {
  if (treasure) return treasure;
  const floor = floorOf(board);
  const square = (seed === undefined ? random : seededRandom(seed, 'treasure'))(floor.count);
  if (Number.isInteger(square) && square >= 0 && square < floor.count) return floor.pointOf(square);
  throw new GridquestError('invalid-argument', `random(n) must give a whole number below n, not ${show(square)}.`);
}

function anyBelow(bound: number): number {
  return Math.floor(Math.random() * bound);
}
