// Scenes that simpler methods never finish. Each gives a stage, and where every unit must be at the end.
import { at, field, pointOf, range, Stage } from './stage.ts';

function withTrips(stage, trips) {
  for (const [from, to] of trips) stage.add(from, to);
  return { stage, ends: trips.map(([from, to]) => to ?? from) };
}

/** Each unit of a block goes to the same place in the other block, or to its mirror image. */
function gate(options, isMirrored = false) {
  const drawing = range(11).map((y) => `${'.'.repeat(10)}${y === 5 ? '.' : '#'}${'.'.repeat(10)}`);
  const pairs = range(20).map((index) => {
    const [x, y] = [index % 4, 3 + Math.floor(index / 4)];
    return [at(x, y), at(isMirrored ? 20 - x : 17 + x, y)];
  });
  return withTrips(new Stage(drawing, options), [...pairs, ...pairs.map(([left, right]) => [right, left])]);
}

function corridor(options, isMirrored = false) {
  const pairs = range(3).map((x) => [at(x, 1), at(isMirrored ? 20 - x : 18 + x, 1)]);
  const stage = new Stage([`${'#'.repeat(10)}.${'#'.repeat(10)}`, '.'.repeat(21)], options);
  return withTrips(stage, [...pairs, ...pairs.map(([left, right]) => [right, left])]);
}

/** The dead end runs from x = 5 to 12. */
function deadEnd(options, trip, firstIdle) {
  const drawing = range(5).map((y) => `.....${(y === 2 ? '.' : '#').repeat(8)}`);
  return withTrips(new Stage(drawing, options), [trip, ...range(5).map((index) => [at(firstIdle + index, 2)])]);
}

function gathering(options) {
  const stage = new Stage(field(48, 40), options);
  const units = range(200).map((index) => stage.add(at(index % 10, 10 + Math.floor(index / 10))));
  stage.crowd.gather(units, at(30, 20));
  return { stage, ends: undefined };
}

/** `most` is a third more than the ticks that a rough trial of the same methods took. */
export const SCENES = {
  'two blocks trade places through a gate': { most: 104, setUp: (seed) => gate({ seed }) },
  'the same, mirrored': { most: 104, setUp: (seed) => gate({ seed }, true) },
  'the same, eight-way': { most: 120, setUp: (seed) => gate({ seed, unit: { diagonals: 'no-walls' } }, true) },
  'the same, on hexes': { most: 92, setUp: (seed) => gate({ seed, shape: { hex: 'odd-r' } }, true) },
  'three pass three in a corridor with one bay': { most: 153, setUp: (seed) => corridor({ seed }) },
  'three pass three, and end in the other order': { most: 153, setUp: (seed) => corridor({ seed }, true) },
  'one enters a dead end past five': { most: 142, setUp: (seed) => deadEnd({ seed }, [at(0, 2), at(12, 2)], 7) },
  'one leaves a dead end past five': { most: 22, setUp: (seed) => deadEnd({ seed }, [at(12, 2), at(0, 2)], 7) },
  '200 gather at one cell': { most: 68, setUp: (seed) => gathering({ seed }) },
};

/** The tick of a scene's last move. It throws unless every order has ended in one arrival, with every unit in place. */
export function play({ stage, ends }) {
  const ordered = stage.crowd.units.filter((unit) => unit.status === 'moving');
  const ticks = stage.settle({ quiet: 4 });
  const isInPlace = !ends || JSON.stringify(stage.crowd.units.map(pointOf)) === JSON.stringify(ends);
  const hasArrived = stage.arrived.length === ordered.length && ordered.every((unit) => unit.status === 'idle');
  if (!isInPlace || !hasArrived || stage.stuck.length > 0) {
    throw new Error(`${stage.arrived.length} arrived and ${stage.stuck.length} were stuck:\n${stage.draw()}`);
  }
  return ticks;
}
