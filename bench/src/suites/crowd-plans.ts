// Whole plans on the MAPF benchmark (Stern and others, 2019), four-way. The referee checks each plan that is reported.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pathfinder } from '@gridquest/core';
import { type FoundPlan, planCrowdAsync } from '@gridquest/core/crowd';
import { type GridMap, readQueries } from '@gridquest/formats';
import { checkPlan } from '@gridquest/testing/crowd-referee';
import { groundOf } from '../crowd-ground.ts';
import { now } from '../measure.ts';
import { publicFolder, readPublicMap } from '../public-maps.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, gridOf, type Query } from '../workloads.ts';

/** Each map's first rows of `random-1`, and LaCAM3's cost over the lower bound after 10 s on one core. */
const INSTANCES = [
  { name: 'maze-32-32-2', units: 100, lacam3: 1.376 },
  { name: 'random-32-32-10', units: 400, lacam3: 1.607 },
  { name: 'room-64-64-8', units: 400, lacam3: 2.004 },
  { name: 'warehouse-10-20-10-2-1', units: 1000, lacam3: 1.93 },
  { name: 'den520d', units: 1000, lacam3: 1.047 },
];
const LIMIT_MS = 10_000;

interface Reported {
  readonly plan: FoundPlan;
  readonly ms: number;
}

const ratioOf = ({ cost, lowerBound }: FoundPlan): number => cost / lowerBound;

/** The first plan, the first that is as cheap as `aim`, and the last within the time. */
async function race(map: CostMap, trips: readonly Query[], aim: number): Promise<(Reported | undefined)[]> {
  const finder = new Pathfinder(gridOf(map));
  const control = new AbortController();
  let [first, level, last]: (Reported | undefined)[] = [];
  const began = now();
  await planCrowdAsync(finder, trips, {
    refine: Infinity,
    signal: control.signal,
    stepsPerSlice: 100_000,
    async pause() {
      if (now() - began > LIMIT_MS) control.abort();
    },
    onPlan(plan) {
      const reported = { plan, ms: now() - began };
      first ??= reported;
      if (reported.ms > LIMIT_MS) return;
      if (ratioOf(plan) <= aim) level ??= reported;
      last = reported;
    },
  }).catch((error) => {
    if (!control.signal.aborted) throw error;
  });
  return [first, level, last];
}

const folder = publicFolder('mapf', 'whole plans');
if (folder) {
  const rows: (string | number)[][] = [];
  let [slowestFirst, worstShare] = [0, 0];
  for (const { name, units, lacam3 } of INSTANCES) {
    const map = readPublicMap(folder, name);
    const scenario = readFileSync(join(folder, `${name}-random-1.scen`));
    const read: GridMap = {
      grid: gridOf(map),
      format: 'movingai',
      ends: [],
      freeGoal: false,
      freeStart: false,
      notes: [],
    };
    const trips = readQueries(scenario, read).queries.slice(0, units);
    const [first, level, last] = await race(map, trips, lacam3);
    if (!first || !last) throw new Error(`No plan was found on ${name}.`);
    for (const { plan } of [first, level ?? last, last]) checkPlan(groundOf(map, 'never'), trips, plan);
    const [atFirst, atLast] = [first, last].map(({ plan }) => ratioOf(plan).toFixed(3));
    rows.push([name, String(units), first.ms, atFirst!, atLast!, lacam3.toFixed(3), level?.ms ?? 'not reached']);
    slowestFirst = Math.max(slowestFirst, first.ms);
    worstShare = Math.max(worstShare, ratioOf(last.plan) / lacam3);
  }
  printTable('Cost over the lower bound', [
    ['Map', 'Units', 'First plan, ms', 'First plan', 'After 10 s', 'LaCAM3, 10 s', 'Level with it, ms'],
    ...rows,
  ]);
  printAim('\nThe slowest first plan, ms', slowestFirst, { atMost: 1000 });
  printAim("Cost after 10 s over LaCAM3's, at worst", worstShare, { atMost: 1 });
}
