import { setTimeout } from 'node:timers/promises';
import { Grid, Pathfinder, WALL } from '@gridquest/core';
import EasyStar from 'easystarjs';
import { expect } from 'vitest';
import { sectionOn, testEachRow } from './page.ts';
import { costs, finderOver, run, trials } from './trials.ts';

function easyStarOver(tiles, ...calls) {
  const easyStar = new EasyStar.js();
  easyStar.setGrid(tiles);
  easyStar.setAcceptableTiles([0, 2]);
  for (const call of calls) easyStar[call]();
  return easyStar;
}

/** Asks for a path. The array that it returns gets the answer, when there is one. */
function ask(easyStar, { from, to }) {
  const answers = [];
  answers.id = easyStar.findPath(from.x, from.y, to.x, to.y, (path) => answers.push(path));
  return answers;
}

function theirPath(easyStar, trial) {
  easyStar.enableSync();
  const answers = ask(easyStar, trial);
  easyStar.calculate();
  return answers[0];
}

function expectSameCost(easyStar, finder, trial) {
  const [theirs, ours] = costs(finder, trial, theirPath(easyStar, trial));
  expect(ours).toBe(theirs);
}

/** With diagonals its routes may be dearer than ours. So compare the single steps, and the routes only for legality. */
function expectSameDiagonals(options, ...calls) {
  for (const trial of trials()) {
    const [easyStar, finder] = [easyStarOver(trial.tiles, ...calls), finderOver(trial.tiles, options)];
    const [theirs, ours] = costs(finder, trial, theirPath(easyStar, trial));
    expect(theirs === Infinity).toBe(ours === Infinity);
    const step = { from: trial.from, to: { x: trial.from.x + 1, y: trial.from.y + 1 } };
    if (!finder.grid.contains(step.to)) continue;
    expect(finder.costAlong([step.from, step.to])).toBe(theirPath(easyStar, step)?.length === 2 ? 1.4 : Infinity);
  }
}

const helper = /^const SIDES.*?^}$/ms.exec(sectionOn('EasyStar'))[0];
const setDirectionalCondition = run(`${helper}; setDirectionalCondition`);

const CORRIDOR = { tiles: [[0, 0, 0]], from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };
const SQUARE = {
  tiles: [
    [0, 0],
    [0, 0],
  ],
  from: { x: 0, y: 0 },
  to: { x: 1, y: 1 },
};
const onCorridor = () => ({ ...CORRIDOR, finder: finderOver(CORRIDOR.tiles) });

testEachRow('EasyStar', {
  'setGrid(tiles), setAcceptableTiles([0, 2]), setTileCost(2, 5)'([code]) {
    for (const trial of trials([0, 0, 0, 2, 2, 1, 3])) {
      const easyStar = easyStarOver(trial.tiles);
      easyStar.setTileCost(2, 5);
      expectSameCost(easyStar, new Pathfinder(run(code, trial)), trial);
    }
  },
  'Changing the array given to setGrid'([code]) {
    const tiles = [[0, 0, 0]];
    const [easyStar, finder] = [easyStarOver(tiles), finderOver(tiles)];
    tiles[0][1] = 1;
    expect(theirPath(easyStar, CORRIDOR)).toBe(null);
    expect(finder.find(CORRIDOR.from, CORRIDOR.to).status).toBe('found');
    run(code, { grid: finder.grid, point: { x: 1, y: 0 }, cost: WALL });
    expectSameCost(easyStar, finder, CORRIDOR);
  },
  'setAdditionalPointCost(x, y, cost)'([code]) {
    for (const trial of trials()) {
      const [easyStar, finder] = [easyStarOver(trial.tiles), finderOver(trial.tiles)];
      for (const [at, { x, y }] of trial.spots.entries()) {
        easyStar.setAdditionalPointCost(x, y, at + 1);
        run(code, { grid: finder.grid, x, y, cost: at + 1 });
      }
      expectSameCost(easyStar, finder, trial);
    }
  },
  'avoidAdditionalPoint(x, y)'([option]) {
    for (const trial of trials()) {
      const easyStar = easyStarOver(trial.tiles);
      for (const { x, y } of trial.spots) easyStar.avoidAdditionalPoint(x, y);
      const { path } = finderOver(trial.tiles).find(
        trial.from,
        trial.to,
        run(`({ ${option} })`, { points: trial.spots }),
      );
      expect(path?.length).toBe(theirPath(easyStar, trial)?.length);
    }
  },
  'stopAvoidingAllAdditionalPoints()'() {
    const { tiles, finder, from, to } = onCorridor();
    const easyStar = easyStarOver(tiles);
    easyStar.avoidAdditionalPoint(1, 0);
    easyStar.stopAvoidingAllAdditionalPoints();
    expect(finder.find(from, to, { blocked: [{ x: 1, y: 0 }] }).status).toBe('unreachable');
    expect(finder.find(from, to).path).toEqual(theirPath(easyStar, CORRIDOR));
  },
  'enableDiagonals()': ([options]) => expectSameDiagonals(options, 'enableDiagonals'),
  'enableDiagonals(), disableCornerCutting()': ([options]) =>
    expectSameDiagonals(options, 'enableDiagonals', 'disableCornerCutting'),
  'setDirectionalCondition(x, y, sides)'() {
    for (const trial of trials([0, 0, 0, 0, 0, 1])) {
      const [easyStar, finder] = [easyStarOver(trial.tiles), finderOver(trial.tiles)];
      for (const [at, { x, y }] of trial.spots.entries()) {
        const sides = [EasyStar.TOP, EasyStar.RIGHT, EasyStar.BOTTOM, EasyStar.LEFT].filter(
          (_, bit) => (at >> bit) & 1,
        );
        easyStar.setDirectionalCondition(x, y, sides);
        setDirectionalCondition(finder.grid, x, y, sides);
      }
      expectSameCost(easyStar, finder, trial);
    }
  },
  'enableSync(), findPath(..., callback), calculate()'([code]) {
    expect(run(code, onCorridor()).path).toEqual(theirPath(easyStarOver(CORRIDOR.tiles), CORRIDOR));
  },
  async 'findPath(..., callback), calculate()'([code]) {
    const easyStar = easyStarOver(CORRIDOR.tiles);
    const answers = ask(easyStar, CORRIDOR);
    easyStar.calculate();
    expect(answers).toHaveLength(0);
    await setTimeout(1);
    expect((await run(`(async () => ${code})()`, onCorridor())).path).toEqual(answers[0]);
  },
  async 'setIterationsPerCalculation(n), calculate() each frame'([begin, advance]) {
    const long = {
      tiles: [Array.from({ length: 40 }, (_, x) => 2 * (x % 2))],
      from: { x: 0, y: 0 },
      to: { x: 39, y: 0 },
    };
    const easyStar = easyStarOver(long.tiles);
    easyStar.setTileCost(2, 5);
    easyStar.setIterationsPerCalculation(10);
    const answers = ask(easyStar, long);
    const search = run(`let ${begin}; search`, {
      ...long,
      finder: new Pathfinder(Grid.fromTiles(long.tiles, { 0: 1, 2: 5 })),
    });
    const frame = async () => {
      easyStar.calculate();
      await setTimeout(1);
      return [answers[0], run(advance, { search, n: 10 })?.path];
    };
    expect(await frame()).toEqual([undefined, undefined]);
    for (let frames = 0; frames < 10; frames++) await frame();
    const [theirs, ours] = await frame();
    expect(ours).toHaveLength(40);
    expect(ours).toEqual(theirs);
  },
  async 'cancelPath(id)'([cancel]) {
    const easyStar = easyStarOver(CORRIDOR.tiles, 'enableSync');
    const answers = ask(easyStar, CORRIDOR);
    easyStar.cancelPath(answers.id);
    easyStar.calculate();
    expect(answers).toHaveLength(0);

    const { finder, from, to } = onCorridor();
    const search = finder.search(from, to);
    run(cancel, { search });
    expect(() => search.advance(100)).toThrow(/cancel/);
    await expect(finder.findAsync(from, to, { signal: AbortSignal.abort() })).rejects.toThrow();
  },
  'null for no path'([code]) {
    const tiles = [[0, 1, 0]];
    expect(theirPath(easyStarOver(tiles), CORRIDOR)).toBe(null);
    expect(finderOver(tiles).find(CORRIDOR.from, CORRIDOR.to)).toEqual(run(`({ ${code} })`));
  },
  '[] when already there'() {
    const { tiles, finder, from } = onCorridor();
    expect(theirPath(easyStarOver(tiles), { from, to: from })).toEqual([]);
    expect(finder.find(from, from).path).toEqual([from]);
  },

  'The start is on a wall'([, nearestOpen]) {
    const tiles = [[1, 0, 0]];
    expect(theirPath(easyStarOver(tiles), CORRIDOR)).toHaveLength(3);
    const finder = finderOver(tiles);
    expect(finder.find(CORRIDOR.from, CORRIDOR.to).status).toBe('unreachable');
    expect(finder.find(run(nearestOpen, { finder, point: CORRIDOR.from }), CORRIDOR.to).cost).toBe(1);
  },
  'A tile is not listed'() {
    const tiles = [[0, 7, 0]];
    expect(theirPath(easyStarOver(tiles), CORRIDOR)).toBe(null);
    expect(() => Grid.fromTiles(tiles, { 0: 1 })).toThrow('has no cost');
    expect(Grid.fromTiles(tiles, { 0: 1 }, { otherwise: WALL }).toRows()).toEqual([[1, WALL, 1]]);
  },
  'A cost is set on a wall'() {
    const tiles = [[0, 1, 0]];
    const [easyStar, finder] = [easyStarOver(tiles), finderOver(tiles)];
    easyStar.setAdditionalPointCost(1, 0, 3);
    finder.grid.setCost({ x: 1, y: 0 }, 3);
    expect(theirPath(easyStar, CORRIDOR)).toBe(null);
    expect(finder.find(CORRIDOR.from, CORRIDOR.to).cost).toBe(4);
  },
  'A diagonal passes an avoided point'() {
    const { tiles, from, to } = SQUARE;
    const easyStar = easyStarOver(tiles, 'enableDiagonals', 'disableCornerCutting');
    easyStar.avoidAdditionalPoint(1, 0);
    expect(theirPath(easyStar, SQUARE)).toEqual([from, to]);
    const { path } = finderOver(tiles, "diagonals: 'no-walls'").find(from, to, { blocked: [{ x: 1, y: 0 }] });
    expect(path).toEqual([from, { x: 0, y: 1 }, to]);
  },
  'Diagonals are on'() {
    const results = trials().map((trial) => {
      const finder = finderOver(trial.tiles, "diagonals: 'always', diagonalCost: 1.4");
      return costs(finder, trial, theirPath(easyStarOver(trial.tiles, 'enableDiagonals'), trial));
    });
    expect(results.some(([theirs, ours]) => theirs > ours)).toBe(true);
    expect(results.every(([theirs, ours]) => theirs >= ours)).toBe(true);
  },
  'A diagonal enters a one-way cell'() {
    const isDirect = (sides) => {
      const easyStar = easyStarOver(SQUARE.tiles, 'enableDiagonals');
      const finder = finderOver(SQUARE.tiles, "diagonals: 'always'");
      easyStar.setDirectionalCondition(1, 1, sides);
      setDirectionalCondition(finder.grid, 1, 1, sides);
      return {
        theirs: theirPath(easyStar, SQUARE)?.length === 2,
        ours: finder.find(SQUARE.from, SQUARE.to).path?.length === 2,
      };
    };
    expect(isDirect([EasyStar.TOP_LEFT])).toEqual({ theirs: true, ours: false });
    expect(isDirect([EasyStar.TOP])).toEqual({ theirs: false, ours: true });
    expect(isDirect([EasyStar.LEFT])).toEqual({ theirs: false, ours: true });
  },
});
