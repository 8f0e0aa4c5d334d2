// `fieldOfView` against rot.js's precise shadowcasting, and `cuts` against a field.
import { cuts, type Diagonals, Pathfinder, type Point } from '@gridquest/core';
import { fieldOfView } from '@gridquest/core/sight';
import { FOV } from 'rot-js';
import { median, milliseconds } from '../measure.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, gridOf, makeMap, makeQueries } from '../workloads.ts';

const SIDE = 256;
const ROUNDS = 9;

/** How many times as long `second` takes as `first`, as the median of interleaved rounds. */
function ratio(first: () => void, second: () => void): number {
  return median(Array.from({ length: ROUNDS }, () => milliseconds(second) / milliseconds(first)));
}

/** rot.js lights a square, so ours does too. Both hand back their cells as points. */
function leadOverRot(map: CostMap, radius: number): number {
  const finder = new Pathfinder(gridOf(map));
  const eyes = makeQueries(map, 60, SEED + 1).map(({ from }) => from);
  const peer = new FOV.PreciseShadowcasting((x, y) => x >= 0 && x < SIDE && map.costs[y * SIDE + x]! > 0);
  return ratio(
    () => {
      for (const eye of eyes) fieldOfView(finder, eye, radius, { metric: 'chebyshev' });
    },
    () => {
      for (const eye of eyes) {
        const cells: Point[] = [];
        peer.compute(eye.x, eye.y, radius, (x, y) => cells.push({ x, y }));
      }
    },
  );
}

function cutsInFields(map: CostMap, diagonals: Diagonals): number {
  const finder = new Pathfinder(gridOf(map), { diagonals });
  const queries = makeQueries(map, 4, SEED + 1);
  const spawns = queries.map(({ from }) => from);
  return ratio(
    () => {
      for (const { to } of queries) finder.field(to);
    },
    () => {
      for (const { to } of queries) cuts(finder, spawns, to);
    },
  );
}

const maps = (['scatter', 'maze', 'town'] as const).map((family) => makeMap(family, SIDE, SEED));
maps.push({ name: 'open', width: SIDE, height: SIDE, costs: new Uint8Array(SIDE * SIDE).fill(1) });
const names = maps.map(({ name }) => name);

const leads = [8, 30].map((radius) => [`Radius ${radius}`, ...maps.map((map) => leadOverRot(map, radius))] as const);
printTable('fieldOfView', [['Times as fast as rot.js', ...names], ...leads]);
printAim('\nAt worst', Math.min(...leads.flatMap(([, ...figures]) => figures)), { atLeast: 1 });

const times = (['never', 'no-walls', 'always'] as const).map(
  (rule) => [rule, ...maps.map((map) => cutsInFields(map, rule))] as const,
);
printTable(`cuts on ${SIDE} × ${SIDE}, with four starts`, [['Time in fields', ...names], ...times]);
printAim('\nAt worst', Math.max(...times.flatMap(([, ...figures]) => figures)), { atMost: 5 });
