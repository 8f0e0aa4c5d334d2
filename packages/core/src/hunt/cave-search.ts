// Decides exactly whether some number of digs is enough for a set of candidates.
//
// More candidates never need fewer digs. So a failure is reported as a knot: a part of the set, usually small, that
// is too much for those digs on its own. Any dig that gives one answer for a whole knot fails for the same reason,
// which rules most digs out in a few look-ups. When every dig has failed, the knots that ruled them out together form
// a knot for one dig more, and any later set that contains it fails at once.

import type { Work } from '../game/work.ts';
import type { DistanceTable } from './distance-table.ts';

type Knot = readonly number[];

const READS_BETWEEN_PAUSES = 8192;
/** How many spread-out digs a large cave tries first. */
const FAVOURITE_DIGS = 48;
/** The golden ratio's fraction, in 65,536ths. Its multiples fall evenly, however many are taken. */
const GOLDEN_STRIDE = 40_503;
const WHOLE_TURN = 65_536;
const KNOTS_PER_SQUARE = 8;
/** Knots are only a short cut, so all are forgotten once they hold this many squares, at most about 8 MB. */
const MAX_REMEMBERED = 300_000;

export class CaveSearch {
  readonly table: DistanceTable;
  /** By the digs that they defeat and their first square. */
  private readonly knots = new Map<number, Knot[]>();
  private remembered = 0;
  /** In a large cave a walk from each new dig is most of the cost, so a few spread-out digs are always tried first. */
  private readonly favourites: number[];
  private readonly marks: Float64Array;
  private mark = 0;

  constructor(table: DistanceTable) {
    this.table = table;
    const { count } = table.cave;
    this.marks = new Float64Array(count);
    this.favourites = Array.from({ length: table.holdsAll ? 0 : FAVOURITE_DIGS }, (_, at) =>
      Math.floor((((at * GOLDEN_STRIDE) % WHOLE_TURN) * count) / WHOLE_TURN),
    );
  }

  /**
   * The first dig of a strategy that finds a treasure in `set` within `digs` digs, or else a knot. Digs are tried in
   * the given `order` and then in the cave's.
   */
  *firstDig(set: readonly number[], digs: number, order = this.favourites.concat(set)): Work<number | Knot> {
    if (set.length <= digs) return set[0]!;
    if (digs < 2) return set.slice(0, digs + 1);
    const known = this.recall(set, digs);
    if (known) return known;
    const { table } = this;
    const knots: Knot[] = [];
    for (let turn = 0; turn < order.length + table.cave.count; turn++) {
      if (table.reads > READS_BETWEEN_PAUSES) yield table.takeSteps();
      const square = turn < order.length ? order[turn]! : turn - order.length;
      if (this.failsOn(knots, square)) continue;
      const groups = table.split(square, set);
      if (groups.length === 1) continue;
      let outcome: number | Knot = square;
      for (const group of groups) {
        if (group.length < digs || typeof outcome !== 'number') break;
        outcome = yield* this.firstDig(group, digs - 1);
      }
      if (typeof outcome === 'number') return square;
      knots.unshift(outcome);
    }
    return this.remember([...new Set(knots.flat())], digs);
  }

  /** Neighbouring digs tend to fail on the same knot, so the one that works moves to the front. */
  private failsOn(knots: Knot[], square: number): boolean {
    for (let at = 0; at < knots.length; at++) {
      const knot = knots[at]!;
      if (!this.table.confuses(square, knot)) continue;
      for (; at > 0; at--) knots[at] = knots[at - 1]!;
      knots[0] = knot;
      return true;
    }
    return false;
  }

  private recall(set: readonly number[], digs: number): Knot | undefined {
    const { marks, table } = this;
    const mark = ++this.mark;
    for (const square of set) marks[square] = mark;
    table.reads += 64 + set.length * 8;
    for (const square of set) {
      const knot = this.knots.get(digs * marks.length + square)?.find((one) => one.every((at) => marks[at] === mark));
      if (knot) return knot;
    }
    return undefined;
  }

  private remember(knot: Knot, digs: number): Knot {
    this.remembered += knot.length;
    if (this.remembered > MAX_REMEMBERED) {
      this.knots.clear();
      this.remembered = 0;
    }
    const key = digs * this.marks.length + knot[0]!;
    this.knots.set(key, [knot, ...(this.knots.get(key) ?? [])].slice(0, KNOTS_PER_SQUARE));
    return knot;
  }
}
