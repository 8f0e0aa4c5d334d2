import { truncateSync } from 'node:fs';
import { MAX_TEXT_LENGTH } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { gridquest, gridquestJson, scratch } from '../testing/run.ts';

test.each([
  ['no-such-file.txt', /no-such-file\.txt: there is no such file/],
  ['examples', /it is a folder/],
])('%s is an unreadable file', async (path, message) => {
  const { code, json } = await gridquestJson(['solve', path]);
  expect([code, json.error]).toEqual([2, { code: 'unreadable-file', message: expect.stringMatching(message) }]);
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
    for (const { stdout, stderr } of await Promise.all([gridquest(args), gridquest([...args, '--json'])])) {
      expect(stdout + stderr).not.toBe('');
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  }
});
