// Brings one unit to a spot of a patch, moving one unit at a time, as in a sliding puzzle.
//
// The others are only in the way, so which is where does not matter. Nor does it matter where they stand within one of
// the parts into which the walker's spot cuts the patch, since they can be shifted about there. A position is therefore
// just the walker's spot and a count for each part (as in Papadimitriou and others, "Motion planning on a graph", 1994).
// There are few of those, so A* covers them all. With several kinds of unit it may miss an answer, but gives no wrong one.
import { Heap } from '../from-path.ts';
import type { Work } from '../work.ts';
import type { Patch, Steps } from './patch.ts';

export interface Slide {
  /** Its place in the patch's list of units. */
  readonly unit: number;
  readonly from: number;
  readonly to: number;
}

interface Position {
  /** What is on each spot: a unit's place in the list, `EMPTY` or `PARKED`. */
  readonly board: Int8Array;
  readonly walkerAt: number;
  /** The slides since `before`, and how many there have been in all. */
  readonly slides: Slide[];
  readonly length: number;
  readonly before: Position | undefined;
}

const EMPTY = -1;
const PARKED = -2;
/** Each step of the walker tends to move others too, so the estimate is weighted. */
const SLIDES_PER_STEP = 2;
/** It gives up on a walker after this many positions for each spot. */
const POSITIONS_PER_SPOT = 12;
/** Looking at this many spots takes about as long as one expansion of a search. */
const SPOTS_PER_EXPANSION = 4;

export class Puzzle {
  /** Every slide so far. */
  readonly slides: Slide[] = [];
  private readonly patch: Patch;
  private readonly steps: Steps[];
  private board: Int8Array;
  /** By the spot that is cut out. Good until another unit is parked. */
  private readonly knownParts = new Map<number, Int16Array>();

  constructor(patch: Patch) {
    this.patch = patch;
    this.steps = patch.units.map((unit) => patch.stepsOf(unit));
    this.board = new Int8Array(patch.cells.length).fill(EMPTY);
    for (const [at, unit] of patch.units.entries()) this.board[patch.spotAt(unit.cell)!] = at;
  }

  /** How many steps each spot is from `origin`, round the parked units, or -1. */
  distancesFrom(origin: number, steps: Steps): Int16Array {
    const distances = new Int16Array(this.board.length).fill(-1);
    distances[origin] = 0;
    const queue = [origin];
    for (const spot of queue) {
      for (const next of steps[spot]!) {
        if (distances[next]! >= 0 || this.board[next] === PARKED) continue;
        distances[next] = distances[spot]! + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  /**
   * Brings a unit to a spot and parks it there for good. False, with nothing moved, if it finds no way.
   * @param hub If given, the unit must not cut any that is yet to be parked off from this spot.
   */
  *park(walker: number, target: number, hub = target): Work<boolean> {
    const distances = this.distancesFrom(target, this.steps[walker]!);
    const walkerAt = this.board.indexOf(walker);
    const positions: Position[] = [{ board: this.board, walkerAt, slides: [], length: 0, before: undefined }];
    const seen = new Set<string>();
    const heap = new Heap();
    if (distances[walkerAt]! >= 0) heap.push(0, 0);
    while (heap.size > 0 && seen.size < POSITIONS_PER_SPOT * this.board.length) {
      const position = positions[heap.pop()]!;
      const counts = this.countByPart(position);
      const key = `${position.walkerAt} ${counts}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const hubPart = this.partsAround(target)[hub];
      if (position.walkerAt === target && (hub === target || counts.every((_, part) => part === hubPart))) {
        this.accept(position);
        return true;
      }
      const before = positions.length;
      for (const next of this.positionsAfter(position, walker)) {
        heap.push(positions.push(next) - 1, next.length + SLIDES_PER_STEP * distances[next.walkerAt]!);
      }
      yield Math.ceil(((1 + positions.length - before) * this.board.length) / SPOTS_PER_EXPANSION);
    }
    return false;
  }

  private accept(last: Position): void {
    const chain: Position[] = [];
    for (let position: Position | undefined = last; position; position = position.before) chain.push(position);
    for (const { slides } of chain.reverse()) this.slides.push(...slides);
    this.board = last.board;
    this.board[last.walkerAt] = PARKED;
    this.knownParts.clear();
  }

  /** The walker takes one step. Where that is onto a fork, any number of units may first leave one of its branches. */
  private *positionsAfter(position: Position, walker: number): Generator<Position> {
    const from = position.walkerAt;
    for (const to of this.steps[walker]![from]!) {
      if (position.board[to] === PARKED) continue;
      const stepped = (board: Int8Array, slides: Slide[]): Position => {
        const after = { board: board.slice(), slides: [...slides, { unit: walker, from, to }] };
        after.board[from] = EMPTY;
        after.board[to] = walker;
        return { ...after, walkerAt: to, length: position.length + after.slides.length, before: position };
      };
      const parts = this.partsAround(to);
      const around = this.patch.anySteps[to]!;
      const branches = new Set(around.map((spot) => parts[spot]!).filter((part) => part > 0));
      for (const branch of around.length > 2 && branches.size > 1 ? [0, ...branches] : [0]) {
        const board = position.board.slice();
        const slides: Slide[] = [];
        const isWayOut = (spot: number): boolean => spot !== to && parts[spot] !== branch;
        if (board[to] !== EMPTY && !this.shift(board, slides, to, from, isWayOut)) continue;
        yield stepped(board, slides);
        while (branch !== 0) {
          const nearest = this.nearestUnit(board, to, from, (spot) => parts[spot] === branch);
          if (nearest < 0 || !this.shift(board, slides, nearest, from, isWayOut)) break;
          yield stepped(board, slides);
        }
      }
    }
  }

  /** The nearest spot to `origin` that has a unit, by way of the allowed spots and not by `closed`. Otherwise -1. */
  private nearestUnit(board: Int8Array, origin: number, closed: number, isAllowed: (spot: number) => boolean): number {
    const queue = new Set([origin]);
    for (const spot of queue) {
      if (board[spot]! >= 0) return spot;
      for (const next of this.patch.anySteps[spot]!) if (next !== closed && isAllowed(next)) queue.add(next);
    }
    return -1;
  }

  /**
   * Empties `source` and fills the nearest empty spot that is wanted. Each unit on the way there walks up to where the
   * next one stood, so every spot in between ends as it began. The way does not pass `closed`.
   */
  private shift(
    board: Int8Array,
    slides: Slide[],
    source: number,
    closed: number,
    isWanted: (spot: number) => boolean,
  ): boolean {
    // For each spot that is reached: the spot before it, and the unit that would step onto it.
    const reached = new Map([[source, { from: -1, unit: EMPTY }]]);
    for (const [spot, { unit: arriving }] of reached) {
      if (board[spot] === EMPTY && isWanted(spot)) {
        let walk: Slide[] = [];
        for (let to = spot; to !== source; to = reached.get(to)!.from) {
          const { from, unit } = reached.get(to)!;
          walk.unshift({ unit, from, to });
          if (board[from] !== unit) continue;
          board[from] = EMPTY;
          board[walk.at(-1)!.to] = unit;
          slides.push(...walk);
          walk = [];
        }
        return true;
      }
      const unit = board[spot] === EMPTY ? arriving : board[spot]!;
      for (const next of this.steps[unit]![spot]!) {
        if (next !== closed && board[next] !== PARKED && !reached.has(next)) reached.set(next, { from: spot, unit });
      }
    }
    return false;
  }

  /** How many other units are in each part round the walker. A part with none is a hole in the array. */
  private countByPart({ board, walkerAt }: Position): number[] {
    const parts = this.partsAround(walkerAt);
    const counts: number[] = [];
    for (let spot = 0; spot < board.length; spot++) {
      if (board[spot]! >= 0 && spot !== walkerAt) counts[parts[spot]!] = (counts[parts[spot]!] ?? 0) + 1;
    }
    return counts;
  }

  /** Numbers, from 1, the parts that touch `cut` once it and the parked units' spots are taken out. The rest get 0. */
  private partsAround(cut: number): Int16Array {
    const known = this.knownParts.get(cut);
    if (known) return known;
    const { anySteps } = this.patch;
    const parts = new Int16Array(this.board.length);
    const isNew = (spot: number): boolean => spot !== cut && parts[spot] === 0 && this.board[spot] !== PARKED;
    for (const [at, first] of anySteps[cut]!.entries()) {
      for (const stack = [first]; stack.length > 0; ) {
        const spot = stack.pop()!;
        if (!isNew(spot)) continue;
        parts[spot] = at + 1;
        stack.push(...anySteps[spot]!);
      }
    }
    this.knownParts.set(cut, parts);
    return parts;
  }
}
