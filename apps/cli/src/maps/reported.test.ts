// Each row is a fault that was met on somebody's own file, cut down to a few cells.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandsIn, expectOutcome } from '../testing/expectations.ts';
import { gridquestJsonInProcess } from '../testing/in-process.ts';
import { ROOT } from '../testing/run.ts';

const FOLDER = join(ROOT, 'fixtures/cases/reported');

describe.each(['reported.tsv', 'defaults.tsv'])('%s', (table) => {
  test.for(commandsIn(join(FOLDER, '..', table)))('%s: %s', (row) => expectOutcome(row, FOLDER));
});

test.each([
  ['solve hole-in-ground.tmj', /nothing is painted.*--empty open/],
  ['solve margin.png --to 0,0', /margin.*--empty open/],
  ['solve collision-tiles.tmx', /Took as walls: the layer "Collision".*--ignore NAME/],
  ['reach collision-tiles.tmx --budget 1', /Took as walls/],
  ['play spaces-floor.txt --moves RRDDLL', /spaces as floor/],
])('%s has its notes in JSON too', async (command, note) => {
  const { json, stderr } = await gridquestJsonInProcess(command.split(' '), { folder: FOLDER });
  expect((json.notes ?? []).map((text) => `note: ${text}\n`).join('')).toBe(stderr);
  expect(stderr).toMatch(note);
});

test.each([
  ['cells-key.json --wall 1', '--from 0,0 --to 0,2'],
  ['oblong-cells.asc', '--ignore cellsize'],
  ['tile-id.tmx', '--all-open'],
  ['terrain-letters.txt --legend m=50,f=10,g=5', '--legend "m=50,f=10,g=5,r=?"'],
  ['one-to-nine.csv --all-open', 'leave out --all-open.'],
])('the advice on %s is in flags', async (command, flags) => {
  const { json } = await gridquestJsonInProcess(['solve', ...command.split(' ')], { folder: FOLDER });
  expect(json.error.message).toContain(flags);
});
