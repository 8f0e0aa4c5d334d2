import { dailyCave, formatCave, generateCave } from '@gridquest/core/hunt';
import { dailyMaze, formatMaze, generateMaze } from '@gridquest/core/maze';
import { describe, expect, test } from 'vitest';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, gridquestJson } from '../testing/run.ts';

const generated = async (line: string) => (await gridquestInProcess(['generate', ...line.split(' ')])).stdout;

describe('generate', () => {
  test('every option reaches the generator', async () => {
    const options = { height: 9, width: 13, seed: 7, difficulty: 'hard' } as const;
    const flags = '--height 9 --width 13 --seed 7 --difficulty hard';
    const maze = generateMaze({ ...options, style: 'rooms' });
    expect(await generated(`${flags} --style rooms`)).toBe(formatMaze(maze));
    expect(await generated(`${flags} --style rooms --packed`)).toBe(`${maze.rows.join('\n')}\n`);
    expect(await generated(`cave ${flags}`)).toBe(formatCave(generateCave(options)));
    expect(await generated('--daily 2027-01-01')).toBe(formatMaze(dailyMaze('2027-01-01')));
    expect(await generated('cave --daily 2027-01-01')).toBe(formatCave(dailyCave('2027-01-01')));
  });

  test('the seed that it picks makes the puzzle again', async () => {
    const { stdout, stderr } = await gridquest(['generate']);
    expect(await generated(/--seed \d+/.exec(stderr)![0])).toBe(stdout);
    const { json } = await gridquestJson(['generate', 'cave']);
    expect(await generated(`cave --seed ${json.seed}`)).toBe(`${json.rows.join('\n')}\n`);
  });

  test.each(['maze', 'cave'])("a %s's share code prints the same board, also from a link", async (kind) => {
    const code = (await generated(`${kind} --seed 3 --share`)).trim();
    const board = await generated(`${kind} --seed 3`);
    expect(await generated(`--code ${code}`)).toBe(board);
    expect(await generated(`--code http://127.0.0.1/playground.html#game=${kind}&code=${code}&theme=dark`)).toBe(board);
    expect((await gridquestJsonInProcess(['generate', '--code', code.slice(0, -3)])).json.error.code).toBe(
      'invalid-share-code',
    );
  });

  test.each([
    ['--daily 2027-02-30', 'invalid-argument'],
    ['--height 99999 --width 99999', 'too-large'],
    ['cave --style rooms', 'usage'],
    ['--code playground.html#game=maze&seed=1', 'usage'],
  ])('%s is refused', async (line, cause) => {
    const { code, json } = await gridquestJsonInProcess(['generate', ...line.split(' ')]);
    expect([code, json.error.code]).toEqual([2, cause]);
  });
});
