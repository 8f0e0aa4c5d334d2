import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';

const at = (x, y = 0) => ({ x, y });
const sorted = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
const ones = [0, 1, 2, 3].map(() => [1, 1, 1, 1]);

describe('a shape', () => {
  it.each([
    ['odd-r', ['0,1', '1,0', '1,2', '2,0', '2,1', '2,2']],
    ['even-r', ['0,0', '0,1', '0,2', '1,0', '1,2', '2,1']],
    ['odd-q', ['0,1', '0,2', '1,0', '1,2', '2,1', '2,2']],
    ['even-q', ['0,0', '0,1', '1,0', '1,2', '2,0', '2,1']],
    [undefined, ['0,1', '1,0', '1,2', '2,1']],
  ])('%s gives a cell its neighbours', (hex, expected) => {
    expect(sorted(new Grid(4, 4, { hex }).neighbours(at(1, 1)))).toEqual(expected);
  });

  it('joins only the edges that wrap', () => {
    expect(sorted(new Grid(4, 4, { wrap: 'x' }).neighbours(at(0)))).toEqual(['0,1', '1,0', '3,0']);
  });

  it('is taken by every way of making a grid', () => {
    const shape = { hex: 'odd-q', wrap: 'both' };
    const grids = [
      new Grid(4, 4, 1, shape),
      new Grid(4, 4, shape),
      Grid.from(4, 4, () => 1, shape),
      Grid.fromRows(ones, shape),
      Grid.fromTiles(ones, { 1: 1 }, shape),
      Grid.fromMatrix(ones, { wall: 0, ...shape }),
    ];
    for (const grid of grids) expect([grid.hex, grid.wrap, grid.toRows()]).toEqual(['odd-q', 'both', ones]);
  });
});

it('gets its walls back from JSON', () => {
  expect(Grid.fromRows(JSON.parse(JSON.stringify([[1, WALL]]))).toRows()).toEqual([[1, WALL]]);
});

it('reads and lists the steps that differ from how they started', () => {
  const grid = new Grid(3, 2);
  expect([grid.getStep(at(0), at(1)), grid.getStep(at(0), at(1, 1))]).toEqual([0, WALL]);
  grid.setStep(at(0), at(1), 2.5, { both: true });
  grid.setStep(at(0), at(2), 0);
  grid.setStep(at(1), at(0), 0);
  expect(grid.steps()).toEqual([
    { from: at(0), to: at(1), extra: 2.5 },
    { from: at(0), to: at(2), extra: 0 },
  ]);
});

it.each([
  [() => new Grid(4, 4, { hex: 'odd' }), 'invalid-argument', /odd-r, even-r/],
  [() => new Grid(4, 4, { wrap: true }), 'invalid-argument', /x, y, both/],
  [() => Grid.fromRows(ones, 'odd-r'), 'invalid-argument', /\{ hex: 'odd-r' \}/],
  [() => Grid.fromRows(ones, { hexes: 'odd-r' }), 'invalid-argument', /no option "hexes"/],
  [() => new Grid(2, 4, { wrap: 'x' }), 'conflicting-options', /3 columns or more/],
  [() => new Grid(4, 5, { hex: 'odd-r', wrap: 'y' }), 'conflicting-options', /even number of rows/],
  [() => new Grid(3, 3).setStep(at(0), at(1), -1), 'invalid-cost', /from 0/],
  [() => new Grid(3, 3).setStep(at(0), at(0), 1), 'invalid-argument', /two different cells/],
  [() => new Grid(3, 3).setStep(at(0), at(3), 1), 'off-grid', /step's end/],
  [() => new Pathfinder(new Grid(3, 3, { hex: 'odd-r' }), { diagonals: 'always' }), 'conflicting-options', /six/],
  [() => new Pathfinder(new Grid(3, 3, { hex: 'odd-r' }), { size: 2 }), 'conflicting-options', /size/],
  [() => new Pathfinder(new Grid(3, 3, { wrap: 'x' }), { size: 4 }), 'conflicting-options', /onto itself/],
  [() => new Pathfinder(new Grid(3, 3), { size: 1.5 }), 'invalid-argument', /whole number/],
  [() => new Pathfinder(new Grid(3, 3), { diagonalCost: 3 }), 'invalid-argument', /1 to 2/],
  [() => new Pathfinder(new Grid(3, 3), { costOf: () => 0 }), 'invalid-cost', /costOf\(1\) gave 0/],
  [() => new Pathfinder(new Grid(3, 3)).field([at(0)], { goalCosts: [] }), 'invalid-argument', /one for each goal/],
  [() => new Pathfinder(new Grid(3, 3)).search(at(0), at(1), { onEdit: 'go' }), 'invalid-argument', /finish/],
  [() => new Pathfinder(new Grid(3, 3)).costAlong([]), 'invalid-argument', /an empty one/],
])('refuses %s', (act, code, message) => {
  expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

it('keeps many links from one cell in order, however they were set and removed', () => {
  const grid = new Grid(300, 2);
  const random = seededRandom(1, 'links');
  const [from, extras] = [{ x: 0, y: 0 }, new Array(300).fill(WALL)];
  for (let edit = 1; edit <= 3000; edit++) {
    const x = 1 + random(299);
    extras[x] = random(3000) < edit ? WALL : random(5);
    grid.setStep(from, { x, y: 1 }, extras[x]);
    expect(grid.getStep(from, { x, y: 1 })).toBe(extras[x]);
    if (edit % 250 !== 0) continue;
    expect(grid.steps()).toEqual(
      extras.flatMap((extra, x) => (extra === WALL ? [] : { from, to: { x, y: 1 }, extra })),
    );
  }
});
