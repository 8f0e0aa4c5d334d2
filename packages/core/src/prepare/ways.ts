// A "way" is the run of steps that an arc stands for, in one integer.
//
// Up to ten steps fit in the integer itself: three bits each, the first step lowest, under a leading 1. A longer way is
// negative, and its complement is the place of its two halves in a shared list, plus 1 if it is walked backwards.
import { grown } from './numbers.ts';

const MOST_BITS = 30;

export function wayOfStep(direction: number): number {
  return 8 | direction;
}

/** The same steps, walked from the other end. */
export function reversed(way: number): number {
  if (way < 0) return way ^ 1;
  let back = 1;
  for (let steps = way; steps > 1; steps >>= 3) back = (back << 3) | ((steps & 7) ^ 1);
  return back;
}

export class Ways {
  private halves = new Int32Array(64);
  private end = 0;

  /** One way and then another. */
  join(first: number, second: number): number {
    if (first > 0 && second > 0) {
      const bits = 31 - Math.clz32(first);
      if (bits + 31 - Math.clz32(second) <= MOST_BITS) return (second << bits) | (first ^ (1 << bits));
    }
    const at = this.end;
    if (at === this.halves.length) this.halves = grown(this.halves, 2 * at);
    this.halves[at] = first;
    this.halves[at + 1] = second;
    this.end += 2;
    return ~at;
  }

  /** Frees the room that was kept for more joins. */
  trim(): void {
    this.halves = this.halves.slice(0, this.end);
  }

  /** The cells passed from `start` along the ways in `pending`, which is a stack: the last is walked first. */
  walk(start: number, pending: number[], offsets: Int32Array): number[] {
    const { halves } = this;
    const trail = [start];
    let cell = start;
    while (pending.length > 0) {
      let way = pending.pop()!;
      while (way < 0) {
        const first = halves[~way]!;
        const second = halves[~way ^ 1]!;
        const isBackwards = (~way & 1) === 1;
        pending.push(isBackwards ? reversed(second) : second);
        way = isBackwards ? reversed(first) : first;
      }
      for (; way > 1; way >>= 3) {
        cell += offsets[way & 7]!;
        trail.push(cell);
      }
    }
    return trail;
  }
}
