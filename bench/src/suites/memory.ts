// What a grid and its finder hold after searching, in each kind of world.
import { setTimeout } from 'node:timers/promises';
import { Pathfinder, type PathfinderOptions, WALL } from '@gridquest/core';
import { bytesInUse } from '../measure.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, gridOf, makeMap, makeQueries, withFractions } from '../workloads.ts';
import { asHexes, withSteps, wrapped } from '../worlds.ts';

/** Large enough that what does not grow with the map hardly counts. */
const SIDE = 1024;
const QUERIES = 6;

/** Bytes a cell after some routes, and after a wall across the map has also made one impossible. */
async function bytesPerCell(map: CostMap, unit: PathfinderOptions): Promise<[number, number]> {
  const queries = makeQueries(map, QUERIES, SEED + 1);
  // A compile job in the background can keep the last finder alive.
  await setTimeout(100);
  const before = bytesInUse();
  const finder = new Pathfinder(gridOf(map), unit);
  const held = (): number => (bytesInUse() - before) / (finder.grid.width * finder.grid.height);
  for (const { from, to } of queries) finder.find(from, to);
  const afterRoutes = held();
  for (let y = 0; y < SIDE; y++) for (const x of [0, SIDE / 2]) finder.grid.setCost({ x, y }, WALL);
  finder.find(finder.nearestOpen({ x: SIDE / 4, y: 0 })!, finder.nearestOpen({ x: SIDE - 1, y: SIDE - 1 })!);
  return [afterRoutes, held()];
}

const terrain = makeMap('terrain', SIDE, SEED);
const scatter = makeMap('scatter', SIDE, SEED);
const stones = { ...scatter, costs: Uint8Array.from(scatter.costs, Math.sign) };
const eightWay = { diagonals: 'always' } as const;
const cases: [string, CostMap, PathfinderOptions][] = [
  ['Four-way', terrain, {}],
  ['Eight-way', terrain, eightWay],
  ['Four-way, fractional costs', withFractions(terrain), {}],
  ['Eight-way, fractional costs', withFractions(terrain), eightWay],
  ['Four-way, one cost', stones, {}],
  ['Eight-way, one cost', stones, eightWay],
  ['Hexes', asHexes(terrain), {}],
  ['Wrapping', wrapped(terrain), {}],
  ['Thin walls and links', withSteps(terrain), {}],
  ['`costOf`', terrain, { costOf: (cost) => 2 * cost }],
  ['`size: 2`', terrain, { size: 2 }],
];
const rows: [string, number, number][] = [];
for (const [name, map, unit] of cases) rows.push([name, ...(await bytesPerCell(map, unit))]);

printTable(`A grid of ${SIDE} × ${SIDE} and one finder`, [
  ['Bytes a cell', 'After routes', 'After a goal behind a long wall too'],
  ...rows,
]);
printAim('\nFour-way', rows[0]![2], { atMost: 24 });
printAim('Otherwise, at worst', Math.max(...rows.map((row) => row[2])), { atMost: 32 });
