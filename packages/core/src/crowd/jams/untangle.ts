import type { Unit } from '../unit.ts';
import type { Work } from '../work.ts';
import type { Patch } from './patch.ts';
import { Puzzle, type Slide } from './puzzle.ts';
import type { Step } from './script.ts';

/** Laying out a patch takes about as long as this many expansions for each of its cells. */
const EXPANSIONS_PER_CELL = 30;

/**
 * Steps that take a patch's units along their trails as far as the patch goes, and leave those at rest where they were.
 * Failing that, steps that get the stalled unit on, if it has an order. Undefined if it finds neither.
 */
export function* untangle(patch: Patch): Work<Step[] | undefined> {
  const { units, cells } = patch;
  yield EXPANSIONS_PER_CELL * cells.length;
  const slides = yield* solve(patch);
  return slides?.map(({ unit, from, to }) => ({ unit: units[unit]!, from: cells[from]!, to: cells[to]! }));
}

function* solve(patch: Patch): Work<Slide[] | undefined> {
  const stalled = patch.units[0]!;
  const targets = chooseTargets(patch);
  const hub = Math.max(patch.hub, 0);
  if (targets.get(0)) {
    const puzzle = new Puzzle(patch);
    // A unit that is parked far from the hub is in the way of none that are parked nearer.
    const depths = puzzle.distancesFrom(hub, patch.anySteps);
    let isWorthwhile = true;
    for (const [unit, target] of [...targets].sort((a, b) => depths[b[1]]! - depths[a[1]]!)) {
      // An idle unit that got home by putting another out would set that one going, without end.
      isWorthwhile = (yield* puzzle.park(unit, target, hub)) || (unit !== 0 && stalled.order !== undefined);
      if (!isWorthwhile) break;
    }
    if (isWorthwhile) return withoutRoundTrips(puzzle.slides);
  }
  const furthest = spotsAhead(patch, stalled).at(-1)!;
  if (stalled.order === undefined || furthest === 0) return undefined;
  const puzzle = new Puzzle(patch);
  return (yield* puzzle.park(0, furthest)) ? withoutRoundTrips(puzzle.slides) : undefined;
}

/** The spots of a unit's trail, from its own until the trail leaves the patch. */
function spotsAhead(patch: Patch, { trail }: Unit): number[] {
  const spots: number[] = [];
  for (let steps = 0; steps <= trail.remaining; steps++) {
    const spot = patch.spotAt(trail.ahead(steps));
    if (spot === undefined) break;
    spots.push(spot);
  }
  return spots;
}

/** For each unit, by its place in the list, the furthest spot of its trail that none with a better claim has. */
function chooseTargets(patch: Patch): Map<number, number> {
  const claims = patch.units.map((unit, at) => {
    const spots = spotsAhead(patch, unit);
    const endsHere = spots.length > unit.trail.remaining;
    // Of those that only pass through, the nearest to the edge goes furthest, so that none has to overtake.
    return { at, spots, rank: endsHere ? (unit.order ? 0 : spots.length === 1 ? 1 : 2) : 2 + spots.length };
  });
  const targets = new Map<number, number>();
  const taken = new Set<number>();
  for (const { at, spots } of claims.sort((a, b) => a.rank - b.rank)) {
    const target = spots.findLast((spot) => !taken.has(spot));
    if (target === undefined) continue;
    targets.set(at, target);
    taken.add(target);
  }
  return targets;
}

/** A unit that comes back to a spot which no other has used meanwhile need never have left it. */
function withoutRoundTrips(slides: Slide[]): Slide[] {
  const dropped = new Set<Slide>();
  const lastToLeave = new Map<number, Slide>();
  const walks: Slide[][] = [];
  for (const slide of slides) {
    const walk = walks[slide.unit] ?? [];
    walks[slide.unit] = walk;
    walk.push(slide);
    const setOut = walk.lastIndexOf(lastToLeave.get(slide.to)!);
    lastToLeave.set(slide.from, slide);
    if (setOut >= 0) for (const needless of walk.splice(setOut)) dropped.add(needless);
  }
  return dropped.size === 0 ? slides : withoutRoundTrips(slides.filter((slide) => !dropped.has(slide)));
}
