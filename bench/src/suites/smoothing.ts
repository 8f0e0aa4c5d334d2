// How long `smooth` takes, as a share of the search that found the path.
import { type Diagonals, Pathfinder } from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import { mean, now } from '../measure.ts';
import { SEED } from '../race.ts';
import { figure, printAim, printTable, spread } from '../report.ts';
import { type CostMap, FAMILIES, gridOf, makeMap, makeQueries } from '../workloads.ts';
import { asHexes } from '../worlds.ts';

const RUNS = 3;
const QUERIES_PER_RUN = 15;

/** The share in each run. One more run comes first, to warm up. */
function shares(map: CostMap, diagonals: Diagonals): number[] {
  const finder = new Pathfinder(gridOf(map), { diagonals });
  const queries = makeQueries(map, (RUNS + 1) * QUERIES_PER_RUN, SEED + 1);
  return Array.from({ length: RUNS + 1 }, () => {
    let [searching, smoothing] = [0, 0];
    for (const { from, to } of queries.splice(0, QUERIES_PER_RUN)) {
      const began = now();
      const { path } = finder.find(from, to);
      const found = now();
      smooth(finder, path!);
      smoothing += now() - found;
      searching += found - began;
    }
    return smoothing / searching;
  }).slice(1);
}

const maps = FAMILIES.map((family) => makeMap(family, 512, SEED));
maps.push({ name: 'open', width: 512, height: 512, costs: new Uint8Array(512 * 512).fill(1) });
const rows: [string, number[][]][] = [
  ['Four-way', maps.map((map) => shares(map, 'never'))],
  ['Eight-way', maps.map((map) => shares(map, 'no-walls'))],
  ['Hexes', maps.map((map) => shares(asHexes(map), 'never'))],
];
printTable(`512 × 512, ${RUNS} runs of ${QUERIES_PER_RUN} queries`, [
  ["Share of the search's time", ...maps.map(({ name }) => name)],
  ...rows.map(([name, byMap]) => [name, ...byMap.map((runs) => `${figure(mean(runs))} (${spread(runs)})`)]),
]);
printAim('\nAt worst', Math.max(...rows.flatMap(([, byMap]) => byMap.map(mean))), { atMost: 1 });
