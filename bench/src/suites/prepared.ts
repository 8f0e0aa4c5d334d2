// Four-way moves after `prepare`: on the weighted maps against every peer, and on the unweighted against the specialist.
import { setTimeout } from 'node:timers/promises';
import { Pathfinder } from '@gridquest/core';
import { loadIndex, prepare, saveIndex } from '@gridquest/core/prepare';
import { ours } from '../entrant.ts';
import { bytesInUse, geometricMean, milliseconds } from '../measure.ts';
import { l1PathFinder } from '../peers/unweighted.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { publicMaps } from '../public-maps.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { lead, printLeads, setUpInPeerQueries } from '../ratios.ts';
import { figure, printAim, printTable } from '../report.ts';
import { type CostMap, FAMILIES, gridOf, makeMap } from '../workloads.ts';

const prepared = ours('gridquest, prepared', prepare);

/** What preparing adds to a finder, and how much quicker loading is. The race's memory has the grid and searches too. */
async function measureIndex(map: CostMap, live: boolean) {
  // A compile job in the background can keep the last index alive.
  await setTimeout(100);
  const finder = new Pathfinder(gridOf(map));
  const before = bytesInUse();
  const preparingMs = milliseconds(() => prepare(finder, { live }));
  const bytesPerCell = (bytesInUse() - before) / map.costs.length;
  const saved = saveIndex(finder);
  const fresh = new Pathfinder(finder.grid);
  const loadingMs = milliseconds(() => loadIndex(fresh, saved));
  return { bytesPerCell, megabytes: saved.length / 1e6, preparingMs, loadingMs, gain: preparingMs / loadingMs };
}

const weighted: Heat[] = [];
for (const family of FAMILIES) {
  weighted.push(await race(makeMap(family, 512, SEED), 'never', [prepared, ...WEIGHTED_PEERS], 60));
}
const town = await race(makeMap('town', 512, SEED), 'never', [prepared, ...WEIGHTED_PEERS], 60);
printHeats('512 × 512, four-way', [...weighted, town]);
printLeads(weighted, { overall: 100, onEach: 40 });
printAim("Preparing, in that peer's queries, at worst", Math.max(...weighted.map(setUpInPeerQueries)), {
  atMost: 1000,
});
console.log(`On town: ${figure(lead(town))} times, for ${figure(setUpInPeerQueries(town))} of the peer's queries`);

const indexes = [];
for (const live of [false, true]) {
  for (const { map } of weighted) {
    indexes.push({ name: live ? `${map.name}, live` : map.name, live, ...(await measureIndex(map, live)) });
  }
}
printTable('The index', [
  ['Map', 'Bytes a cell', 'Saved MB', 'Preparing ms', 'Loading ms', 'Times quicker'],
  ...indexes.map((one) => [one.name, one.bytesPerCell, one.megabytes, one.preparingMs, one.loadingMs, one.gain]),
]);
const stillBytes = indexes.filter(({ live }) => !live).map(({ bytesPerCell }) => bytesPerCell);
printAim('\nBytes a cell when not live, at worst', Math.max(...stillBytes), { atMost: 96 });
printAim('Loading against preparing, at worst', Math.min(...indexes.map(({ gain }) => gain)), { atLeast: 20 });

const unweighted: Heat[] = [];
for (const map of publicMaps()) unweighted.push(await race(map, 'never', [prepared, l1PathFinder], 100));
if (unweighted.length > 0) {
  printHeats('Unweighted, four-way', unweighted);
  printAim('\nTimes l1-path-finder, geometric mean', geometricMean(unweighted.map(lead)), { atLeast: 2 });
}
