import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandsIn, expectOutcome } from './testing/expectations.ts';
import { gridquest, gridquestJson, scratch } from './testing/run.ts';

const data = process.env.GRIDQUEST_PUBLIC_DATA;
if (!data) throw new Error('Set GRIDQUEST_PUBLIC_DATA to the folder that holds movingai/ and tiled/.');

function filesIn(folder: string, name: RegExp): string[] {
  const files = readdirSync(join(data, folder), { recursive: true }).filter((file) => name.test(file));
  if (files.length === 0) throw new Error(`No files like ${name} are in ${join(data, folder)}.`);
  return files.map((file) => join(folder, file));
}

test.each(filesIn('movingai', /\.scen$/))('every length in %s matches', async (name) => {
  const scenario = join(data, name);
  const queries = readFileSync(scenario, 'utf8').match(/^\d/gm)!.length;
  const { code, stdout } = await gridquest(['batch', scenario.replace(/\.scen$/, ''), scenario]);
  expect([code, stdout.match(/,yes$/gm)?.length]).toEqual([0, queries]);
});

test.each(filesIn('tiled', /(\.tm[xj]|map\.json)$/))(
  '%s opens, and reads back the same after converting',
  async (name) => {
    const { code, json, stdout } = await gridquestJson(['convert', join(data, name), '--all-open']);
    expect([code, json.error]).toEqual([0, undefined]);
    expect((await gridquestJson(['convert', scratch()('rows.json', stdout)])).json).toEqual(json);
  },
);

test.each(['map.json', 'map.tmx'])("the tutorial level's walls and costs both count in %s", async (name) => {
  const level = ['solve', join(data, 'tiled/easystar-costs', name), '--from', '1,1'];
  expect((await gridquestJson([...level, '--to', '18,18'])).json.cost).toBe(35);
  expect((await gridquestJson([...level, '--to', '3,11'])).json.cost).toBe(19);
});

test.for(commandsIn(join(data, 'found/files.tsv')))('%s: %s', (row) => expectOutcome(row, join(data, 'found')));
