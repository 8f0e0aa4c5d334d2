// A "leg" is the run of steps that an arc stands for, in one integer.
//
// Up to ten steps to nearby cells fit in the integer itself: three bits each, the first step lowest, under a leading 1.
// Any other leg is negative. Its complement is the place of a pair in a shared list, plus 1 if it is walked backwards.
// The pair is the leg's two halves, or for one step over a wrapped edge or a link, `FAR_STEP` and what it adds to a cell.
import { STEP_X, STEP_Y } from '../../grid/directions.ts';
import { grown } from '../../path/memory/grown.ts';

const MOST_BITS = 30;
const FAR_STEP = 0;

/** The same steps, walked from the other end. */
export function reversed(leg: number): number {
  if (leg < 0) return leg ^ 1;
  let back = 1;
  for (let steps = leg; steps > 1; steps >>= 3) back = (back << 3) | ((steps & 7) ^ 1);
  return back;
}

export class Legs {
  pairs: Int32Array;
  private end: number;
  /** What each of the eight near steps adds to a cell. A hex's six neighbours are among them. */
  private readonly offsets: Int32Array;

  constructor(stride: number, pairs: Int32Array = new Int32Array(0)) {
    this.offsets = Int32Array.from({ length: 8 }, (_, direction) => STEP_X[direction]! + STEP_Y[direction]! * stride);
    this.pairs = pairs;
    this.end = pairs.length;
  }

  ofStep(from: number, to: number): number {
    const direction = this.offsets.indexOf(to - from);
    return direction < 0 ? this.addPair(FAR_STEP, to - from) : 0b1000 | direction;
  }

  /** One leg and then another. */
  join(first: number, second: number): number {
    if (first > 0 && second > 0) {
      const bits = 31 - Math.clz32(first);
      if (bits + 31 - Math.clz32(second) <= MOST_BITS) return (second << bits) | (first ^ (1 << bits));
    }
    return this.addPair(first, second);
  }

  /** Frees the room that was kept for more legs. */
  trim(): void {
    this.pairs = this.pairs.slice(0, this.end);
  }

  /**
   * The cells passed from `start` along the legs in `pending`, which is a stack: the last is walked first.
   * @param most It stops short after this many cells or pairs, because a list that was loaded may lead in circles.
   */
  walk(start: number, pending: number[], most: number): number[] {
    const { pairs, offsets } = this;
    const trail = [start];
    let cell = start;
    for (let left = most; pending.length > 0 && left > 0 && trail.length < most; ) {
      const leg = pending.pop()!;
      for (let steps = leg; steps > 1; steps >>= 3) {
        cell += offsets[steps & 7]!;
        trail.push(cell);
      }
      if (!(leg < 0)) continue;
      left--;
      const isBackwards = (~leg & 1) === 1;
      const first = pairs[~leg & ~1]!;
      const second = pairs[~leg | 1]!;
      if (first === FAR_STEP) {
        cell += isBackwards ? -second : second;
        trail.push(cell);
      } else if (isBackwards) pending.push(reversed(first), reversed(second));
      else pending.push(second, first);
    }
    return trail;
  }

  private addPair(first: number, second: number): number {
    const at = this.end;
    if (at === this.pairs.length) this.pairs = grown(this.pairs, 2 * at + 2);
    this.pairs[at] = first;
    this.pairs[at + 1] = second;
    this.end += 2;
    return ~at;
  }
}
