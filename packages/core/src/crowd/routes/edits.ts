// Works out whose routes a change may have spoiled. It may name too many, and never too few.
import { boxAround, Estimate, Ruler } from '../from-path.ts';
import type { Kind } from '../kind.ts';
import type { Unit } from '../unit.ts';

export type UnitTest = (unit: Unit) => boolean;

/** Takes in one kind's edits since the last call. Undefined if there are none. */
export function spoiledByEdits(kind: Kind): UnitTest | undefined {
  const { cells, seenVersion } = kind;
  if (seenVersion === cells.version) return undefined;
  const dearer: number[] = [];
  const cheaper: number[] = [];
  const isKnown = cells.forEachEditSince(seenVersion, (cell, change) => {
    (change === 'dearer' || change === 'closed' ? dearer : cheaper).push(cell);
  });
  kind.seenVersion = cells.version;
  kind.forgetWidths(isKnown ? dearer.concat(cheaper) : undefined);
  if (!isKnown) return () => true;
  const hasOpened = cells.lastOpened > seenVersion;
  const isDearer = passesBy(kind, dearer);
  const mayGain = couldPassBy(kind, cheaper);
  return (unit) => {
    if (unit.status === 'unreachable') return hasOpened;
    if (cheaper.length > 0 && (unit.status === 'stuck' || unit.trail.barrier === 'through')) return true;
    return unit.trail.remaining > 0 && (mayGain(unit) || isDearer(unit));
  };
}

/** Whether a unit's trail comes onto or beside any of these places. A diagonal depends on the cells beside it. */
export function passesBy({ cells }: Kind, places: readonly number[]): UnitTest {
  if (places.length === 0) return () => false;
  const near = new Set(places);
  for (const place of places) cells.forEachAround(place, (cell) => near.add(cell));
  const box = boxAround(cells, [...near]);
  const ruler = new Ruler(cells, 'chebyshev');
  return ({ trail }) => {
    // Without links, a trail that is some way from the box cannot get there in fewer steps.
    const maySkip = !cells.steps?.linkCount;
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
function couldPassBy({ movement, cells }: Kind, places: readonly number[]): UnitTest {
  if (places.length === 0) return () => false;
  const towards = new Estimate(movement, places);
  const onwards = new Estimate(movement, places, true);
  const slack = 2 * towards.perStep;
  return ({ cell, trail, order }) => {
    const rest = order?.isExact === false ? 0 : onwards.at(trail.end);
    return towards.at(cell) + rest - slack < trail.cost + trail.drift * cells.costBound();
  };
}
