import { describe, expect, test } from 'vitest';
import { chooseExercise } from './choose-exercise.ts';
import { checkJson, folderOf, ONE_MAZE } from './testing/run-check.ts';
import { pairs, plainly, reportOn, runnerOf, search } from './testing/students.ts';
import { readVariant } from './variant-file.ts';

const FLOORS = [
  { name: 'lava', symbol: '^', cost: 20 },
  { name: 'grass', symbol: ' ', cost: 2 },
  { name: 'swamp', symbol: '~', cost: 5 },
];
const SWAMP = { start: 'A', end: 'B', stone: 'X', floors: FLOORS, border: true, positions: 'x,y' };

async function examinerFor(settings: object, typed = {}) {
  const { flags, variant } = await readVariant({ variant: folderOf({ v: JSON.stringify(settings) })('v'), ...typed });
  return chooseExercise(flags, variant);
}

/** A student's answer to the swamp, which refuses a maze that is not in its form. */
function swampStudent(prices = {}, place = ([row, column]) => [column, row]) {
  return runnerOf((text) => {
    if (!/^X+\n(X[ABX ~^]+X\n)+X+\n$/.test(text)) throw new Error(text);
    const usual = text.replace(/./g, (symbol) => `${'SE#.RD'['ABX ~^'.indexOf(symbol)]} `).replaceAll(' \n', '\n');
    const { route, cost } = search(usual, { prices: { '.': 2, R: 5, D: 20, ...prices } });
    return route.length > 0 ? `${text}Cost: ${cost}\nPath: ${pairs(route.map(place))}` : 'No path';
  });
}

describe('other symbols and costs, a border and (x, y)', () => {
  test('pass a right program, in groups named after the floors', async () => {
    const { failedGroups, groups } = await reportOn(await examinerFor(SWAMP), swampStudent());
    expect(failedGroups).toEqual([]);
    expect(groups).toHaveLength(13);
    expect(groups.find(({ name }) => name === 'lava-price').aim).toBe('a lava costs exactly 20');
  });

  test('catch a price that is out by 1, and show it in those symbols', async () => {
    const examiner = await examinerFor(SWAMP, { group: ['swamp-price', 'lava-price'] });
    const { failedGroups, smallest } = await reportOn(examiner, swampStudent({ D: 21 }));
    expect(failedGroups).toEqual(['lava-price']);
    expect(smallest.exhibit).toMatchObject({
      fields: { maze: expect.stringMatching(/^X+\n.*\^/s) },
      linkSettings: undefined,
    });
  });

  test('tell a program that prints the row first', async () => {
    const examiner = await examinerFor(SWAMP, { group: ['directions', 'edges'] });
    expect(
      (
        await reportOn(
          examiner,
          swampStudent({}, (square) => square),
        )
      ).smallest.cause,
    ).toContain('(y, x)');
  });

  test("read the teacher's own mazes, with or without their border", async () => {
    const file = folderOf({ 'a.txt': 'XXXXX\nXA~BX\nX   X\nXXXXX\n', 'b.txt': 'A^B\n~ ~\n' });
    const { groups } = await reportOn(await examinerFor(SWAMP, { mazes: [file('.')], group: ['own'] }), swampStudent());
    expect(groups[0].cases.map(({ message }) => message)).toEqual(['Its route costs 5.', 'Its route costs 12.']);
  });
});

test('a maze with no monsters, where any route will do, passes the first route found and no false one', async () => {
  const examiner = await examinerFor({
    floors: [{ name: 'open', symbol: '.', cost: 1 }],
    route: 'any',
    routeOnly: true,
  });
  const student = (options) => runnerOf((text) => (/[RD]/.test(text) ? '' : plainly(search(text, options))));
  const right = await reportOn(examiner, student({ firstOnly: true, marks: 'kept' }));
  expect([right.failedGroups, right.groups.map(({ name }) => name).join(' ')]).toEqual([
    [],
    'basics directions edges middle-start no-path mixed large',
  ]);
  expect((await reportOn(examiner, student({ prices: { '#': 1 } }))).failedGroups).toContain('no-path');
});

test('weights share out the points, and the command that repeats a failure names the file', async () => {
  const settings = { weights: { basics: 1, 'no-path': 3, edges: 0 }, points: 20, separator: 'none' };
  const flags = ['--variant', 'private/lab.json', '--group', 'basics', '--group', 'no-path', '--group', 'edges'];
  const { json } = await checkJson(
    flags,
    ['echo', 'No path'],
    folderOf({ 'private/lab.json': `\ufeff${JSON.stringify(settings)}` })('.'),
  );
  expect(json).toMatchObject({ passed: 3, failed: 3, score: 15, maxScore: 20, smallest: { maze: 'S.\n.E\n' } });
  expect(json.smallest.repeat).toMatch(/^gridquest check --variant lab.json /);
});

test.each([
  ['{ "border": true, }', /not JSON/],
  ['{ "seed": "x" }', /no setting "seed"/],
  ['{ "build": "make" }', /no setting "build"/],
  ['{ "border": "yes" }', /false or true/],
  ['{ "stone": "S" }', /same symbol/],
  ['{ "stone": "##" }', /one character/],
  ['{ "floors": [{ "name": "a", "symbol": "a", "cost": 0 }] }', /from 1 to 1000/],
  ['{ "timeout": 0 }', /"timeout" is wrong/],
  ['{ "weights": { "basics": -1 } }', /0 or more/],
  ['{ "weights": { "bascis": 1 } }', /no group "bascis"/],
  ['{ "stone": " ", "separator": "space" }', /cannot also go between/],
  ['{ "game": "hunt", "border": true }', /no rules of the maze/],
])('%s is refused', async (text, message) => {
  const flags = text.includes('bascis') ? [] : ONE_MAZE;
  const { code, json } = await checkJson([...flags, '--variant', 'v'], ['echo'], folderOf({ v: text })('.'));
  expect([code, json.error.message]).toEqual([2, expect.stringMatching(message)]);
});
