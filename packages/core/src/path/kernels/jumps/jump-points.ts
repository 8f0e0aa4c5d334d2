import { grown } from '../../memory/grown.ts';
import type { Scratch } from '../../memory/scratch.ts';

/** A power of two, and more than the bands by which a waiting point can be ahead of the one being expanded. */
const BANDS = 2048;
const FIRST_ROOM = 512;
/** A point takes 24 bytes, so this keeps at most 8 bytes a cell between searches. */
const MOST_KEPT_PER_CELL = 1 / 3;

/**
 * The routes that one jump point search has found, each ending at a "point", and the queue of those still to expand.
 * Points lie far apart, so they are numbered from 1 and kept side by side, which spares most cache misses.
 */
export class JumpPoints {
  count = 0;
  /** A point's place is `y << shift | x`, which is quicker to take apart than a cell. */
  readonly shift: number;
  /**
   * Four numbers a point: its place, the direction of its last step, the point before it, and the next point in its
   * band. The direction becomes -1 once a shorter route to the same cell is known.
   */
  fields: Int32Array = new Int32Array(4 * FIRST_ROOM);
  lengths: Float64Array = new Float64Array(FIRST_ROOM);
  /** The band that the last point was taken from. */
  band = 0;
  /** A bit for each place that has a point. It fits in the cache, and spares most reads of `byCell`, which does not. */
  readonly isMet: Int32Array;
  /** For each cell that has been met, its best point. */
  readonly byCell: Int32Array;
  /** The first point of each band, in a ring. */
  private readonly firsts = new Int32Array(BANDS);
  private waiting = 0;

  constructor({ cells }: Scratch) {
    this.shift = 32 - Math.clz32(cells.stride);
    this.isMet = new Int32Array((((cells.height + 2) << this.shift) + 31) >> 5);
    this.byCell = new Int32Array(cells.bytes.length);
  }

  clear(band: number): void {
    if (this.waiting > 0) this.firsts.fill(0);
    const { isMet, fields, count } = this;
    // Past this, one straight fill is quicker than scattered writes.
    if (count > isMet.length >> 5) isMet.fill(0);
    else for (let point = 1; point <= count; point++) isMet[fields[4 * point]! >> 5] = 0;
    this.count = this.waiting = 0;
    this.band = band;
  }

  /** Makes sure that this many more points can be added. */
  reserve(room: number): void {
    if (this.count + room >= this.lengths.length) this.grow(this.count + (this.count >> 2) + 2 * room);
  }

  /** Forgets every point, and gives up their memory, if that has grown past its share. Only a vast search does that. */
  trim(): void {
    if (this.lengths.length <= FIRST_ROOM + this.byCell.length * MOST_KEPT_PER_CELL) return;
    this.clear(0);
    this.fields = new Int32Array(4 * FIRST_ROOM);
    this.lengths = new Float64Array(FIRST_ROOM);
  }

  push(point: number, band: number): void {
    // Rounding can put a point just before the present band.
    const at = Math.max(band, this.band) & (BANDS - 1);
    this.fields[4 * point + 3] = this.firsts[at]!;
    this.firsts[at] = point;
    this.waiting++;
  }

  /** Takes the newest point of the lowest band, or gives 0 if none is waiting. */
  pop(): number {
    if (this.waiting === 0) return 0;
    const { firsts } = this;
    let { band } = this;
    while (firsts[band & (BANDS - 1)] === 0) band++;
    const point = firsts[band & (BANDS - 1)]!;
    firsts[band & (BANDS - 1)] = this.fields[4 * point + 3]!;
    this.band = band;
    this.waiting--;
    return point;
  }

  private grow(points: number): void {
    this.fields = grown(this.fields, 4 * points);
    this.lengths = grown(this.lengths, points);
  }
}
