// Whether units get through. The referee checks every tick of ours, and of the loops that use `find`.
import { Pathfinder, type Point } from '@gridquest/core';
import { Crowd } from '@gridquest/core/crowd';
import { checkTick, refereed } from '@gridquest/testing/crowd-referee';
import { Traffic } from '../crowd/traffic.ts';
import { groundOf } from '../crowd-ground.ts';
import { GRID_ENGINE_STRATEGIES, gridEngine } from '../peers/grid-engine.ts';
import { publicFolder, readPublicMap } from '../public-maps.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, gridOf, type Query } from '../workloads.ts';

const MOST_TICKS = 300;
const WAREHOUSE_TICKS = 600;

/** Runs one tick, and returns where the units are. */
type Ticker = () => readonly Point[];

const GATE: CostMap = {
  name: 'gate',
  width: 21,
  height: 11,
  costs: Array.from({ length: 21 * 11 }, (_, cell) => Number(cell % 21 !== 10 || cell === 5 * 21 + 10)),
};
const ground = groundOf(GATE, 'never');
const eastward = Array.from({ length: 20 }, (_, at): Query => {
  const from = { x: at % 4, y: 3 + Math.floor(at / 4) };
  return { from, to: { x: from.x + 17, y: from.y } };
});
const bothWays = [...eastward, ...eastward.map(({ from, to }) => ({ from: to, to: from }))];

function crowdOf(trips: readonly Query[]): Ticker {
  const crowd = new Crowd(new Pathfinder(gridOf(GATE)));
  for (const { from, to } of trips) crowd.add(from).goTo(to);
  const tick = refereed(crowd, () => ground);
  return () => {
    tick();
    return crowd.units;
  };
}

/** What people write today: in each tick, each unit takes the first step of a route round all the others. */
function findLoop(trips: readonly Query[], closest: boolean): Ticker {
  const finder = new Pathfinder(gridOf(GATE));
  const places = trips.map(({ from }) => from);
  return () => {
    const before = [...places];
    for (const [at, { to }] of trips.entries()) {
      places[at] = finder.find(places[at]!, to, { blocked: places, closest }).path?.[1] ?? places[at]!;
    }
    checkTick(places.map((to, at) => ({ ground, from: before[at]!, to })));
    return places;
  };
}

function race(trips: readonly Query[], tick: Ticker): string[] {
  for (let ticks = 1; ; ticks++) {
    const places = tick();
    const through = trips.filter(({ to }, at) => Math.sign(places[at]!.x - 10) === Math.sign(to.x - 10)).length;
    const there = trips.filter(({ to }, at) => places[at]!.x === to.x && places[at]!.y === to.y).length;
    if (there === trips.length) return [`${through}`, `${there}`, `${ticks}`];
    if (ticks === MOST_TICKS) return [`${through}`, `${there}`, `over ${MOST_TICKS}`];
  }
}

const entrants = new Map<string, (trips: readonly Query[]) => Ticker>([
  ['Crowd', crowdOf],
  ['`find` with `blocked`', (trips) => findLoop(trips, false)],
  ['`find` with `blocked` and `closest`', (trips) => findLoop(trips, true)],
]);
for (const strategy of Object.keys(GRID_ENGINE_STRATEGIES) as (keyof typeof GRID_ENGINE_STRATEGIES)[]) {
  entrants.set(`Grid Engine: ${strategy}`, (trips) => gridEngine(GATE, trips, strategy));
}
// The first race shows that each entrant is set up to work.
for (const [title, trips] of [
  ['One block of 20 goes through a one-cell gate', eastward],
  ['Two blocks of 20 trade places through it', bothWays],
] as const) {
  printTable(title, [
    ['Method', 'Through the gate', 'At their goals', 'Ticks'],
    ...Array.from(entrants, ([name, setUp]) => [name, ...race(trips, setUp(trips))]),
  ]);
}

const folder = publicFolder('mapf', 'the warehouse');
if (folder) {
  const map = readPublicMap(folder, 'warehouse-10-20-10-2-1');
  const runs = [0, 1, 2].map((run) => {
    const traffic = new Traffic(map, SEED + run, { isRefereed: true }).populate(1000);
    while (traffic.ticks < WAREHOUSE_TICKS) traffic.tick();
    return { goals: traffic.arrivals / traffic.ticks, longest: traffic.longestOrder, stuck: traffic.stuck };
  });
  printTable(`${map.name}: 1,000 units with ever new goals, ${WAREHOUSE_TICKS} ticks`, [
    ['Run', 'Goals a tick', 'Longest order, ticks', 'Reported stuck'],
    ...runs.map(({ goals, longest, stuck }, run) => [`${run + 1}`, goals, longest, `${stuck}`]),
  ]);
  printAim('Goals a tick, at least', Math.min(...runs.map(({ goals }) => goals)), { atLeast: 9 });
  printAim('Longest order', Math.max(...runs.map(({ longest }) => longest)), { atMost: 300 });
}
