import { Grid, Pathfinder } from '@gridquest/core';
import { expect, test } from 'vitest';
import { Geometry } from './geometry.ts';

const cells = Array.from({ length: 36 }, (_, at) => ({ x: at % 6, y: Math.floor(at / 6) }));

test.each([undefined, 'odd-r', 'even-r', 'odd-q', 'even-q'])('on %s, cells lie where the grid joins them', (hex) => {
  const grid = Grid.from(6, 6, () => 1, { hex, wrap: 'both' });
  const geometry = new Geometry(grid);
  for (const cell of cells) {
    const centre = geometry.centreOf(cell);
    for (const { x, y } of geometry.corners) {
      expect(geometry.cellAt({ x: centre.x + 0.99 * x, y: centre.y + 0.99 * y })).toEqual(cell);
    }
    const others = cells.filter((other) => other !== cell);
    expect(others.filter((other) => geometry.areNeighbours(cell, other))).toEqual(
      others.filter((other) => new Pathfinder(grid).find(cell, other).cost === 1),
    );
  }
});
