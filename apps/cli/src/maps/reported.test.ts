// Each row is a fault that was met on somebody's own file, cut down to a few cells.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { gridquestJsonInProcess } from '../testing/in-process.ts';
import { ROOT } from '../testing/run.ts';

const FOLDER = 'fixtures/cases/reported';

const rows = readFileSync(join(ROOT, `${FOLDER}.tsv`), 'utf8')
  .trimEnd()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test.for(rows)('%s: %s', async ([command, expected], { expect }) => {
  const { code, json, stderr } = await gridquestJsonInProcess(command.split(' '), join(ROOT, FOLDER));
  const [, kind, value] = /^(\S+) (.*)$/.exec(expected)!;
  if (kind === 'cost') expect({ code, ...json }).toMatchObject({ code: 0, cost: Number(value) });
  else if (kind === 'says') expect(stderr + (json.error?.message ?? '')).toContain(value);
  else if (kind === 'verdict') expect(value.split(' or ')).toContain(json.results[0].verdict);
  else expect([expected, code, json.status]).toEqual(['no path', 1, 'unreachable']);
});
