// How many routes each library delivers for a fixed budget, on a map that keeps changing.
import type { Pathfinder } from '@gridquest/core';
import { loadIndex, prepare, saveIndex } from '@gridquest/core/prepare';
import { baselineCore } from '../baseline.ts';
import { baseline, easyStar, gridquest } from '../battle/navigators.ts';
import { MS_PER_TICK, type Navigator, runTrial, type Tally, TICKS, TICKS_PER_EDIT, UNITS } from '../battle/trial.ts';
import { mean } from '../measure.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, makeMap } from '../workloads.ts';

const RUNS = 3;
const terrain = makeMap('terrain', 512, SEED);
const indexes: Uint8Array[] = [];

/** As a game would, while its level loads and so outside the budget. Later runs load the first run's index. */
function prepareLive(finder: Pathfinder, kind: number): void {
  if (indexes[kind]) loadIndex(finder, indexes[kind]);
  else {
    prepare(finder, { live: true });
    indexes[kind] = saveIndex(finder);
  }
}

const entrants = new Map<string, (map: CostMap) => Navigator>([
  ['gridquest', (map) => gridquest(map, {})],
  ["gridquest, `onEdit: 'finish'`", (map) => gridquest(map, { onEdit: 'finish' })],
  ["gridquest, `onEdit: 'finish'`, prepared live", (map) => gridquest(map, { onEdit: 'finish' }, prepareLive)],
  ['easystarjs', easyStar],
]);
if (baselineCore) entrants.set('baseline', (map) => baseline(baselineCore!, map));

const tallies = new Map(Array.from(entrants.keys(), (name) => [name, [] as Tally[]]));
for (let run = 0; run < RUNS; run++) {
  for (const [name, setUp] of entrants) tallies.get(name)!.push(runTrial(terrain, setUp(terrain), SEED + 10 * run));
}

const column = (name: string, key: keyof Tally): number[] => tallies.get(name)!.map((tally) => tally[key]);
const meanOf = (name: string, key: keyof Tally): string => Math.round(mean(column(name, key))).toLocaleString('en');
printTable(`${UNITS} units, ${TICKS} ticks of ${MS_PER_TICK} ms, a building and a door every ${TICKS_PER_EDIT} ticks`, [
  ['Library', 'Routes delivered', `In each of ${RUNS} runs`, 'Cut by an edit', 'Given up', 'Longest tick, ms'],
  ...Array.from(tallies.keys(), (name) => [
    name,
    meanOf(name, 'delivered'),
    column(name, 'delivered').join(', '),
    meanOf(name, 'stale'),
    meanOf(name, 'givenUp'),
    Math.max(...column(name, 'longestTickMs')),
  ]),
]);
if (baselineCore) {
  console.log();
  for (const name of [...tallies.keys()].filter((name) => name.startsWith('gridquest'))) {
    const times = mean(column(name, 'delivered')) / mean(column('baseline', 'delivered'));
    printAim(`Times the baseline, for ${name}`, times, { atLeast: 5 });
  }
}
