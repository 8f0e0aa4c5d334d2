import { expect, test } from 'vitest';
import { World } from '../../path/testing/world.ts';
import { checkPlan, checkTick, refereed } from './referee.ts';

const ROWS = [
  [1, 1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1, 1],
  [1, 1, 1, 1, 5, 1],
  [1, 1, 1, 1, Infinity, 1],
];
/** `'00 10'` is (0, 0) and then (1, 0). */
const points = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
const turn = (ground, text) => ({ ground, from: points(text)[0], to: points(text).at(-1) });
const link = (text, extra) => ({ from: points(text)[0], to: points(text)[1], extra });

const plain = new World(ROWS);
const eightWay = new World(ROWS, { diagonals: 'no-walls' });
const wrapped = new World(ROWS, { diagonals: 'always' }, { wrap: 'both' });
const hexes = new World(ROWS, {}, { hex: 'odd-r' });
const large = new World(ROWS, { size: 2 });
const linked = new World(ROWS, {}, {}, [link('00 52', 0), link('52 00', 0), link('10 20', Infinity)]);

test.each([
  ['a queue', plain, ['00 10', '10 20', '22']],
  ['a ring that turns', plain, ['00 10', '10 11', '11 01', '01 00']],
  ['diagonals side by side', eightWay, ['00 11', '10 21']],
  ['a step across the edge', wrapped, ['00 53', '10 00']],
  ['three hexes that turn', hexes, ['00 10', '10 01', '01 00']],
  ['large units in a queue', large, ['00 10', '20 30']],
  ['a link', linked, ['00 52', '20 10']],
  ['a step off a wall', plain, ['43 53']],
])('a tick may hold %s', (_, ground, turns) => {
  expect(() => checkTick(turns.map((text) => turn(ground, text)))).not.toThrow();
});

test.each([
  ['may not step', plain, ['00 11']],
  ['may not step', plain, ['33 43']],
  ['may not step', linked, ['10 20']],
  ['both cover', plain, ['00 10', '10']],
  ['both cover', large, ['00 10', '21']],
  ['swap', plain, ['00 10', '10 00']],
  ['swap', linked, ['00 52', '52 00']],
  ['swap', hexes, ['10 01', '01 10']],
  ['cross', eightWay, ['00 11', '10 01']],
  ['cross', eightWay, ['00 11', '01 10']],
  ['cross', wrapped, ['00 53', '50 03']],
  ['hangs off', large, ['50']],
])('a tick is refused where a unit or two "%s"', (fault, ground, turns) => {
  expect(() => checkTick(turns.map((text) => turn(ground, text)))).toThrow(fault);
});

test('units of two sizes are held apart', () => {
  expect(() => checkTick([turn(large, '00'), turn(plain, '21 11')])).toThrow('both cover (1, 1)');
});

test('a plan pays for waits until each unit arrives for good, and then the unit stays in the way', () => {
  const check = (texts, cost) => {
    const paths = texts.map(points);
    const trips = paths.map((path) => ({ from: path[0], to: path.at(-1) }));
    return () => checkPlan(plain, trips, { paths, cost });
  };
  expect(check(['32 42 42 52 52', '00 00 10 00'], 14)).not.toThrow();
  expect(check(['32 42 42 52'], 7)).toThrow('costs 11');
  expect(check(['10', '30 20 10 00'], 3)).toThrow('In tick 2');
  expect(check(['10', '10'], 0)).toThrow('In tick 0');
  expect(() => checkPlan(plain, [link('00 20')], { paths: [points('00 10')], cost: 1 })).toThrow('does not go');
});

test('a live crowd must list its moves, and keep to its speeds', () => {
  const play = (ticksPerStep, list) => {
    const unit = { x: 0, y: 0, ticksPerStep };
    const step = () => ({ moves: list({ unit, from: { x: unit.x, y: 0 }, to: { x: ++unit.x, y: 0 } }) });
    const tick = refereed({ units: [unit], tick: step }, () => plain);
    return () => [tick(), tick()];
  };
  expect(play(1, (move) => [move])).not.toThrow();
  expect(play(2, (move) => [move])).toThrow('too soon');
  expect(play(1, () => [])).toThrow('leaves out');
  expect(play(1, (move) => [move, move])).toThrow('2 are listed');
});
