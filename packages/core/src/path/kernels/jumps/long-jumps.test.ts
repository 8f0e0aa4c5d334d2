import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Grid, Pathfinder } from '../../../index.ts';
import { runs } from '../../testing/arbitraries.ts';
import { expectLegalRoute, isOpen, leastCosts } from '../../testing/reference.ts';

it('jumps right across words and past the longest scans', () => {
  const block = fc.record({ x: fc.nat(299), y: fc.nat(299), width: fc.nat(40), height: fc.nat(40) });
  const point = fc.record({ x: fc.nat(299), y: fc.nat(299) });
  const shape = fc.constantFrom([300, 24], [24, 300], [70, 70]);
  const queries = fc.array(point, { minLength: 20, maxLength: 20 });
  const property = fc.property(
    shape,
    fc.array(block, { maxLength: 30, size: 'max' }),
    queries,
    (size, blocks, ends) => {
      const [width, height] = size;
      const fit = ({ x, y }) => ({ x: x % width, y: y % height });
      const covers = (wall, x, y) => {
        const corner = fit(wall);
        return x >= corner.x && x <= corner.x + wall.width / 4 && y >= corner.y && y <= corner.y + wall.height / 4;
      };
      const grid = Grid.from(width, height, (x, y) => (blocks.some((wall) => covers(wall, x, y)) ? Infinity : 1));
      const rows = grid.toRows();
      const finder = new Pathfinder(grid, { diagonals: 'no-walls' });
      const from = fit(ends[0]);
      const costs = leastCosts(rows, 'no-walls', [from]);
      for (const to of ends.map(fit)) {
        const result = finder.find(from, to);
        if (!isOpen(costs, to)) expect(result.status).toBe('unreachable');
        else {
          expect(result.cost).toBeCloseTo(costs[to.y][to.x], 9);
          expectLegalRoute(rows, 'no-walls', result);
        }
      }
    },
  );
  fc.assert(property, runs(12));
});
