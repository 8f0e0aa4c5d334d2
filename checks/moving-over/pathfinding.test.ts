import { Grid, Pathfinder, WALL } from '@gridquest/core';
import { lineOfSight, smooth } from '@gridquest/core/sight';
import PF from 'pathfinding';
import { expect } from 'vitest';
import { testEachRow } from './page.ts';
import { costs, finderOver, HEIGHT, run, trials, WIDTH } from './trials.ts';

const pointsOf = (pairs) => pairs.map(([x, y]) => ({ x, y }));
const theirPath = (finder, { tiles, from, to }) => finder.findPath(from.x, from.y, to.x, to.y, new PF.Grid(tiles));
const rowsOf = (grid) => grid.nodes.map((row) => row.map(({ walkable }) => (walkable ? 1 : WALL)));

function expectSameCosts(theirs, finderOf) {
  for (const trial of trials()) {
    const [theirCost, ourCost] = costs(finderOf(trial.tiles), trial, pointsOf(theirPath(theirs, trial)));
    expect(ourCost).toBe(theirCost);
  }
}

const sameAs =
  (theirOptions) =>
  ([options]) =>
    expectSameCosts(new PF.AStarFinder(theirOptions), (tiles) => finderOver(tiles, options));

const builtBy = (code) => (tiles) => run(code, { grid: Grid.fromMatrix(tiles, { wall: 1 }) });

const CORRIDOR = { tiles: [[0, 0, 0]], from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };

testEachRow('PathFinding.js', {
  'new PF.Grid(width, height)': ([code]) => expect(run(code).toRows()).toEqual(rowsOf(new PF.Grid(WIDTH, HEIGHT))),
  'new PF.Grid(matrix), with only 0 and 1'([code]) {
    const [{ tiles: matrix }] = trials();
    expect(run(code, { matrix }).toRows()).toEqual(rowsOf(new PF.Grid(matrix)));
  },
  'new PF.Grid(matrix), with other values'([code]) {
    const [{ tiles: matrix }] = trials([0, 1, 2, -1, true, false, null, '0', '']);
    expect(run(code, { matrix }).toRows()).toEqual(rowsOf(new PF.Grid(matrix)));
  },
  'grid.setWalkableAt(x, y, false)'([code]) {
    const [theirs, grid] = [new PF.Grid(4, 3), new Grid(4, 3)];
    theirs.setWalkableAt(3, 1, false);
    run(code, { grid, x: 3, y: 1 });
    expect(grid.toRows()).toEqual(rowsOf(theirs));
  },
  'grid.isWalkableAt(x, y)'([code]) {
    const [{ tiles }] = trials();
    const [theirs, grid] = [new PF.Grid(tiles), Grid.fromMatrix(tiles, { wall: 1 })];
    for (let y = -1; y <= HEIGHT; y++) {
      for (let x = -1; x <= WIDTH; x++) expect(run(code, { grid, x, y })).toBe(theirs.isWalkableAt(x, y));
    }
  },
  'new PF.AStarFinder(), DijkstraFinder or BreadthFirstFinder'([code]) {
    for (const Finder of [PF.AStarFinder, PF.DijkstraFinder, PF.BreadthFirstFinder]) {
      expectSameCosts(new Finder(), builtBy(code));
    }
  },
  // Its default estimate overshoots, which a later row shows. With a sound one, its default rule is ours.
  'new PF.JumpPointFinder()': ([code]) =>
    expectSameCosts(new PF.JumpPointFinder({ heuristic: PF.Heuristic.octile }), builtBy(code)),
  'DiagonalMovement.Never': sameAs({ diagonalMovement: PF.DiagonalMovement.Never }),
  'DiagonalMovement.OnlyWhenNoObstacles': sameAs({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles }),
  'DiagonalMovement.IfAtMostOneObstacle': sameAs({ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle }),
  'DiagonalMovement.Always': sameAs({ diagonalMovement: PF.DiagonalMovement.Always }),
  'allowDiagonal: true': sameAs({ allowDiagonal: true }),
  'allowDiagonal: true, dontCrossCorners: true': sameAs({ allowDiagonal: true, dontCrossCorners: true }),
  'finder.findPath(x0, y0, x1, y1, grid.clone())'([code]) {
    const ours = run(code, { finder: finderOver(CORRIDOR.tiles), x0: 0, y0: 0, x1: 2, y1: 0 });
    expect(ours).toEqual(pointsOf(theirPath(new PF.AStarFinder(), CORRIDOR)));
  },
  'An empty array for no path'([code]) {
    const cut = { ...CORRIDOR, tiles: [[0, 1, 0]] };
    expect(theirPath(new PF.AStarFinder(), cut)).toEqual([]);
    expect(finderOver(cut.tiles).find(cut.from, cut.to)).toEqual(run(`({ ${code} })`));
  },
  'PF.Util.smoothenPath(grid, path)'([code]) {
    const [open] = trials([0]);
    const path = theirPath(new PF.AStarFinder(), open);
    const ours = run(code, { finder: finderOver(open.tiles), path: pointsOf(path) });
    expect(ours).toEqual(pointsOf(PF.Util.smoothenPath(new PF.Grid(open.tiles), path)));
  },

  'The start is on a wall'([, nearestOpen]) {
    const buried = { ...CORRIDOR, tiles: [[1, 0, 0]] };
    expect(theirPath(new PF.AStarFinder(), buried)).toHaveLength(3);
    const finder = finderOver(buried.tiles);
    expect(finder.find(buried.from, buried.to).status).toBe('unreachable');
    expect(finder.find(run(nearestOpen, { finder, point: buried.from }), buried.to).cost).toBe(1);
  },
  'The matrix holds 2 or true'() {
    for (const value of [2, true]) {
      expect(new PF.Grid([[value]]).isWalkableAt(0, 0)).toBe(false);
      expect(() => Grid.fromMatrix([[value]], { wall: 1 })).toThrow('The matrix holds');
    }
  },
  'JumpPointFinder has no options'() {
    const results = trials().map((trial) =>
      costs(finderOver(trial.tiles, "diagonals: 'one-wall'"), trial, pointsOf(theirPath(PF.JumpPointFinder(), trial))),
    );
    expect(results.some(([theirs, ours]) => theirs > ours)).toBe(true);
    expect(results.every(([theirs, ours]) => theirs >= ours)).toBe(true);
    expect(new Pathfinder(new Grid(2, 2)).diagonals).toBe('never');
  },
  'A smoothed line passes a wall'() {
    const entersWall = (finder, path) => path.some((point, at) => at > 0 && !lineOfSight(finder, path[at - 1], point));
    const clipped = trials().filter((trial) => {
      const path = theirPath(new PF.AStarFinder(), trial);
      if (path.length === 0) return false;
      // Under this rule only the inside of a wall hides a point.
      const finder = finderOver(trial.tiles, "diagonals: 'always'");
      expect(entersWall(finder, smooth(finder, pointsOf(path)).path)).toBe(false);
      return entersWall(finder, pointsOf(PF.Util.smoothenPath(new PF.Grid(trial.tiles), path)));
    });
    expect(clipped.length).toBeGreaterThan(0);
  },
});
