import type { Floor } from '../floor.ts';
import { Estimate } from '../from-path.ts';
import type { Kind } from '../kind.ts';
import type { Unit } from '../unit.ts';
import { Surroundings } from './surroundings.ts';

type UnitTest = (unit: Unit) => boolean;

/** Whether a unit's route is known to be `'spoiled'`, or only `'doubtful'`, or neither. */
type Judge = (unit: Unit) => 'spoiled' | 'doubtful' | undefined;

/**
 * What the game has done since the last tick, and whose routes that may have spoiled. It may name too many units, and
 * never names too few.
 */
export class Changes {
  private readonly floor: Floor;
  private readonly newHolders = new Set<Unit>();
  private hasUnitLeft = false;

  constructor(floor: Floor) {
    this.floor = floor;
  }

  setHolding(unit: Unit, isHolding: boolean): void {
    const { holders } = this.floor;
    if (isHolding === holders.has(unit)) return;
    if (isHolding) {
      holders.add(unit);
      this.newHolders.add(unit);
    } else {
      holders.delete(unit);
      // One that held for less than a tick was never in anybody's way.
      if (!this.newHolders.delete(unit)) this.hasUnitLeft = true;
    }
  }

  noteRemoved(unit: Unit): void {
    this.setHolding(unit, false);
    this.hasUnitLeft = true;
  }

  /** A judge for each kind of unit on which the changes bear. They then count as seen. */
  takeIn(kinds: Iterable<Kind>): Map<Kind, Judge> {
    const { hasUnitLeft } = this;
    const held = [...this.newHolders].flatMap((unit) => unit.kind.covered(unit.cell));
    const judges = new Map<Kind, Judge>();
    for (const kind of kinds) {
      if (!hasUnitLeft && held.length === 0 && kind.seenVersion === kind.cells.version) continue;
      const edits = editsOf(kind);
      if (edits === undefined) {
        judges.set(kind, ({ status, trail }) => {
          if (status === 'unreachable') return 'spoiled';
          return status !== 'idle' || trail.remaining > 0 ? 'doubtful' : undefined;
        });
        continue;
      }
      const { dearer, cheaper, hasOpened } = edits;
      const isDearer = paysFor(kind, dearer);
      const isHeldUp = paysFor(
        kind,
        held.flatMap((cell) => kind.movement.covering(cell)),
      );
      const mayGain = couldPassBy(kind, cheaper);
      judges.set(kind, (unit) => {
        const { status, trail } = unit;
        if (status === 'unreachable') return hasOpened ? 'spoiled' : undefined;
        if (trail.remaining > 0 && isDearer(unit)) return 'spoiled';
        const mayBeFreed = (hasUnitLeft || hasOpened) && (status === 'stuck' || trail.barrier !== 'none');
        return mayBeFreed || (trail.remaining > 0 && (mayGain(unit) || isHeldUp(unit))) ? 'doubtful' : undefined;
      });
    }
    this.newHolders.clear();
    this.hasUnitLeft = false;
    return judges;
  }
}

/** The places that have been edited since the last call, or undefined if there have been too many to tell. */
function editsOf(kind: Kind): { dearer: number[]; cheaper: number[]; hasOpened: boolean } | undefined {
  const { cells, seenVersion } = kind;
  const dearer: number[] = [];
  const cheaper: number[] = [];
  const isKnown = cells.forEachEditSince(seenVersion, (cell, change) => {
    (change === 'dearer' || change === 'closed' ? dearer : cheaper).push(cell);
  });
  kind.seenVersion = cells.version;
  kind.noteEdits(isKnown ? dearer.concat(cheaper) : undefined);
  return isKnown ? { dearer, cheaper, hasOpened: cells.lastOpened > seenVersion } : undefined;
}

/** Whether a unit's trail costs more for these places being dearer. A diagonal depends on the cells beside it. */
function paysFor(kind: Kind, places: readonly number[]): UnitTest {
  if (places.length === 0) return () => false;
  const around = new Surroundings(kind, places);
  const dearer = new Set(places);
  const isDearer = (from: number, to: number): boolean =>
    !kind.movement.isSymmetric || dearer.has(to) || !kind.allows(from, to);
  return (unit) => around.hasStep(unit, isDearer);
}

/** Whether a route onto or beside any of these places could be cheaper than a unit's own. */
function couldPassBy({ movement }: Kind, places: readonly number[]): UnitTest {
  if (places.length === 0) return () => false;
  const towards = new Estimate(movement, places);
  const onwards = new Estimate(movement, places, true);
  const slack = 2 * towards.perStep;
  return ({ cell, trail, order }) => {
    const rest = order?.isExact === false ? 0 : onwards.at(trail.end);
    return towards.at(cell) + rest - slack < trail.costBound(towards.perStep);
  };
}
