import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../testing/run.ts';
import { CRASH_ON_SIGNAL, inTerminal, KEY } from '../testing/terminal.ts';

describe.each([
  ['play', CLASSIC, 'd', 'Cost 1'],
  ['hunt', '--sly', KEY.enter, 'Digs 1'],
])('%s puts the terminal back and keeps the game', (name, board, key, moved) => {
  async function underWay() {
    const game = inTerminal([name, board], { node: CRASH_ON_SIGNAL });
    await game.sees('quit');
    game.type(key);
    await game.sees(moved);
    return game;
  }
  const wayBack = `Go on: gridquest ${name} --code `;

  test('on Ctrl-C', async () => {
    const game = await underWay();
    game.type(KEY.ctrlC);
    expect(await game.ends()).toEqual({ code: 130, screen: expect.stringContaining(wayBack) });
  });

  test('on SIGTERM', async () => {
    const game = await underWay();
    game.signal('SIGTERM');
    expect(await game.ends()).toEqual({ code: 143, screen: expect.stringContaining(wayBack) });
  });

  test('on a crash, whose report stays in sight', async () => {
    const game = await underWay();
    game.signal('SIGUSR2');
    const { code, screen } = await game.ends();
    expect(code).toBe(70);
    expect(screen).toContain(wayBack);
    expect(screen).toContain('planted fault');
  });
});
