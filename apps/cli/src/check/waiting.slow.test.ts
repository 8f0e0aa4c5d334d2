import { expect, test } from 'vitest';
import { checkJson, folderOf, NODE, ONE_MAZE, RIGHT_SH, verdicts } from './testing/run-check.ts';

const asks = "process.stdout.write('Maze file: '); require('readline').createInterface({ input: process.stdin })";

test.each([
  ['timeout', 'setInterval(() => {}, 1000)', '0.3'],
  ['waiting', asks, '60'],
])('the verdict is %s for %s', async (verdict, script, timeout) => {
  const { code, json } = await checkJson([...ONE_MAZE, '--timeout', timeout], [NODE, '-e', script, '{}']);
  expect([code, json.failed, json.smallest]).toMatchObject([1, 1, { verdict, maze: 'S R E\n', par: 10 }]);
});

test('a time-out is run again before it costs marks', async () => {
  const slowOnce = `[ -e tried ] || { touch tried; exec sleep 60; }; ${RIGHT_SH}`;
  const flags = [...ONE_MAZE, '--isolation', 'none', '--submissions', 'in', '--timeout', '1'];
  const { json } = await checkJson(flags, ['sh', 'main.sh', '{}'], folderOf({ 'in/ann/main.sh': slowOnce })('.'));
  expect(verdicts(json)).toEqual({ ann: 'passed' });
});
