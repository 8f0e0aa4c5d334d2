import { describe, expect, test } from 'vitest';
import { MAPS, openMaze } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { CLASSIC, gridquest, scratch } from '../testing/run.ts';
import { inTerminal, KEY } from '../testing/terminal.ts';

const BEST = 'RDDDDDRRDRRD';

describe('with no terminal', () => {
  test.each([
    [BEST, { cost: 20, par: 20, won: true }],
    [`rl ${BEST}`, { cost: 21, par: 20, won: true }],
    ['right, down', { cost: 2, par: 20, won: false }],
    ['RR', { cost: 2, par: 20, won: false }],
    ['', { cost: 0, par: 20, won: false }],
  ])('--moves %j', async (moves, score) => {
    expect(await gridquestJsonInProcess(['play', CLASSIC, '--moves', moves])).toMatchObject({ code: 0, json: score });
  });

  test.each([
    ['RRR', 'illegal-move', /Move 3/],
    ['RX', 'unknown-symbol', /"X"/],
    [`${BEST}U`, 'game-over', /Move 13/],
  ])('--moves %s is refused', async (moves, cause, message) => {
    const { code, json } = await gridquestJsonInProcess(['play', CLASSIC, '--moves', moves]);
    expect([code, json.error]).toMatchObject([2, { code: cause, message: expect.stringMatching(message) }]);
  });

  test('a maze with no path is not played', async () => {
    expect(await gridquestInProcess(['play', `${MAPS}/sealed.txt`])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^No path/),
    });
  });

  test('piped lines are moves, hints and undos, and mistakes cost nothing', async () => {
    const input = `U\nnonsense\nright, right\nundo\nhint\nhint\n${BEST.slice(1)}`;
    const { code, stdout } = await gridquest(['play', CLASSIC], { input });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /up is blocked.*not a move.*refunded.*Hint: go down.*A rabbit.*You made par.*Cost 20, par 20, 1 hint\n/s,
    );
  });

  test('a game left half way goes on from its share code', async () => {
    const { stdout } = await gridquestInProcess(['play', CLASSIC], { input: BEST.slice(0, 4) });
    const code = /--code (\S+)/.exec(stdout)![1];
    expect((await gridquestJsonInProcess(['play', '--code', code, '--moves', BEST.slice(4)])).json).toMatchObject({
      cost: 20,
      won: true,
    });
    expect((await gridquestInProcess(['play', CLASSIC, '--moves', BEST.slice(0, 4), '--share'])).stdout).toBe(
      `${code}\n`,
    );
  });
});

describe('in a terminal', () => {
  test('arrows and WASD win the maze, with a hint, an undo and another go', async () => {
    const game = inTerminal(['play', CLASSIC], { env: { NO_COLOR: '1' } });
    await game.sees(/Cost 0 +Par 20.*0 │ @ {2}\. {2}\. █/s);
    game.type(KEY.up);
    await game.sees('The way up is blocked.');
    game.type(`${KEY.right}d`);
    await game.sees(/Cost 2.* S {2}• {2}@ /s);
    game.type('uhh');
    await game.sees(/Cost 1 +Par 20 +Hints 1.*█ ↓ █.*Hint: go down/s);
    game.type(`${KEY.down}sSssddsdds`);
    await game.sees(/You made par!.*Cost 20, par 20, 1 hint/s);
    game.type('n');
    await game.sees(/maze 15 × 21 +Cost 0/);
    game.type('q');
    expect(await game.ends()).toEqual({
      code: 0,
      screen: expect.stringMatching(/^Gridquest maze 8 × 8\nCost 20, par 20, 1 hint\nTry it: gridquest play --code m/),
    });
  });

  test('a board larger than the window scrolls with the player, and follows a resize', async () => {
    const game = inTerminal(['play', scratch()('big.txt', openMaze(60, 90))], { columns: 50, rows: 18 });
    expect(await game.sees(/@.*►.*▼.*quit/s)).not.toMatch(/[◄▲]/);
    game.type('d'.repeat(89) + 's'.repeat(58));
    expect(await game.sees(/Cost 147.*▲.*◄.*58 .*@.*59 .*E.*quit/s)).not.toMatch(/[►▼]/);
    game.resize(20, 5);
    await game.sees('Make the window');
    game.resize(200, 70);
    expect(await game.sees(/ 0 │S.*59 .*E.*quit/s)).not.toMatch(/[◄▲►▼]/);
  });

  test('a maze from a pipe is played with the keyboard, and its first result outlasts practice', async () => {
    const game = inTerminal(['play', '-'], { input: 'S D E\n. . .' });
    await game.sees('Par 3');
    game.type('hrddrsddw');
    await game.sees(/Cost 3 +Par 3 +Hints 0 +Practice/);
    game.type('rq');
    expect(await game.ends()).toEqual({ code: 0, screen: expect.stringContaining('Cost 75, par 3, 1 hint') });
  });
});
