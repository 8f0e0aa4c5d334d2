import { expect, test } from 'vitest';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, scratch } from '../testing/run.ts';

test.each([
  ['no-such-file.txt', /no-such-file\.txt: there is no such file/],
  ['examples', /it is a folder/],
])('%s is an unreadable file', async (path, message) => {
  const { code, json } = await gridquestJsonInProcess(['solve', path]);
  expect([code, json.error]).toEqual([2, { code: 'unreadable-file', message: expect.stringMatching(message) }]);
});

test('standard input is read only once', async () => {
  const { code, stderr } = await gridquest(['batch', '-', '-'], { input: 'S E' });
  expect([code, stderr]).toEqual([2, expect.stringContaining('only once')]);
});

test('control codes in a file, a name or an argument never reach the terminal', async () => {
  const file = scratch();
  const codes = '\x1b]0;title\x07\x9b2J\u202e';
  const maze = file('maze.txt', 'S . E');
  for (const args of [
    ['solve', file('bad.txt', `S . .\n. ${codes} .\n. . E`)],
    ['solve', file(codes)],
    ['solve', maze, `--${codes}`],
    ['solve', maze, '--legend', `${codes}=wall`],
    ['grade', maze, file(`${codes}.txt`, `${codes} RR`)],
    ['play', maze, '--moves', codes],
  ]) {
    for (const { stdout, stderr } of await Promise.all([
      gridquestInProcess(args),
      gridquestInProcess([...args, '--json']),
    ])) {
      expect(stdout + stderr).not.toBe('');
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  }
});
