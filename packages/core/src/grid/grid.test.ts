import { describe, expect, it } from 'vitest';
import { Grid, GridquestError, MAX_CELLS, WALL } from '../index.ts';

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('Grid', () => {
  it('keeps every kind of cost exactly, and copies its rows', () => {
    const rows = [
      [1, 255, 256],
      [0.1, WALL, 4e9],
    ];
    const grid = Grid.fromRows(rows);
    expect([grid.width, grid.height, grid.toRows()]).toEqual([3, 2, rows]);
    rows[0][0] = 9;
    expect(grid.getCost({ x: 0, y: 0 })).toBe(1);
  });

  it('keeps its other costs when an edit brings the first fraction', () => {
    const grid = Grid.fromRows([Uint8Array.of(3, 4, 5)]);
    grid.setCost({ x: 0, y: 0 }, WALL);
    grid.setCost({ x: 1, y: 0 }, 0.5);
    expect(grid.toRows()).toEqual([[WALL, 0.5, 5]]);
  });

  it('builds from one cost, a function, tiles or a matrix', () => {
    expect(new Grid(2, 1).toRows()).toEqual([[1, 1]]);
    expect(new Grid(2, 1, WALL).toRows()).toEqual([[WALL, WALL]]);
    expect(
      Grid.from(2, 2, (x, y) => 1 + x + 10 * y)
        .toRows()
        .flat(),
    ).toEqual([1, 2, 11, 12]);
    expect(Grid.fromTiles([[0, 7, 3]], { 0: 1, 7: 5 }, { otherwise: WALL }).toRows()).toEqual([[1, 5, WALL]]);
    expect(Grid.fromTiles([[0, 7]], new Map().set(0, 2).set(7, WALL)).toRows()).toEqual([[2, WALL]]);
    expect(Grid.fromTiles(['.#'], { '.': 1, '#': WALL }).toRows()).toEqual([[1, WALL]]);
    expect(Grid.fromMatrix([[0, 1]], { wall: 1 }).toRows()).toEqual([[1, WALL]]);
    expect(Grid.fromMatrix([[0, 1]], { wall: 0 }).toRows()).toEqual([[WALL, 1]]);
  });

  it('knows which points it contains', () => {
    const points = [0, 2, 3, -1, 0.5].map((x) => ({ x, y: 0 }));
    expect(points.map((point) => new Grid(3, 1).contains(point))).toEqual([true, true, false, false, false]);
  });

  it.each([
    ['a cost of 0', () => Grid.fromRows([[1, 0]]), 'invalid-cost', /x: 1, y: 0.*floor in some libraries.*WALL/],
    ['a negative cost', () => Grid.fromRows([[-1]]), 'invalid-cost', /is -1/],
    ['NaN', () => new Grid(1, 1, Number.NaN), 'invalid-cost', /is NaN/],
    ['a cost as text', () => Grid.fromRows([['1']]), 'invalid-cost', /is "1"/],
    ['a cost that could overflow', () => Grid.fromRows([[Number.MAX_VALUE]]), 'invalid-cost', /or WALL/],
    ['ragged rows', () => Grid.fromRows([[1, 1], [1]]), 'ragged-rows', /Row 1 has 1 cells and row 0 has 2/],
    ['no rows', () => Grid.fromRows([]), 'invalid-size', /array of rows/],
    ['a flat array', () => Grid.fromRows([1, 2]), 'invalid-size', /array of rows/],
    ['a fractional size', () => new Grid(1.5, 2), 'invalid-size', /whole numbers/],
    ['too many cells', () => new Grid(1e5, 1e5), 'too-large', new RegExp(`${MAX_CELLS}`)],
    [
      'an unlisted tile',
      () => Grid.fromTiles([['constructor']], { a: 1 }),
      'unknown-symbol',
      /"constructor".*otherwise/,
    ],
    ['a misspelt option', () => Grid.fromTiles([[0]], { 0: 1 }, { default: 1 }), 'invalid-argument', /otherwise/],
    ['an unnamed wall', () => Grid.fromMatrix([[0, 1]]), 'invalid-argument', /wall: 1/],
    ['a 2 in a matrix', () => Grid.fromMatrix([[0, 2]], { wall: 1 }), 'unknown-symbol', /fromTiles/],
    ['a point off the grid', () => new Grid(2, 3).getCost({ x: 2, y: 0 }), 'off-grid', /x runs from 0 to 1/],
    ['pixels for cells', () => new Grid(2, 3).setCost({ x: 0.5, y: 0 }, 1), 'invalid-argument', /Round/],
  ])('refuses %s', (_, act, code, message) => {
    expect(act).toThrow(GridquestError);
    expect(act).toThrow(refusal(code, message));
  });

  it('is unchanged by a refused edit', () => {
    const grid = new Grid(1, 1, 4);
    expect(() => grid.setCost({ x: 0, y: 0 }, 0)).toThrow(refusal('invalid-cost', /WALL/));
    expect(grid.toRows()).toEqual([[4]]);
  });
});
