// A large crowd does not fit the processor's cache, and a turn would wait for one fetch after another: the unit, its trail,
// the trail's cells, the floor. A short loop over many units lets those fetches overlap, which saves up to a third of a tick.
import type { Floor } from '../floor.ts';
import type { Unit } from '../unit.ts';

export const PREFETCHED = 64;

/** What is read goes here, so that an engine cannot leave the reading out. */
const sink = /* @__PURE__ */ new Int32Array(1);

/** Reads what the next few units' turns will read. It changes nothing. */
export function prefetch(floor: Floor, units: readonly Unit[], first: number): void {
  const batch = units.slice(first, first + PREFETCHED);
  let read = 0;
  for (const { x, movedAt, lastRemaining, trail } of batch) read ^= x ^ movedAt ^ lastRemaining ^ trail.remaining;
  for (const { cell, trail } of batch)
    read ^= floor.idAt(cell) ^ floor.idAt(trail.next) ^ trail.ahead(Math.min(2, trail.remaining));
  sink[0] = read;
}
