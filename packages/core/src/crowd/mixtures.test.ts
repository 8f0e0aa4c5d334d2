import { expect, test } from 'vitest';
import { forMixtures } from '../path/testing/mixtures.ts';
import { RandomGame } from './testing/game.ts';
import { pointOf } from './testing/stage.ts';

/** Fills the grid, and meddles for a while. */
function playAtRandom(mixture, maxExpansions = undefined) {
  const game = new RandomGame(mixture);
  const tries = mixture.world.points.length * mixture.pick([0.1, 0.3, 0.6, 1.5]);
  for (let left = tries; left > 0; left--) {
    const unit = game.add();
    if (unit && mixture.random(3) > 0) game.order(unit);
  }
  const moves = [];
  for (let tick = 0; tick < 25; tick++) {
    for (let left = mixture.random(3); left > 0; left--) game.meddle();
    moves.push(game.tick({ maxExpansions }).moves.map(({ from, to }) => [from, to]));
  }
  return { game, moves };
}

test('every tick keeps to the rules, and every order ends or is reported', () => {
  let arrivals = 0;
  forMixtures(60, (mixture) => {
    const maxExpansions = mixture.maybe(4, [5, 40, 1000]);
    const { game } = playAtRandom(mixture, maxExpansions);
    const waiting = new Set(game.orders.keys());
    for (let ticks = 0; waiting.size > 0; ticks++) {
      if (ticks > 1000) throw new Error(`An order hangs:\n${game.stage.draw()}`);
      game.tick({ maxExpansions: ticks < 30 ? maxExpansions : undefined });
      for (const unit of waiting) if (unit.status !== 'moving') waiting.delete(unit);
    }
    game.tick();
    for (const [unit, { goals }] of game.orders) {
      if (goals) expect(unit.status === 'unreachable').toBe(game.leastCost(unit) === Infinity);
    }
    arrivals += game.stage.arrived.length;
  });
  expect(arrivals).toBeGreaterThan(400);
});

test('a unit by itself only takes steps of a cheapest route, whatever is edited', () => {
  let steps = 0;
  forMixtures(100, (mixture) => {
    const game = new RandomGame(mixture);
    const unit = game.add() ?? game.add();
    for (let tick = 0; unit && tick < 20; tick++) {
      unit.ticksPerStep = 1;
      if (unit.status !== 'moving' || mixture.random(10) === 0) game.order(unit);
      if (mixture.random(2) === 0) game.edit();
      const [from, order, least] = [pointOf(unit), game.orders.get(unit), game.leastCost(unit)];
      const { moves } = game.tick();
      expect(moves.length).toBe(least > 0 && least < Infinity ? 1 : 0);
      expect(unit.status === 'unreachable').toBe(least === Infinity);
      if (moves.length === 0) continue;
      const rest = game.meets(unit, order, unit) ? 0 : game.leastCost(unit);
      expect((game.worldOf(unit).stepCost(from, unit) + rest) / least).toBeCloseTo(1, 9);
      steps++;
    }
  });
  expect(steps).toBeGreaterThan(400);
});

test('the same calls give the same ticks', () => {
  const runs = [[], []];
  for (const run of runs) forMixtures(20, (mixture) => run.push(playAtRandom(mixture).moves));
  expect(runs[0].flat(2).length).toBeGreaterThan(500);
  expect(runs[1]).toEqual(runs[0]);
});
