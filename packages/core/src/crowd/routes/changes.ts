import type { Floor } from '../floor.ts';
import { boxAround, Estimate, Ruler } from '../from-path.ts';
import type { Kind } from '../kind.ts';
import type { Unit } from '../unit.ts';

type UnitTest = (unit: Unit) => boolean;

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

  /** A test for each kind of unit on which the changes bear. They then count as seen. */
  takeIn(kinds: Iterable<Kind>): Map<Kind, UnitTest> {
    const { hasUnitLeft } = this;
    const held = [...this.newHolders].flatMap((unit) => unit.kind.covered(unit.cell));
    const tests = new Map<Kind, UnitTest>();
    for (const kind of kinds) {
      if (!hasUnitLeft && held.length === 0 && kind.seenVersion === kind.cells.version) continue;
      const edits = editsOf(kind);
      if (edits === undefined) {
        tests.set(kind, (unit) => unit.order !== undefined || unit.trail.remaining > 0);
        continue;
      }
      const { dearer, cheaper, hasOpened } = edits;
      const isDearer = passesBy(kind, [...dearer, ...held.flatMap((cell) => kind.movement.covering(cell))]);
      const mayGain = couldPassBy(kind, cheaper);
      tests.set(kind, (unit) => {
        if (unit.status === 'unreachable') return hasOpened;
        if ((hasUnitLeft || hasOpened) && (unit.status === 'stuck' || unit.trail.barrier !== 'none')) return true;
        return unit.trail.remaining > 0 && (mayGain(unit) || isDearer(unit));
      });
    }
    this.newHolders.clear();
    this.hasUnitLeft = false;
    return tests;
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

/** Whether a unit's trail comes onto or beside any of these places. A diagonal depends on the cells beside it. */
function passesBy({ cells }: Kind, places: readonly number[]): UnitTest {
  if (places.length === 0) return () => false;
  const near = new Set(places);
  for (const place of places) cells.forEachAround(place, (cell) => near.add(cell));
  const box = boxAround(cells, [...near]);
  const ruler = new Ruler(cells, 'chebyshev');
  // Without links, a trail that is some way from the box cannot get there in fewer steps.
  const maySkip = cells.steps === undefined;
  return ({ trail }) => {
    for (let steps = 0; steps <= trail.remaining; ) {
      const cell = trail.ahead(steps);
      const { x, y } = cells.pointAt(cell);
      const distance = ruler.toBox(cells.planeX(x, y), cells.planeY(x, y), box);
      if (distance === 0 && near.has(cell)) return true;
      steps += maySkip ? Math.max(1, Math.floor(distance)) : 1;
    }
    return false;
  };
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
