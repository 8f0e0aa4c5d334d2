import type { Cave } from './cave.ts';
import { READS_PER_SQUARE, READS_PER_STEP } from './step-costs.ts';

/** 24 MB of distances, which is every pair in a cave of 3,400 floor squares. */
const MAX_ENTRIES = 12_000_000;

/** Distances in a cave, measured when first asked for and kept within a fixed memory. It also counts the work done. */
export class DistanceTable {
  /** The work since {@link takeSteps}, in distances looked up. */
  reads = 0;
  readonly cave: Cave;
  /** No distance will ever be measured twice. */
  readonly holdsAll: boolean;
  private readonly rows: (Uint16Array | undefined)[];
  /** The squares whose rows are kept, as a ring in which the oldest gives way. */
  private readonly kept: number[] = [];
  private measured = 0;
  private readonly buckets: (number[] | undefined)[];
  private readonly counts: Uint16Array;

  constructor(cave: Cave) {
    this.cave = cave;
    this.holdsAll = cave.count ** 2 <= MAX_ENTRIES;
    this.rows = Array(cave.count).fill(undefined);
    this.buckets = Array(cave.count).fill(undefined);
    this.counts = new Uint16Array(cave.count);
  }

  takeSteps(): number {
    const steps = this.reads / READS_PER_STEP;
    this.reads = 0;
    return steps;
  }

  /** The distance from `square` to every square. */
  from(square: number): Uint16Array {
    return this.rows[square] ?? this.measure(square);
  }

  /** Whether a dig at `square` gives the same answer for all of `set`. */
  confuses(square: number, set: readonly number[]): boolean {
    // A few squares are asked about for dig after dig, so their own rows save a walk from each dig.
    const row = set.length > 4 ? this.from(square) : this.rows[square];
    const distance = row ? row[set[0]!] : this.from(set[0]!)[square];
    let at = 1;
    while (at < set.length && (row ? row[set[at]!] : this.from(set[at]!)[square]) === distance) at++;
    this.reads += at + 2;
    return at === set.length;
  }

  /** The groups of `set` that share an answer to a dig at `square`: largest first, and then farthest first. */
  split(square: number, set: readonly number[]): number[][] {
    const { buckets } = this;
    const row = this.from(square);
    const groups: number[][] = [];
    for (const member of set) {
      const group = buckets[row[member]!];
      if (group) group.push(member);
      else {
        groups.push([member]);
        buckets[row[member]!] = groups.at(-1);
      }
    }
    for (const group of groups) buckets[row[group[0]!]!] = undefined;
    this.reads += set.length * 4 + groups.length * 24;
    return groups.sort((a, b) => b.length - a.length || row[b[0]!]! - row[a[0]!]!);
  }

  /** The candidates left by a dig at `square`, summed over every place in `set` that the treasure may have. */
  totalLeft(square: number, set: readonly number[]): number {
    const { counts } = this;
    const row = this.from(square);
    let total = 0;
    counts.fill(0);
    for (let at = 0; at < set.length; at++) total += 2 * counts[row[set[at]!]!]!++ + 1;
    this.reads += set.length + 32;
    return total - counts[0]!;
  }

  private measure(square: number): Uint16Array {
    const { cave, kept, rows } = this;
    const slot = this.measured++ % Math.floor(MAX_ENTRIES / cave.count);
    if (slot < kept.length) rows[kept[slot]!] = undefined;
    kept[slot] = square;
    rows[square] = cave.walk(square, rows);
    this.reads += cave.count * READS_PER_SQUARE;
    return rows[square];
  }
}
