import { Grid, Pathfinder } from '@gridquest/core';
import { describe, expect, test } from 'vitest';
import { Geometry } from './geometry.ts';

describe.each([undefined, 'odd-r', 'even-r', 'odd-q', 'even-q'])('with hex: %s', (hex) => {
  const cells = Array.from({ length: 48 }, (_, at) => ({ x: at % 8, y: at >> 3 }));

  test.each([undefined, 'x', 'y', 'both'])(
    'cells drawn side by side are the library’s neighbours (wrap: %s)',
    (wrap) => {
      const grid = new Grid(8, 6, 1, { hex, wrap });
      const [geometry, finder] = [new Geometry(grid), new Pathfinder(grid)];
      for (const from of cells) {
        const reached = new Set(finder.reach(from, 1).cells.map(({ x, y }) => `${x},${y}`));
        const beside = cells.filter((to) => geometry.areNeighbours(from, to));
        expect(new Set(beside.map(({ x, y }) => `${x},${y}`))).toEqual(reached);
      }
    },
  );

  test('a place just inside any corner of a cell picks that cell, and lies within the picture', () => {
    const geometry = new Geometry(new Grid(8, 6, 1, { hex }));
    for (const cell of cells) {
      const centre = geometry.centreOf(cell);
      for (const corner of geometry.corners) {
        const place = { x: centre.x + corner.x * 0.98, y: centre.y + corner.y * 0.98 };
        expect(geometry.cellAt(place)).toEqual(cell);
        expect([place.x > 0, place.y > 0, place.x < geometry.width, place.y < geometry.height]).not.toContain(false);
      }
    }
  });
});
