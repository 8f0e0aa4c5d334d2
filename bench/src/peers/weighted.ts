// The libraries that take costs, each set up the fastest right way that its docs allow.

import type { Point } from '@gridquest/core';
import EasyStar from 'easystarjs';
import library from 'javascript-astar';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import type { Entrant } from '../entrant.ts';
import type { CostMap } from '../workloads.ts';

/** With diagonals it cuts any corner, which is our `always`. */
export const javascriptAstar: Entrant = {
  name: 'javascript-astar',
  setUp({ width, height, costs }, diagonals) {
    const { astar, Graph } = library;
    const columns = Array.from({ length: width }, (_, x) =>
      Array.from({ length: height }, (_, y) => costs[y * width + x]!),
    );
    const graph = new Graph(columns, { diagonal: diagonals !== 'never' });
    const heuristic = diagonals === 'never' ? astar.heuristics.manhattan : astar.heuristics.diagonal;
    return {
      solve({ from, to }) {
        const start = graph.grid[from.x]![from.y]!;
        const path = astar.search(graph, start, graph.grid[to.x]![to.y]!, { heuristic });
        // The library leaves the start closed, which would wall it off from the next query.
        graph.markDirty(start);
        return () => [from, ...path];
      },
    };
  },
};

const easystar: Entrant = {
  name: 'easystarjs',
  setUp({ width, height, costs }, diagonals) {
    const finder = new EasyStar.js();
    const kinds = [...new Set(Array.from(costs))].filter((cost) => cost > 0);
    finder.setGrid(
      Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => costs[y * width + x]!)),
    );
    finder.setAcceptableTiles(kinds);
    for (const cost of kinds) finder.setTileCost(cost, cost);
    if (diagonals !== 'never') finder.enableDiagonals();
    finder.enableSync();
    return {
      solve({ from, to }) {
        let path: Point[] | undefined;
        finder.findPath(from.x, from.y, to.x, to.y, (found) => {
          path = found?.length === 0 ? [from] : (found ?? undefined);
        });
        finder.calculate();
        return () => path;
      },
    };
  },
};

function linkedCells(
  { width, height, costs }: CostMap,
  eightWay: boolean,
): ReturnType<typeof createGraph<Point, number>> {
  const graph = createGraph<Point, number>();
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell]) graph.addNode(cell, { x: cell % width, y: Math.floor(cell / width) });
  }
  graph.forEachNode(({ id, data: { x, y } }) => {
    for (let toY = Math.max(y - 1, 0); toY <= Math.min(y + 1, height - 1); toY++) {
      for (let toX = Math.max(x - 1, 0); toX <= Math.min(x + 1, width - 1); toX++) {
        const length = Math.hypot(toX - x, toY - y);
        const cost = costs[toY * width + toX]! * length;
        if (cost > 0 && (eightWay || length === 1)) graph.addLink(id, toY * width + toX, cost);
      }
    }
  });
  return graph;
}

function ngraph(name: string, search: typeof aStar): Entrant {
  return {
    name,
    setUp(map, diagonals) {
      const slant = diagonals === 'never' ? 1 : Math.SQRT2 - 1;
      const finder = search(linkedCells(map, diagonals !== 'never'), {
        oriented: true,
        distance: (_from, _to, link) => link.data,
        heuristic({ data: a }, { data: b }) {
          const across = Math.abs(a.x - b.x);
          const down = Math.abs(a.y - b.y);
          return Math.max(across, down) + slant * Math.min(across, down);
        },
      });
      return {
        solve({ from, to }) {
          const nodes = finder.find(from.y * map.width + from.x, to.y * map.width + to.x);
          return () => nodes.map((node) => node.data).reverse();
        },
      };
    },
  };
}

export const WEIGHTED_PEERS: readonly Entrant[] = [
  javascriptAstar,
  easystar,
  ngraph('ngraph.path A*', aStar),
  ngraph('ngraph.path NBA*', nba),
];
