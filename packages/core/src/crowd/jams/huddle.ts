// A sliding puzzle counts cells, which says nothing about a large unit. So a jam with one is solved by A* over the places
// of all its units together. That is thorough, but only a few units can take part, and the rest count as walls.
import type { Floor } from '../floor.ts';
import { Heap } from '../from-path.ts';
import type { Unit } from '../unit.ts';
import type { Work } from '../work.ts';
import type { Step } from './script.ts';

/** Each unit keeps to this many places round its own. A line-up is a number in this base, with a digit for each unit. */
const MOST_PLACES = 256;
const MOST_LINE_UPS = 4000;
/** Any answer will do, so the estimate is weighted. */
const GREED = 3;
/** Trying the steps of one unit takes about as long as this many expansions of a search. */
const EXPANSIONS_PER_UNIT = 4;

/** The places that one unit may use, numbered from its own at 0, and the numbers that each has a step to. */
interface Room {
  readonly unit: Unit;
  readonly places: number[];
  readonly steps: number[][];
}

/** A stalled unit, and then at most `most - 1` that can move: those in its way, and the nearest others. */
export function huddleRound(floor: Floor, stalled: Unit, most: number): Unit[] {
  const places = [stalled.trail.next, ...roomOf(stalled, () => true).places];
  const met = new Set(places.flatMap((place) => floor.othersAt(stalled, place)));
  return [stalled, ...[...met].filter((unit) => !unit.isHolding && !unit.isScripted)].slice(0, most);
}

/**
 * Steps that take the units past each other, and leave those at rest where they were. Failing that, steps that get the
 * first unit on, if it has an order.
 */
export function* shuffle(floor: Floor, units: readonly Unit[]): Work<Step[] | undefined> {
  const isFree = (cell: number): boolean => !floor.reserved.has(cell) && units.includes(floor.at(cell) ?? units[0]!);
  const rooms = units.map((unit) =>
    roomOf(unit, (place) => unit.cell === place || unit.kind.covered(place).every(isFree)),
  );
  const targets = chooseTargets(floor, rooms);
  yield EXPANSIONS_PER_UNIT * MOST_PLACES * units.length;
  if (!targets[0]) return undefined;
  const steps = yield* search(floor, rooms, targets);
  return steps ?? (units[0]!.order && (yield* search(floor, rooms, targets.slice(0, 1))));
}

function roomOf(unit: Unit, isFree: (place: number) => boolean): Room {
  const numbers = new Map([[unit.cell, 0]]);
  const steps: number[][] = [];
  for (const place of numbers.keys()) {
    const around = unit.kind.twoWaySteps(place);
    for (const to of around)
      if (!numbers.has(to) && numbers.size < MOST_PLACES && isFree(to)) numbers.set(to, numbers.size);
    steps.push(around.flatMap((to) => numbers.get(to) ?? []));
  }
  return { unit, places: [...numbers.keys()], steps };
}

/** For each unit, a place along its trail that is well past the others and clear of the earlier ones' targets, if any is. */
function chooseTargets(floor: Floor, rooms: readonly Room[]): (number | undefined)[] {
  const far = 2 * rooms.reduce((sum, { unit }) => sum + unit.kind.size, 0);
  const taken: [Unit, number][] = [];
  return rooms.map(({ unit, places }) => {
    const isClear = (place: number): boolean => taken.every(([other, at]) => !floor.overlap(unit, place, other, at));
    const target = unit.trail
      .list()
      .slice(0, far + 1)
      .findLast((place) => places.includes(place) && isClear(place));
    if (target === undefined) return undefined;
    taken.push([unit, target]);
    return places.indexOf(target);
  });
}

function* search(
  floor: Floor,
  rooms: readonly Room[],
  targets: readonly (number | undefined)[],
): Work<Step[] | undefined> {
  const distances = rooms.map(({ steps }, at) => distancesTo(targets[at], steps));
  const lineUps = [{ spots: rooms.map(() => 0), length: 0, before: -1, step: undefined as Step | undefined }];
  const leftFrom = (spots: readonly number[]): number =>
    spots.reduce((sum, spot, at) => sum + distances[at]![spot]!, 0);
  const seen = new Set([0]);
  const heap = new Heap();
  heap.push(0, 0);
  for (let tries = 0; tries < MOST_LINE_UPS && heap.size > 0; tries++) {
    const before = heap.pop();
    const { spots, length } = lineUps[before]!;
    if (leftFrom(spots) === 0) {
      const steps: Step[] = [];
      for (let at = before; at > 0; at = lineUps[at]!.before) steps.push(lineUps[at]!.step!);
      return steps.reverse();
    }
    for (const [mover, { unit, places, steps }] of rooms.entries()) {
      for (const spot of steps[spots[mover]!]!) {
        const next = spots.with(mover, spot);
        const key = next.reduce((number, digit) => number * MOST_PLACES + digit);
        const step = { unit, from: places[spots[mover]!]!, to: places[spot]! };
        const isTaken = (other: Room, at: number): boolean =>
          at !== mover && floor.overlap(unit, step.to, other.unit, other.places[spots[at]!]!);
        if (seen.has(key) || rooms.some(isTaken)) continue;
        seen.add(key);
        heap.push(lineUps.push({ spots: next, length: length + 1, before, step }) - 1, length + GREED * leftFrom(next));
      }
    }
    yield EXPANSIONS_PER_UNIT * rooms.length;
  }
  return undefined;
}

/** In steps. With no target, every place is as good. */
function distancesTo(target: number | undefined, steps: readonly number[][]): number[] {
  const distances = steps.map(() => 0);
  const queue = new Set(target === undefined ? [] : [target]);
  for (const spot of queue) {
    for (const next of steps[spot]!) {
      if (!queue.has(next)) distances[next] = distances[spot]! + 1;
      queue.add(next);
    }
  }
  return distances;
}
