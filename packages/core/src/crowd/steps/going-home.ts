import type { Floor } from '../floor.ts';
import type { Unit } from '../unit.ts';

/** An idle unit waits at most this many turns for others to go in first. */
const LONGEST_WAIT = 20;

/** Whether a unit is about to get home, and another has come to rest there for good. */
export function isHomeTaken(floor: Floor, unit: Unit): boolean {
  const { trail } = unit;
  if (trail.remaining > unit.kind.size) return false;
  return floor.othersAt(unit, trail.end).some((other) => other.order === undefined && other.cell === other.home);
}

/**
 * Marks the idle units that should wait outside a passage, because another that is no nearer lives further in.
 * @param returning The idle units that are away from home.
 */
export function letDeeperOnesGoFirst(returning: readonly Unit[]): void {
  for (const unit of returning) {
    const { kind, trail } = unit;
    const isOutside = trail.remaining > 0 && kind.isNarrow(trail.end) && !kind.isNarrow(unit.cell);
    unit.isGivingWay =
      isOutside && unit.delay < LONGEST_WAIT * unit.ticksPerStep && returning.some((other) => goesDeeper(other, unit));
    if (unit.isGivingWay) unit.delay++;
  }
}

function goesDeeper({ trail }: Unit, unit: Unit): boolean {
  const { end, remaining } = unit.trail;
  for (let steps = remaining; steps < trail.remaining; steps++) {
    if (trail.ahead(steps) === end) return trail.ahead(steps - 1) === unit.trail.ahead(remaining - 1);
  }
  return false;
}
