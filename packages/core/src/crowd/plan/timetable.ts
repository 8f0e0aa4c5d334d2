import type { Path } from './problem.ts';
import { NONE } from './step-graph.ts';

/** The last tick of a stay that never ends. */
export const FOR_EVER = 0x3fffffff;

/** A stay is three numbers: its first tick, its last tick and its unit. */
export const STAY = 3;
export const LAST = 1;
export const UNIT = 2;

const NO_STAYS: number[] = [];

/** Who is on each node when. A unit stays on its goal for ever. */
export class Timetable {
  /** For each node, its stays in order of time. */
  readonly stays: number[][];

  constructor(size: number) {
    this.stays = Array.from({ length: size }, () => NO_STAYS);
  }

  clear(): void {
    this.stays.fill(NO_STAYS);
  }

  add(unit: number, path: Path): void {
    for (let first = 0, last = 0; first < path.length; first = ++last) {
      const node = path[first]!;
      while (path[last + 1] === node) last++;
      if (this.stays[node] === NO_STAYS) this.stays[node] = [];
      const stays = this.stays[node]!;
      let at = stays.length;
      stays.push(0, 0, 0);
      for (; at > 0 && stays[at - STAY]! > first; at -= STAY) {
        for (let part = at; part < at + STAY; part++) stays[part] = stays[part - STAY]!;
      }
      stays[at] = first;
      stays[at + LAST] = last === path.length - 1 ? FOR_EVER : last;
      stays[at + UNIT] = unit;
    }
  }

  remove(path: Path): void {
    for (let tick = 0; tick < path.length; tick++) {
      if (tick > 0 && path[tick] === path[tick - 1]) continue;
      const stays = this.stays[path[tick]!]!;
      for (let at = firstStayFrom(stays, tick); at + STAY < stays.length; at++) stays[at] = stays[at + STAY]!;
      for (let part = 0; part < STAY; part++) stays.pop();
    }
  }

  unitAt(node: number, tick: number): number {
    const stays = this.stays[node]!;
    const at = firstStayFrom(stays, tick);
    return at < stays.length && stays[at]! <= tick ? stays[at + UNIT]! : NONE;
  }

  /** Whether some unit steps from one node to another, arriving at `tick`. */
  hasStep(from: number, to: number, tick: number): boolean {
    const unit = this.unitAt(to, tick);
    return unit !== NONE && unit === this.unitAt(from, tick - 1);
  }
}

/** Where the first stay begins that has not ended before `tick`. */
export function firstStayFrom(stays: readonly number[], tick: number): number {
  let low = 0;
  for (let high = (stays.length / STAY) | 0; low < high; ) {
    const middle = (low + high) >> 1;
    if (stays[middle * STAY + LAST]! < tick) low = middle + 1;
    else high = middle;
  }
  return low * STAY;
}
