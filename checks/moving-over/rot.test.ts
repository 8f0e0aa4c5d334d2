import { Grid, Pathfinder, WALL } from '@gridquest/core';
import { fieldOfView, lineOfSight } from '@gridquest/core/sight';
import { FOV, Path } from 'rot-js';
import { expect } from 'vitest';
import { testEachRow } from './page.ts';
import { costs, finderOver, run, trials } from './trials.ts';

const ROGUELIKE = "diagonals: 'always', diagonalCost: 1";
const CORRIDOR = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };

const passableOn = (tiles) => (x, y) => tiles[y]?.[x] === 0;
const aStarOver = ({ tiles, to }, options) => new Path.AStar(to.x, to.y, passableOn(tiles), options);

function theirPath(search, from) {
  const path = [];
  search.compute(from.x, from.y, (x, y) => path.push({ x, y }));
  return path;
}

const sameAs =
  (theirOptions) =>
  ([options]) => {
    for (const trial of trials()) {
      const path = theirPath(aStarOver(trial, theirOptions), trial.from);
      const [, ours] = costs(finderOver(trial.tiles, options), trial, path);
      expect(ours).toBe(path.length === 0 ? Infinity : path.length - 1);
    }
  };

testEachRow('rot.js', {
  'The passable(x, y) callback'([code]) {
    for (const trial of trials()) {
      const finder = new Pathfinder(run(code, { passable: passableOn(trial.tiles) }));
      const [theirs, ours] = costs(finder, trial, theirPath(aStarOver(trial, { topology: 4 }), trial.from));
      expect(ours).toBe(theirs);
    }
  },
  'topology: 8, the default': sameAs({}),
  'topology: 4': sameAs({ topology: 4 }),
  'topology: 6'([shape, , theirPlace]) {
    const toTheirs = (point) => run(`[${theirPlace.slice(1, -1)}]`, point);
    for (const trial of trials([0, 0, 1])) {
      const grid = run(`Grid.fromMatrix(tiles, { wall: 1, ${shape} })`, trial);
      const [x, y] = toTheirs(trial.from);
      const passable = (x, y) => passableOn(trial.tiles)(x >> 1, y);
      const path = theirPath(new Path.AStar(...toTheirs(trial.to), passable, { topology: 6 }), { x, y });
      const [theirs, ours] = costs(
        new Pathfinder(grid),
        trial,
        path.map(({ x, y }) => ({ x: x >> 1, y })),
      );
      expect(ours).toBe(theirs);
    }
  },
  'new ROT.Path.AStar(toX, toY, passable).compute(fromX, fromY, visit)'([code]) {
    for (const tiles of [[[0, 0, 0]], [[0, 1, 0]]]) {
      const visited = [];
      run(code, { ...CORRIDOR, finder: finderOver(tiles, ROGUELIKE), visit: (x, y) => visited.push({ x, y }) });
      expect(visited).toEqual(theirPath(aStarOver({ ...CORRIDOR, tiles }), CORRIDOR.from));
    }
  },
  'new ROT.Path.Dijkstra(toX, toY, passable), kept for many starts'([begin, next]) {
    for (const { tiles, to, spots } of trials().slice(0, 20)) {
      const field = run(`let ${begin}; field`, { finder: finderOver(tiles, ROGUELIKE), to });
      const kept = new Path.Dijkstra(to.x, to.y, passableOn(tiles));
      for (const from of spots.filter(({ x, y }) => tiles[y][x] === 0)) {
        const path = [];
        for (let point = from; point; point = run(next, { field, point })) path.push(point);
        const theirs = theirPath(kept, from);
        // A kept search forgets to expand each start that it stops at, so only a fresh one is sure to be shortest.
        const fresh = theirPath(new Path.Dijkstra(to.x, to.y, passableOn(tiles)), from);
        expect(path.length).toBe(Math.max(fresh.length, 1));
        if (theirs.length > 0) expect(path.at(-1)).toEqual(theirs.at(-1));
      }
    }
  },
  'visit is never called'([code]) {
    const tiles = [[0, 1, 0]];
    expect(theirPath(aStarOver({ ...CORRIDOR, tiles }), CORRIDOR.from)).toEqual([]);
    expect(finderOver(tiles, ROGUELIKE).find(CORRIDOR.from, CORRIDOR.to)).toEqual(run(`({ ${code} })`));
  },
  'A passable that changes from call to call, as with keys'([option]) {
    for (const trial of trials()) {
      const finder = finderOver(
        trial.tiles.map((row) => row.map(() => 0)),
        ROGUELIKE,
      );
      const { path = [] } = finder.find(
        trial.from,
        trial.to,
        run(`({ ${option} })`, { passable: passableOn(trial.tiles) }),
      );
      expect(path.length).toBe(theirPath(aStarOver(trial), trial.from).length);
    }
  },
  'new ROT.FOV.PreciseShadowcasting(passable).compute(x, y, radius, visit)'([code]) {
    const tiles = ['1111111', '1000001', '1000001', '1000001', '1111111'].map((row) => [...row].map(Number));
    for (const radius of [1, 2]) {
      const [theirs, ours] = [[], []];
      new FOV.PreciseShadowcasting(passableOn(tiles)).compute(3, 2, radius, (x, y) => theirs.push(`${x},${y}`));
      run(code, { finder: finderOver(tiles, ROGUELIKE), x: 3, y: 2, radius, visit: (x, y) => ours.push(`${x},${y}`) });
      expect(ours.sort()).toEqual(theirs.sort());
    }
  },

  'The goal is not passable'([, beside]) {
    for (const trial of trials()) {
      const { tiles, from, to } = trial;
      tiles[to.y][to.x] = 1;
      const finder = finderOver(tiles, ROGUELIKE);
      expect(finder.find(from, to).status).toBe('unreachable');
      const { path } = finder.find(from, to, run(`({ ${beside} })`));
      expect(path ? path.length + 1 : 0).toBe(theirPath(aStarOver(trial), from).length);
    }
  },
  'The map changes'() {
    const tiles = [[0, 0, 0]];
    const [theirs, finder] = [aStarOver({ ...CORRIDOR, tiles }), finderOver(tiles, ROGUELIKE)];
    expect(theirPath(theirs, CORRIDOR.from)).toHaveLength(3);
    tiles[0][1] = 1;
    expect(theirPath(theirs, CORRIDOR.from)).toEqual([]);
    expect(finder.canReach(CORRIDOR.from, CORRIDOR.to)).toBe(true);
    finder.grid.setCost({ x: 1, y: 0 }, WALL);
    expect(finder.canReach(CORRIDOR.from, CORRIDOR.to)).toBe(false);
  },
  'A cell is partly in shadow'() {
    const tiles = [
      [0, 1, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    const [eye, shaded] = [
      { x: 0, y: 0 },
      { x: 3, y: 2 },
    ];
    const shares = new Map();
    new FOV.PreciseShadowcasting(passableOn(tiles)).compute(0, 0, 5, (x, y, _, share) =>
      shares.set(`${x},${y}`, share),
    );
    expect(shares.get('3,2')).toBeGreaterThan(0);
    const finder = finderOver(tiles, ROGUELIKE);
    expect([fieldOfView(finder, eye, 5).has(shaded), lineOfSight(finder, eye, shaded)]).toEqual([false, false]);
  },
  'Routes tie over open ground'([option]) {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 40, y: 20 },
    ];
    const farthest = (path) => Math.max(...path.map(({ x, y }) => Math.abs(y - x / 2)));
    expect(farthest(theirPath(new Path.AStar(to.x, to.y, () => true), from))).toBeGreaterThan(3);
    const finder = run(`new Pathfinder(grid, { ${ROGUELIKE} })`, { grid: new Grid(41, 21) });
    expect(farthest(finder.find(from, to, run(`({ ${option} })`)).path)).toBeLessThan(1);
  },
});
