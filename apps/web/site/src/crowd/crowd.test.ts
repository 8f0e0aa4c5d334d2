import { Grid, WALL } from '@gridquest/core';
import { expect, test } from 'vitest';
import { Crowd, startingCrowd } from './crowd.ts';

/** Park and Miller's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16_807) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

test.each([1, 2, 3])('units walk cell by cell and never stand in a wall, whatever is painted (seed %i)', (seed) => {
  const random = seeded(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const crowd = new Crowd(new Grid(9, 7), { x: 8, y: 3 }, random);
  crowd.resize(40);
  for (let turn = 0; turn < 400; turn++) {
    const cell = { x: below(9), y: below(7) };
    if (turn % 20 === 0) crowd.moveFlag(cell);
    else crowd.paint(cell, ['wall', 'mud', 'floor', 'floor'][below(4)]);
    crowd.advance(random());
    const cells = [crowd.flag, ...crowd.units.flatMap(({ from, to }) => [from, to])];
    expect(cells.map((each) => crowd.grid.getCost(each))).not.toContain(WALL);
    expect(crowd.units.filter(({ from, to }) => Math.hypot(from.x - to.x, from.y - to.y) > 1.5)).toEqual([]);
  }
  expect(crowd.arrived).toBeGreaterThan(40);
});

test('many edits and many units cost one search, and a sealed flag leaves everyone waiting', () => {
  const crowd = new Crowd(new Grid(30, 2), { x: 0, y: 0 }, seeded(7));
  for (const cell of [
    { x: 1, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ])
    crowd.paint(cell, 'wall');
  crowd.resize(500);
  for (let turn = 0; turn < 20; turn++) crowd.advance(1);
  expect([crowd.searches, crowd.stuck]).toEqual([1, 500]);
  crowd.paint({ x: 1, y: 0 }, 'floor');
  expect([crowd.stuck, crowd.searches]).toEqual([0, 2]);
});

test.each([false, true])('every open cell of the starting yard leads to the flag (upright: %s)', (upright) => {
  const { grid, field } = startingCrowd(upright);
  const reached = grid
    .toRows()
    .flatMap((row, y) => row.map((cost, x) => cost === WALL || field.costAt({ x, y }) < WALL));
  expect(reached).not.toContain(false);
  expect(grid.height > grid.width).toBe(upright);
});

test('a closed pen keeps only the units that it was built around', () => {
  const crowd = new Crowd(new Grid(12, 4), { x: 0, y: 0 }, seeded(5));
  crowd.resize(200);
  for (let y = 0; y < 4; y++) crowd.paint({ x: 8, y }, 'wall');
  const penned = crowd.stuck;
  expect(penned).toBeGreaterThan(20);
  for (let turn = 0; turn < 300; turn++) crowd.advance(1);
  crowd.resize(400);
  expect(crowd.arrived).toBeGreaterThan(2000);
  expect(crowd.stuck).toBe(penned);
});
