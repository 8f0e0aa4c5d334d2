// One suite for every kernel: the palettes and rules between them lead the finder to choose each.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder } from '../index.ts';
import { applyEdits, findOptions, PALETTES, runs, sessions, someOf } from './testing/arbitraries.ts';
import {
  expectCost,
  expectLegalRoute,
  expectRightAnswer,
  isOpen,
  leastCosts,
  pointsOf,
  RULES,
  same,
  stepCost,
  withBlocked,
} from './testing/reference.ts';

describe.each(RULES)('diagonals: %s', (diagonals) => {
  describe.each(Object.entries(PALETTES))('%s costs', (_, palette) => {
    /** Asks one finder every query of a session, with the edits between them. */
    function forEachQuery(count, query, check, maxSide) {
      const property = fc.property(sessions(palette, query, maxSide), (session) => {
        const rows = session.rows.map((row) => [...row]);
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        for (const turn of session.turns) {
          applyEdits(finder.grid, rows, turn.edits);
          check(finder, rows, turn.query);
        }
      });
      fc.assert(property, runs(count));
    }

    it('finds the least cost, and the same route as a new finder would', () => {
      const check = (finder, rows, [from, to]) => {
        const result = finder.find(from, to);
        expectRightAnswer(rows, diagonals, from, to, {}, result);
        expect(new Pathfinder(Grid.fromRows(rows), { diagonals }).find(from, to)).toEqual(result);
      };
      forEachQuery(15, (point) => fc.tuple(point, point), check, 18);
    });

    it('honours every combination of options, whatever was asked before', () => {
      const query = (point) => fc.tuple(someOf(point), someOf(point), findOptions(point));
      forEachQuery(30, query, (finder, rows, [from, to, options]) => {
        const result = finder.find(from, to, options);
        expectRightAnswer(rows, diagonals, from, to, options, result);
        expect(finder.find(from, to, options)).toEqual(result);
        expect(new Pathfinder(Grid.fromRows(rows), { diagonals }).find(from, to, options)).toEqual(result);
        expect(finder.grid.toRows()).toEqual(rows);
      });
    });

    it('reaches exactly the cells within budget', () => {
      const few = (point) => fc.array(point, { maxLength: 5 });
      const query = (point) => fc.tuple(someOf(point), fc.nat(12), few(point), few(point));
      forEachQuery(5, query, (finder, gridRows, [from, steps, blocked, noStop]) => {
        const starts = [from].flat();
        const rows = withBlocked(gridRows, blocked, starts);
        const costs = leastCosts(rows, diagonals, starts);
        const budget = steps * palette[0];
        const reach = finder.reach(from, budget, { blocked, noStop });
        const expected = pointsOf(rows)
          .map(({ x, y }) => ({ x, y, cost: costs[y][x] }))
          .filter((cell) => cell.cost <= budget)
          .filter((cell) => starts.some((s) => same(s, cell)) || !noStop.some((n) => same(n, cell)));
        expect(reach.cells.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(expected);
        for (const point of pointsOf(rows)) {
          const route = reach.routeTo(point);
          expect(route.cost).toBe(expected.find((cell) => same(cell, point))?.cost);
          if (route.status === 'unreachable') continue;
          expectLegalRoute(rows, diagonals, route);
          expect(starts).toContainEqual(route.path[0]);
          expect(route.path.at(-1)).toEqual(point);
        }
      });
    });

    it('gives a field that agrees with a search from every cell', () => {
      const query = (point) => fc.tuple(someOf(point), fc.array(point, { maxLength: 4 }));
      const check = (finder, gridRows, [to, blocked]) => {
        const field = finder.field(to, { blocked });
        for (const from of pointsOf(gridRows)) {
          const rows = withBlocked(gridRows, blocked, [from]);
          const costs = leastCosts(rows, diagonals, [from]);
          const least = Math.min(...[to].flat().map(({ x, y }) => costs[y][x]));
          expectCost(field.costAt(from), least);
          const next = field.next(from);
          if (least === 0 || least === Infinity) expect(next).toBeUndefined();
          else expectCost(stepCost(rows, diagonals, from, next) + field.costAt(next), least);
        }
      };
      forEachQuery(4, query, check, 6);
    });

    it('answers searches in flight for the grid as it stands when each ends', () => {
      const query = (point) => fc.tuple(point, someOf(point), fc.oneof(fc.constant({}), findOptions(point)));
      const property = fc.property(sessions(palette, query, 14), fc.integer({ min: 1, max: 9 }), (session, steps) => {
        const rows = session.rows.map((row) => [...row]);
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        const edits = session.turns.flatMap((turn) => turn.edits);
        let flying = session.turns.map((turn) => ({ asked: turn.query, search: finder.search(...turn.query) }));
        while (flying.length > 0) {
          flying = flying.filter(({ asked, search }) => {
            const result = search.advance(steps);
            if (result) expectRightAnswer(rows, diagonals, ...asked, result);
            return !result;
          });
          applyEdits(finder.grid, rows, edits.splice(0, 1));
        }
      });
      fc.assert(property, runs(12));
    });

    it('stops at the limit or gives the whole answer', () => {
      const query = (point) => fc.tuple(point, someOf(point), findOptions(point), fc.nat(30));
      forEachQuery(5, query, (finder, rows, [from, to, options, maxExpansions]) => {
        const before = finder.expansions;
        const result = finder.find(from, to, { ...options, maxExpansions });
        expect(finder.expansions - before).toBeLessThanOrEqual(maxExpansions);
        if (result.status === 'limit') expect(finder.expansions - before).toBe(maxExpansions);
        else expectRightAnswer(rows, diagonals, from, to, options, result);
      });
    });
  });

  it('changes kernel as edits change the kind of costs, even in mid-search', () => {
    const costs = [1, 1, 2, 0.25, 300, Infinity];
    const property = fc.property(
      sessions([2], (point) => fc.tuple(point, point, point, fc.constantFrom(...costs)), 14),
      (session) => {
        const rows = session.rows.map((row) => [...row]);
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        for (const [from, to, point, cost] of session.turns.map((turn) => turn.query)) {
          const old = rows[point.y][point.x];
          const search = finder.search(from, to);
          const early = search.advance(2);
          applyEdits(finder.grid, rows, [[point, cost]]);
          expectRightAnswer(rows, diagonals, from, to, {}, early ? finder.find(from, to) : search.advance(Infinity));
          applyEdits(finder.grid, rows, [[point, old]]);
          expect(finder.find(from, to)).toEqual(new Pathfinder(Grid.fromRows(rows), { diagonals }).find(from, to));
        }
      },
    );
    fc.assert(property, runs(40));
  });
});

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
