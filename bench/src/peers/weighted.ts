// The libraries that take costs, each set up the fastest right way that its docs allow.

import type { Diagonals, Point } from '@gridquest/core';
import EasyStar from 'easystarjs';
import library from 'javascript-astar';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import type { Entrant } from '../entrant.ts';
import { stepsOn } from '../referee.ts';
import type { CostMap } from '../workloads.ts';

/** With diagonals it cuts any corner, which is our `always`. For the other rules we filter its list of neighbours. */
export const javascriptAstar: Entrant = {
  name: 'javascript-astar',
  setUp({ width, height, costs }, diagonals) {
    const { astar, Graph } = library;
    const columns = Array.from({ length: width }, (_, x) =>
      Array.from({ length: height }, (_, y) => costs[y * width + x]!),
    );
    const graph = new Graph(columns, { diagonal: diagonals !== 'never' });
    if (diagonals === 'no-walls' || diagonals === 'one-wall') {
      const allNeighbours = graph.neighbors.bind(graph);
      const wallsAllowed = diagonals === 'no-walls' ? 0 : 1;
      graph.neighbors = (node) =>
        allNeighbours(node).filter(
          ({ x, y }) => Number(!costs[node.y * width + x]) + Number(!costs[y * width + node.x]) <= wallsAllowed,
        );
    }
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
    if (diagonals === 'no-walls') finder.disableCornerCutting();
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

type Place = Point & { readonly toLink: number };

function graphOf(map: CostMap, diagonals: Diagonals): ReturnType<typeof createGraph<Place, number>> {
  const { width, costs, steps = [] } = map;
  const linkEnds = steps.filter(({ extra }) => extra !== Infinity).flatMap(({ from, to }) => [from, to]);
  const graph = createGraph<Place, number>();
  for (let cell = 0; cell < costs.length; cell++) {
    if (!costs[cell]) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const toLink = Math.min(...linkEnds.map((end) => Math.abs(end.x - x) + Math.abs(end.y - y)));
    graph.addNode(cell, { x, y, toLink });
  }
  const forEachStep = stepsOn(map, diagonals);
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell]) forEachStep(cell, (next, cost) => graph.addLink(cell, next, cost));
  }
  return graph;
}

/** An estimate that never overshoots where no cell costs under 1. */
function estimateOn({ hex, steps }: CostMap, diagonals: Diagonals): (a: Place, b: Place) => number {
  if (hex) {
    return (a, b) => {
      const down = Math.abs(a.y - b.y);
      return down + Math.max(0, Math.abs(a.x - b.x + ((a.y & 1) - (b.y & 1)) / 2) - down / 2);
    };
  }
  if (steps) return (a, b) => Math.min(Math.abs(a.x - b.x) + Math.abs(a.y - b.y), a.toLink + b.toLink);
  const slant = diagonals === 'never' ? 1 : Math.SQRT2 - 1;
  return (a, b) => {
    const across = Math.abs(a.x - b.x);
    const down = Math.abs(a.y - b.y);
    return Math.max(across, down) + slant * Math.min(across, down);
  };
}

function ngraph(name: string, search: typeof aStar): Entrant {
  return {
    name,
    setUp(map, diagonals) {
      const estimate = estimateOn(map, diagonals);
      const finder = search(graphOf(map, diagonals), {
        oriented: true,
        distance: (_from, _to, link) => link.data,
        heuristic: (a, b) => estimate(a.data, b.data),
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

/** The quicker of ngraph.path's two exact searches. It is the only peer that can express hexes and links. */
export const ngraphNba: Entrant = ngraph('ngraph.path NBA*', nba);

export const WEIGHTED_PEERS: readonly Entrant[] = [
  javascriptAstar,
  easystar,
  ngraph('ngraph.path A*', aStar),
  ngraphNba,
];
