import { describe, expect, test } from 'vitest';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { Crowd } from './index.ts';
import { at, field, pointOf, range, Stage } from './testing/stage.ts';

const TWO_DOORS = ['...#...', '.......', '...#...', '...#...', '...#...', '.......'];
const RING = ['.............', '.###########.', '.............'];

describe('an order', () => {
  test('is followed a step a tick, shown as a route, and reported once', () => {
    const stage = new Stage(['.~.', '...']);
    const unit = stage.add(at(0, 0), at(2, 0));
    expect(unit.status).toBe('moving');
    expect(stage.tick()).toEqual({ moves: [{ unit, from: at(0, 0), to: at(0, 1) }], arrived: [], stuck: [] });
    expect(unit.route).toEqual([at(0, 1), at(1, 1), at(2, 1), at(2, 0)]);
    expect(stage.settle()).toBe(4);
    expect([unit.status, unit.route, stage.arrived]).toEqual(['idle', [], [unit]]);
  });

  test('that is met already arrives in the next tick', () => {
    const stage = new Stage(field(3, 1));
    const unit = stage.add(at(1, 0), at(1, 0));
    expect(stage.tick()).toEqual({ moves: [], arrived: [unit], stuck: [] });
  });

  test('can be dropped', () => {
    const stage = new Stage(field(9, 1));
    const unit = stage.add(at(0, 0), at(8, 0));
    stage.tick();
    unit.stop();
    stage.settle();
    expect([pointOf(unit), unit.status, stage.arrived]).toEqual([at(1, 0), 'idle', []]);
  });

  test.each([undefined, 3])('may be given every tick to chase, with maxExpansions %s', (maxExpansions) => {
    const stage = new Stage(field(40, 9));
    const prey = stage.add(at(12, 0), at(39, 8), { ticksPerStep: 4 });
    const hunter = stage.add(at(0, 8));
    while (!stage.arrived.includes(hunter) && stage.ticks < 200) {
      hunter.goTo(prey, { within: 1 });
      stage.tick({ maxExpansions });
    }
    expect(stage.arrived).toContain(hunter);
    expect(stage.ticks).toBeLessThan(maxExpansions ? 200 : 25);
  });

  test('that is renewed every tick is still reported stuck', () => {
    const stage = new Stage(field(14, 1));
    const [left, right] = [stage.add(at(3, 0)), stage.add(at(8, 0))];
    for (const tick of range(700)) {
      left.goTo(at(12 + (tick % 2), 0));
      right.goTo(at(tick % 2, 0));
      stage.tick();
    }
    expect(stage.stuck).toContain(right);
  });

  test.each([
    ['goTo', 'hold'],
    ['goTo', 'yield'],
    ['gather', 'hold'],
  ])('by %s whose goal jumps far in every tick is reported stuck behind units that %s', (call, idle) => {
    const stage = new Stage(field(60, 1));
    const unit = stage.add(at(0, 0));
    for (const x of range(55)) stage.add(at(5 + x, 0), undefined, { idle });
    for (const tick of range(40)) {
      const point = at(tick % 2 ? 59 : 10, 0);
      if (call === 'goTo') unit.goTo(point);
      else stage.crowd.gather([unit], point);
      stage.tick();
    }
    expect(stage.stuck).toContain(unit);
  });

  test('whose goal jumps from side to side is not called stuck in the open', () => {
    const stage = new Stage(field(60, 1));
    const unit = stage.add(at(30, 0));
    for (const tick of range(700)) {
      unit.goTo(at(tick % 2 ? 59 : 0, 0));
      stage.tick();
    }
    expect(stage.stuck).toEqual([]);
  });

  test.each([1, 4])('whose goal jumps %i cells in every tick is helped out of a jam', (jump) => {
    const stage = new Stage(range(5).map((y) => `.....${(y === 2 ? '.' : '#').repeat(8)}`));
    const unit = stage.add(at(0, 2));
    for (const x of range(7)) stage.add(at(6 + x, 2), undefined, { idle: 'yield' });
    while (unit.x < 8 && stage.ticks < 200) {
      unit.goTo(at(12 - (stage.ticks % 2) * jump, 2));
      stage.tick();
    }
    expect(unit.x).toBe(8);
  });

  test('whose goal jumps far in every tick keeps its turn for a route', () => {
    const stage = new Stage(field(60, 20));
    const units = range(20).map((y) => stage.add(at(0, y)));
    for (const tick of range(20)) {
      for (const unit of units) unit.goTo(at(tick % 2 ? 59 : 30, unit.y));
      stage.tick({ maxExpansions: 300 });
    }
    expect(units.filter(({ x }) => x === 0)).toEqual([]);
  });

  test('to chase a unit that is just as quick is never called stuck', () => {
    const stage = new Stage(field(400, 1));
    const [prey, hunter] = [stage.add(at(9, 0), at(399, 0)), stage.add(at(0, 0))];
    while (prey.status === 'moving') {
      hunter.goTo(prey, { within: 1 });
      stage.tick();
    }
    expect([hunter.x, stage.stuck]).toEqual([390, []]);
  });

  test('with a range spreads units over the places in it', () => {
    const stage = new Stage(field(20, 9));
    const units = range(8).map((y) => stage.add(at(0, y)));
    stage.add(at(15, 4), undefined, { idle: 'hold' });
    for (const unit of units) unit.goTo(at(15, 4), { within: 1, metric: 'chebyshev' });
    stage.settle();
    expect(units.map(({ x, y }) => Math.max(Math.abs(x - 15), Math.abs(y - 4)))).toEqual(units.map(() => 1));
  });

  test('with a range goes to the nearest place again once the unit there is removed', () => {
    const stage = new Stage(field(20, 2));
    const other = stage.add(at(9, 0));
    const unit = stage.add(at(6, 0), [at(9, 0), at(19, 1)]);
    stage.tick();
    stage.crowd.remove(other);
    stage.settle();
    expect(pointOf(unit)).toEqual(at(9, 0));
  });

  test('to one cell for many units ends for each, and then they rest', () => {
    const stage = new Stage(field(15, 15));
    for (const index of range(30)) stage.add(at(index % 15, index < 15 ? 0 : 14), at(7, 7));
    stage.settle({ most: 300 });
    expect(stage.arrived).toHaveLength(30);
  });

  test('that the map bars is unreachable until a wall goes', () => {
    const stage = new Stage(['..#..']);
    const unit = stage.add(at(0, 0), at(4, 0));
    stage.settle();
    expect([unit.status, unit.route, stage.stuck]).toEqual(['unreachable', [], []]);
    stage.edit({ point: at(2, 0), cost: 1 });
    stage.settle();
    expect(stage.arrived).toEqual([unit]);
  });

  test('that has no solution is reported stuck once, and goes on when the way opens', () => {
    const stage = new Stage(['#########', '.........']);
    const units = [stage.add(at(0, 1), at(8, 1)), stage.add(at(8, 1), at(0, 1))];
    expect(stage.settle({ quiet: 300 })).toBeLessThan(10);
    expect(units.map((unit) => unit.status)).toEqual(['stuck', 'stuck']);
    expect(stage.stuck).toHaveLength(2);
    stage.edit({ point: at(4, 0), cost: 1 });
    stage.settle({ quiet: 20 });
    expect(units.map(pointOf)).toEqual([at(8, 1), at(0, 1)]);
  });
});

describe('an idle unit', () => {
  const passBy = (idle) => {
    const stage = new Stage(['###.###', '.......']);
    const [mover, other] = [stage.add(at(0, 1), at(6, 1)), stage.add(at(3, 1), undefined, { idle })];
    stage.settle();
    return { stage, mover, other };
  };

  test('steps aside and goes back', () => {
    const { stage, mover, other } = passBy(undefined);
    expect([stage.arrived, pointOf(other)]).toEqual([[mover], at(3, 1)]);
  });

  test('that yields stays where it stepped', () => {
    const { stage, mover, other } = passBy('yield');
    expect([stage.arrived, pointOf(other)]).toEqual([[mover], at(3, 0)]);
  });

  test('that holds leaves others stuck until it is removed', () => {
    const { stage, mover, other } = passBy('hold');
    expect([stage.stuck, pointOf(mover), pointOf(other)]).toEqual([[mover], at(2, 1), at(3, 1)]);
    stage.crowd.remove(other);
    stage.tick();
    expect([mover.status, pointOf(mover)]).toEqual(['moving', at(3, 1)]);
  });

  test('that holds is gone round by the cheapest way, also when it begins to hold later', () => {
    const stage = new Stage(TWO_DOORS);
    const mover = stage.add(at(0, 1), at(6, 1));
    stage.tick();
    stage.add(at(3, 1), undefined, { idle: 'hold' });
    expect(stage.settle()).toBe(14);
    expect([stage.arrived, stage.stuck]).toEqual([[mover], []]);
  });

  test('is not pushed over a cliff that it could not get back from', () => {
    const stage = new Stage(['##.##', '.....'], { steps: [{ from: at(2, 0), to: at(2, 1), extra: WALL }] });
    const [mover, other] = [stage.add(at(0, 1), at(4, 1)), stage.add(at(2, 1))];
    stage.settle();
    expect([mover.status, other.y]).toEqual(['stuck', 1]);
  });

  test('that cannot be moved is gone round', () => {
    const stage = new Stage(TWO_DOORS.with(1, '...~...'));
    const boats = stage.kind({ costOf: (cost) => (cost === 5 ? 1 : WALL) });
    stage.add(at(3, 1), undefined, { finder: boats });
    const mover = stage.add(at(0, 1), at(6, 1));
    stage.settle();
    expect([stage.arrived, stage.stuck]).toEqual([[mover], []]);
  });
});

describe('speed and priority', () => {
  test('a unit waits ticksPerStep between steps, and the game may change that', () => {
    const stage = new Stage(field(9, 1));
    const unit = stage.add(at(0, 0), at(8, 0), { ticksPerStep: 3 });
    const walk = (ticks) => range(ticks).map(() => stage.tick().moves.length);
    expect(walk(5)).toEqual([1, 0, 0, 1, 0]);
    unit.ticksPerStep = 1;
    expect(walk(3)).toEqual([1, 1, 1]);
  });

  test('a quick unit overtakes a slow one', () => {
    const stage = new Stage(field(30, 3));
    stage.add(at(2, 1), at(28, 1), { ticksPerStep: 4 });
    const quick = stage.add(at(0, 1), at(29, 1));
    while (quick.status === 'moving') stage.tick();
    expect(stage.ticks).toBeLessThanOrEqual(33);
  });

  test.each([0, 1])('the unit with the higher priority keeps to its line (%i)', (winner) => {
    const stage = new Stage(field(9, 3));
    const units = [stage.add(at(0, 1), at(8, 1)), stage.add(at(8, 1), at(0, 1))];
    units[winner].priority = 1;
    while (stage.arrived.length === 0) stage.tick();
    expect([stage.ticks, stage.arrived]).toEqual([8, [units[winner]]]);
  });

  test('units of two speeds pass in a corridor with one bay', () => {
    const stage = new Stage(['#####.#####', '...........']);
    for (const x of [0, 1]) stage.add(at(x, 1), at(9 + x, 1), { ticksPerStep: 1 + 2 * x });
    for (const x of [0, 1]) stage.add(at(9 + x, 1), at(x, 1), { ticksPerStep: 3 - x });
    stage.settle();
    expect([stage.arrived.length, stage.stuck]).toEqual([4, []]);
  });

  test('a unit is reported stuck if the one that is making way for it all but stops', () => {
    const stage = new Stage(['#####.#####', '...........']);
    const [unit, other] = [stage.add(at(6, 1), at(10, 1), { priority: 1 }), stage.add(at(9, 1), at(0, 1))];
    for (const _ of range(7)) stage.tick();
    other.ticksPerStep = 1e9;
    while (unit.status === 'moving' && stage.ticks < 10_000) stage.tick();
    expect(unit.status).toBe('stuck');
  });

  test('slow units that trade places through a gate are not called stuck', () => {
    const stage = new Stage(range(5).map((y) => `....${y === 2 ? '.' : '#'}....`));
    for (const y of range(5)) for (const x of [0, 1, 7, 8]) stage.add(at(x, y), at(8 - x, y), { ticksPerStep: 15 });
    stage.settle({ quiet: 20 });
    expect([stage.arrived.length, stage.stuck]).toEqual([20, []]);
  });

  test('a long queue is not called stuck', () => {
    const stage = new Stage(range(15).map((y) => `${'.'.repeat(10)}${y === 7 ? '.' : '#'}${'.'.repeat(10)}`));
    for (const index of range(135)) {
      const [x, y] = [index % 9, Math.floor(index / 9)];
      stage.add(at(x, y), at(20 - x, y), { idle: 'yield' });
    }
    expect(stage.settle()).toBeGreaterThan(135);
    expect([stage.arrived.length, stage.stuck]).toEqual([135, []]);
  });
});

describe('oncoming traffic', () => {
  test('is avoided in a passage', () => {
    const stage = new Stage(RING);
    stage.add(at(12, 0), at(0, 0));
    stage.add(at(0, 0), at(12, 0));
    expect(stage.settle()).toBe(16);
  });

  test('is forgotten with its unit, though the passage was widened meanwhile', () => {
    const stage = new Stage(RING);
    const setMiddle = (cost) => range(11).map((x) => stage.edit({ point: at(1 + x, 1), cost }));
    const gone = stage.add(at(0, 0), at(12, 0));
    stage.tick();
    setMiddle(1);
    stage.tick();
    stage.crowd.remove(gone);
    setMiddle(WALL);
    stage.add(at(12, 0), at(0, 0));
    expect(stage.settle()).toBe(2 + 12);
  });

  test('that will be long gone does not change a route', () => {
    const stage = new Stage(RING.map((row, y) => `${(y === 0 ? '.' : '#').repeat(30)}${row}`));
    stage.add(at(41, 0), at(30, 2));
    const late = stage.add(at(0, 0), at(42, 0));
    expect(stage.settle()).toBe(42);
    expect(stage.arrived).toContain(late);
  });
});

describe('a large unit', () => {
  test.each([2, 3, 4])('of size %i gets through a block of idle units, which go back', (size) => {
    const stage = new Stage(field(24, 14));
    const large = stage.add(at(0, 5), at(20, 5), { finder: stage.kind({ size }) });
    const homes = range(36).map((index) => at(8 + (index % 6), 3 + Math.floor(index / 6)));
    const idle = homes.map((home) => stage.add(home));
    expect(stage.settle()).toBeLessThan(30);
    expect([stage.arrived, idle.map(pointOf)]).toEqual([[large], homes]);
    expect(stage.crowd.unitAt(at(19 + size, 4 + size))).toBe(large);
  });

  test.each([2, 3])('of size %i passes another in the open, and stands aside for a small one', (size) => {
    const stage = new Stage(field(24, 9), { unit: { size } });
    stage.add(at(0, 3), at(20, 3));
    stage.add(at(20, 3), at(0, 3));
    expect(stage.settle()).toBeLessThan(30);
    stage.add(at(12, 4), at(23, 4), { finder: stage.kind({}) });
    stage.settle();
    expect([stage.arrived.length, stage.stuck]).toEqual([3, []]);
  });

  test.each([
    ['another', { size: 2 }, at(0, 2)],
    ['a small unit', {}, at(0, 2)],
    ['an idle one', { size: 2 }, undefined],
  ])('passes %s in a passage with one bay', (_, kind, goal) => {
    const stage = new Stage(['#######..#######', '#######..#######', ...field(16, 2)]);
    const large = stage.add(at(0, 2), at(14, 2), { finder: stage.kind({ size: 2 }) });
    const other = stage.add(at(goal ? 14 : 10, 2), goal, { finder: stage.kind(kind) });
    stage.settle();
    expect([pointOf(large), pointOf(other), stage.stuck]).toEqual([at(14, 2), goal ?? at(10, 2), []]);
  });

  test('is reported stuck, and comes to rest, where there is no bay', () => {
    const stage = new Stage(field(16, 2), { unit: { size: 2 } });
    const units = [stage.add(at(0, 0), at(14, 0)), stage.add(at(14, 0), at(0, 0))];
    stage.settle({ quiet: 300 });
    expect(units.map((unit) => unit.status)).toEqual(['stuck', 'stuck']);
  });
});

describe('gathering', () => {
  test.each(['return', 'yield', 'hold'])('packs units that %s round the point, on its side of a wall', (idle) => {
    const stage = new Stage(range(13).map((y) => `${'.'.repeat(9)}${y === 12 ? '.' : '#'}${'.'.repeat(9)}`));
    const units = range(25).map((index) => stage.add(at(index % 5, Math.floor(index / 5)), undefined, { idle }));
    stage.crowd.gather(units, at(10, 4));
    stage.settle();
    expect([stage.arrived.length, stage.stuck]).toEqual([25, []]);
    expect(units.filter(({ x, y }) => x >= 10 && x - 10 + Math.abs(y - 4) <= 4)).toHaveLength(25);
  });

  test('takes units of several kinds, and leaves out one that cannot get there', () => {
    const stage = new Stage(
      field(22, 12)
        .with(0, `.#${'.'.repeat(20)}`)
        .with(1, `##${'.'.repeat(20)}`),
    );
    const kinds = [{}, { finder: stage.kind({ diagonals: 'no-walls' }), ticksPerStep: 2 }];
    const units = range(20).map((index) => stage.add(at(index % 4, 3 + (index >> 2)), undefined, kinds[index % 2]));
    const large = stage.add(at(0, 9), undefined, { finder: stage.kind({ size: 2 }) });
    const shutIn = stage.add(at(0, 0));
    stage.crowd.gather(stage.crowd.units, at(15, 6));
    stage.settle();
    expect([stage.arrived.length, shutIn.status, pointOf(large)]).toEqual([21, 'unreachable', at(15, 6)]);
    expect(Math.max(...units.map(({ x, y }) => Math.hypot(x - 15, y - 6)))).toBeLessThan(4.5);
  });

  test('gives another place to a unit whose own is walled up', () => {
    const stage = new Stage(field(14, 7));
    const units = range(5).map((y) => stage.add(at(0, y)));
    stage.crowd.gather(units, at(10, 3));
    stage.tick();
    stage.edit({ point: at(11, 3), cost: WALL });
    stage.settle();
    expect(stage.arrived).toHaveLength(5);
    expect(Math.max(...units.map(({ x, y }) => Math.abs(x - 10) + Math.abs(y - 3)))).toBe(2);
  });

  test('packs as tightly when the way to the point opens later', () => {
    const stage = new Stage(range(20).map(() => `${'.'.repeat(10)}#${'.'.repeat(19)}`));
    const units = range(40).map((index) => stage.add(at(index % 2, index >> 1)));
    stage.crowd.gather(units, at(22, 10));
    stage.settle();
    stage.edit({ point: at(10, 10), cost: 1 });
    stage.settle();
    expect(stage.arrived).toHaveLength(40);
    expect(Math.max(...units.map(({ x, y }) => Math.abs(x - 22) + Math.abs(y - 10)))).toBe(4);
  });

  test('comes to rest when it is ordered again in every tick', () => {
    const stage = new Stage(field(14, 7));
    const units = range(7).map((y) => stage.add(at(0, y)));
    const moves = range(40).map(() => {
      stage.crowd.gather(units, at(10, 3));
      return stage.tick().moves;
    });
    expect(moves.slice(25).flat()).toEqual([]);
    expect(Math.max(...units.map(({ x, y }) => Math.abs(x - 10) + Math.abs(y - 3)))).toBe(2);
  });

  test('leaves room for another group that is on its way to the same point', () => {
    const stage = new Stage(field(21, 11));
    for (const x of [0, 20])
      stage.crowd.gather(
        range(11).map((y) => stage.add(at(x, y))),
        at(10, 5),
      );
    expect(stage.settle()).toBeLessThan(40);
    expect([stage.arrived.length, stage.stuck]).toEqual([22, []]);
  });
});

test('maxExpansions bounds the searches of a tick, and every unit gets its turn', () => {
  const rows = range(40).map((y) => range(40).map((x) => 1 + ((x * 7 + y * y) % 9)));
  const stage = new Stage(rows);
  for (const y of range(20)) stage.add(at(0, 2 * y), at(39, 39 - 2 * y));
  expect(stage.tick({ maxExpansions: 0 }).moves).toEqual([]);
  while (stage.arrived.length < 20 && stage.ticks < 1000) {
    const before = stage.finder.expansions;
    stage.tick({ maxExpansions: 200 });
    expect(stage.finder.expansions - before).toBeLessThanOrEqual(200);
  }
  expect([stage.arrived.length, stage.stuck]).toEqual([20, []]);
  expect(stage.finder.expansions).toBeGreaterThan(20 * 400);
});

test.each([
  ['opens', WALL, 1],
  ['shuts', 1, WALL],
])('a large crowd changes its routes in the tick when a door %s', (_, before, after) => {
  const door = at(64, 96);
  const grid = Grid.from(128, 128, (x, y) => (x === 64 && y > 0 ? WALL : 1 + ((x * 7 + y * y) % 3)));
  grid.setCost(door, before);
  const crowd = new Crowd(new Pathfinder(grid));
  for (const index of range(100)) {
    const [x, y] = [3 * (index % 10), 80 + 3 * Math.floor(index / 10)];
    crowd.add(at(x, y)).goTo(at(127 - x, y));
  }
  const throughDoor = () => {
    crowd.tick();
    return crowd.units.filter(({ route }) => route.some(({ x, y }) => x === door.x && y === door.y)).length;
  };
  expect(throughDoor()).toBe(before === WALL ? 0 : 100);
  grid.setCost(door, after);
  expect(throughDoor()).toBe(after === WALL ? 0 : 100);
});

test.each([
  ['every route that an edit makes a little dearer', 100, 1, 9],
  ['up to 32 routes that an edit makes a little cheaper', 30, 9, 1],
])('a large crowd changes at once %s', (_, count, before, after) => {
  const doors = [at(100, 60), at(100, 62)];
  const grid = Grid.from(200, 200, (x, y) => (x === 100 ? WALL : 1 + ((x * 7 + y * y) % 3)));
  grid.setCost(doors[0], before);
  grid.setCost(doors[1], 5);
  const crowd = new Crowd(new Pathfinder(grid));
  const units = range(count).map((index) => crowd.add(at(3 * (index % 10), 3 * Math.floor(index / 10))));
  for (const unit of units) unit.goTo(at(199 - unit.x, 199 - unit.y));
  for (const index of range(20)) crowd.add(at(3 * index, 190)).goTo(at(3 * index, 195));
  crowd.tick();
  grid.setCost(doors[0], after);
  crowd.tick();
  const dearer = ({ route }) => crowd.finder.costAlong(route) > crowd.finder.find(route[0], route.at(-1)).cost;
  expect(units.filter(dearer).length).toBe(0);
});

test('the list of units cannot be changed from outside', () => {
  const stage = new Stage(field(2, 1));
  const unit = stage.add(at(0, 0));
  expect(() => stage.crowd.units.pop()).toThrow(TypeError);
  expect(stage.crowd.units).toEqual([unit]);
});

describe('bad input', () => {
  const setUp = () => {
    const stage = new Stage(['....#', '.....', '.....']);
    const gone = stage.add(at(4, 2));
    stage.crowd.remove(gone);
    const stranger = new Crowd(stage.finder).add(at(0, 0));
    return { stage, crowd: stage.crowd, unit: stage.add(at(1, 1), at(4, 1)), gone, stranger };
  };

  test.each([
    ['invalid-argument', /needs a Pathfinder/, ({ stage }) => new Crowd(stage.finder.grid)],
    ['invalid-argument', /no option "sed"/, ({ stage }) => new Crowd(stage.finder, { sed: 1 })],
    ['invalid-argument', /A seed is/, ({ stage }) => new Crowd(stage.finder, { seed: null })],
    ['invalid-argument', /would overlap/, ({ crowd }) => crowd.add(at(1, 1))],
    [
      'invalid-argument',
      /would overlap/,
      ({ crowd, stage }) => crowd.add(at(0, 0), { finder: stage.kind({ size: 2 }) }),
    ],
    ['on-wall', /cannot stand/, ({ crowd }) => crowd.add(at(4, 0))],
    ['on-wall', /cannot stand/, ({ crowd, stage }) => crowd.add(at(3, 2), { finder: stage.kind({ size: 2 }) })],
    ['off-grid', /off the grid/, ({ crowd }) => crowd.add(at(5, 0))],
    [
      'invalid-argument',
      /another grid/,
      ({ crowd }) => crowd.add(at(0, 0), { finder: new Pathfinder(new Grid(5, 3)) }),
    ],
    ['invalid-argument', /ticksPerStep/, ({ crowd }) => crowd.add(at(0, 0), { ticksPerStep: 0 })],
    ['invalid-argument', /priority/, ({ crowd }) => crowd.add(at(0, 0), { priority: Number.NaN })],
    ['invalid-argument', /return, yield, hold/, ({ crowd }) => crowd.add(at(0, 0), { idle: 'stay' })],
    ['invalid-argument', /ticksPerStep/, ({ unit }) => Object.assign(unit, { ticksPerStep: 1.5 })],
    ['off-grid', /The goal/, ({ unit }) => unit.goTo([at(0, 0), at(9, 9)])],
    ['invalid-argument', /within/, ({ unit }) => unit.goTo(at(0, 0), { within: -1 })],
    ['invalid-argument', /no option "closest"/, ({ unit }) => unit.goTo(at(0, 0), { closest: true })],
    ['invalid-argument', /removed/, ({ gone }) => gone.goTo(at(0, 0))],
    ['invalid-argument', /not in this crowd/, ({ crowd, gone }) => crowd.remove(gone)],
    ['invalid-argument', /unitAt/, ({ crowd }) => crowd.remove(at(1, 1))],
    ['invalid-argument', /not in this crowd/, ({ crowd, unit, stranger }) => crowd.gather([unit, stranger], at(0, 0))],
    ['invalid-argument', /array of units/, ({ crowd, unit }) => crowd.gather(unit, at(0, 0))],
    ['off-grid', /off the grid/, ({ crowd, unit }) => crowd.gather([unit], at(-1, 0))],
    ['off-grid', /off the grid/, ({ crowd }) => crowd.unitAt(at(0, 3))],
    ['invalid-argument', /maxExpansions/, ({ crowd }) => crowd.tick({ maxExpansions: -1 })],
  ])('throws %s, %s, and changes nothing', (code, message, call) => {
    const parts = setUp();
    expect(() => call(parts)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
    expect(parts.stage.settle()).toBe(3);
    expect(parts.crowd.units.map(pointOf)).toEqual([at(4, 1)]);
  });
});
