import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { dig, formatHunt, startHunt } from '../hunt/index.ts';
import { SweeperGame } from './sweeper-game.ts';

test('prints the sample board to the character', () => {
  const game = new SweeperGame(4, 4, { treasure: { x: 3, y: 1 } });
  for (let square = 0; square < 16; square++) game.digSand(square % 4, square >> 2);
  expect(game.toString().split('\n')).toEqual([
    ',~,~,~,~,',
    ';5:4;3:2;',
    '`~`~`~`~`',
    ';4:3;2:1;',
    '`~`~`~`~`',
    ';3:2;1:T;',
    '`~`~`~`~`',
    ';4:3;2:1;',
    '`~`~`~`~`',
  ]);
});

test('hides the treasure until it is found, and ends an odd width with a colon', () => {
  const game = new SweeperGame(1, 3, { treasure: { x: 2, y: 0 } });
  expect(game.treasureFound(2, 0)).toBe(true);
  expect(`${game}`).toBe(',~,~,~,\n; : ; :\n`~`~`~`');
  game.digSand(2, 0);
  expect(`${game}`).toBe(',~,~,~,\n; : ;T:\n`~`~`~`');
});

test('widens every square where a distance can reach 10', () => {
  expect(new SweeperGame(2, 9).toString()).toMatch(/^,~,/);
  const game = new SweeperGame(10, 2, { treasure: { x: 1, y: 9 } });
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [1, 9],
  ])
    game.digSand(x, y);
  const lines = game.toString().split('\n');
  expect([...lines.slice(0, 2), ...lines.slice(-2)]).toEqual([',~~,~~,', ';  : T;', ';10: 9;', '`~~`~~`']);
});

test('counts only misses on new squares before the win', () => {
  const game = new SweeperGame(2, 5, { treasure: { x: 4, y: 1 } });
  const play = (x: number, y: number) => [game.beenSwept(x, y), game.digSand(x, y), game.getTotalMoves()];
  expect(play(0, 0)).toEqual([false, false, 1]);
  expect(play(0, 0)).toEqual([true, false, 1]);
  expect(play(4, 0)).toEqual([false, false, 2]);
  expect(play(4, 1)).toEqual([false, true, 2]);
  expect(play(4, 1)).toEqual([true, true, 2]);
  expect(play(1, 1)).toEqual([false, false, 2]);
});

test.each([
  [5, 0],
  [0, 2],
  [-1, 0],
  [0.5, 0],
  [Number.NaN, 0],
])('(%d, %d) is not on a board 2 high and 5 wide', (x, y) => {
  const game = new SweeperGame(2, 5, { seed: 1 });
  expect([game.getBoardHeight(), game.getBoardWidth(), game.checkOutOfBounds(4, 1)]).toEqual([2, 5, true]);
  expect([game.checkOutOfBounds(x, y), game.beenSwept(x, y), game.treasureFound(x, y)]).toEqual([false, false, false]);
  expect(() => game.digSand(x, y)).toThrow(expect.objectContaining({ name: 'GridquestError' }));
  expect([`${game}`, game.getTotalMoves()]).toEqual([`${new SweeperGame(2, 5)}`, 0]);
});

test('gives nothing away as JSON, to the console or to a copy', () => {
  const game = new SweeperGame(2, 3, { treasure: { x: 2, y: 1 } });
  expect([JSON.stringify(game), inspect(game, { showHidden: true })]).toEqual(['{}', 'SweeperGame {}']);
  expect(structuredClone(game)).toEqual({});
});

test('plays the same game as a hunt with the same seed', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = new SweeperGame(3, 11, { seed });
    const { view } = dig(startHunt({ height: 3, width: 11 }, { seed }), { x: 9, y: 2 });
    expect(game.digSand(9, 2)).toBe(view.found);
    expect(game.toString()).toBe(formatHunt(view));
  }
});

test('refuses a bad size or treasure', () => {
  expect(() => new SweeperGame(0, 4)).toThrow(expect.objectContaining({ code: 'invalid-size' }));
  expect(() => new SweeperGame(1e6, 1e6)).toThrow(expect.objectContaining({ code: 'too-large' }));
  expect(() => new SweeperGame(2, 5, { treasure: { x: 1, y: 4 } })).toThrow(
    expect.objectContaining({ code: 'off-grid' }),
  );
});
