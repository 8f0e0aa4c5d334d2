import { truncateSync } from 'node:fs';
import { MAX_TEXT_LENGTH } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { gridquestJson, scratch } from './testing/run.ts';

test('a 4096 × 4096 maze is solved within 1 GB', async () => {
  const row = (y: number) => (y % 2 === 0 ? '. R . . ' : '. . D # ').repeat(1024);
  const board = Array.from({ length: 4096 }, (_, y) => row(y).trimEnd()).join('\n');
  const maze = scratch()('huge.txt', `S${board.slice(1, -1)}E\n`);
  const node = [
    '--import',
    'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))',
  ];
  const { code, json, stderr } = await gridquestJson(['solve', maze], { node });
  expect([code, json.path.at(-1)]).toEqual([0, { x: 4095, y: 4095 }]);
  expect(Number(stderr) * 1024).toBeLessThan(1e9);
});

test('--json --paths prints more than the heap could hold', async () => {
  const file = scratch();
  const args = ['batch', file('line.csv', `${Array(1000).fill(2)}\n`.repeat(2)), '-', '--paths', '--prepare', 'never'];
  const { code, json } = await gridquestJson(args, {
    input: `from_row,from_col,to_row,to_col,expected\n${'0,0,0,999,1998\n'.repeat(2000)}`,
    node: ['--max-old-space-size=48'],
  });
  expect([code, json.checked, json.results.length, json.results[1999].path.length]).toEqual([0, 2000, 2000, 1000]);
});

test('input past the limit is refused: a file by its size, and a device or a pipe as it comes', async () => {
  const huge = scratch()('huge.txt', '');
  truncateSync(huge, MAX_TEXT_LENGTH + 1);
  const outcomes = [
    await gridquestJson(['solve', huge]),
    await gridquestJson(['solve', '/dev/zero']),
    await gridquestJson(['solve', '-'], { input: Buffer.alloc(MAX_TEXT_LENGTH + 1, '.') }),
  ];
  for (const { code, json } of outcomes) {
    expect([code, json.error.code]).toEqual([2, 'too-large']);
    expect(json.error.message).toContain('150,000,000 bytes');
  }
});
