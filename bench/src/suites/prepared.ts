// Four-way moves after `prepare`: on the weighted maps against every peer, and on the unweighted against the specialist.
import { Pathfinder } from '@gridquest/core';
import { prepare } from '@gridquest/core/prepare';
import { ours } from '../entrant.ts';
import { bytesInUse, geometricMean } from '../measure.ts';
import { l1PathFinder } from '../peers/unweighted.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { publicMaps } from '../public-maps.ts';
import { fastestExactPeer, type Heat, lead, printHeats, race, SEED } from '../race.ts';
import { printAim } from '../report.ts';
import { type CostMap, FAMILIES, gridOf, makeMap } from '../workloads.ts';

const prepared = ours('gridquest, prepared', prepare);

/** What preparing adds to a finder. The table's figure also has the grid, and any plain search's memory. */
function indexBytesPerCell(map: CostMap): number {
  const finder = new Pathfinder(gridOf(map));
  const before = bytesInUse();
  prepare(finder);
  const bytes = bytesInUse() - before;
  // Reading the finder keeps it alive through the count.
  return bytes / (finder.grid.width * finder.grid.height);
}

const weighted: Heat[] = [];
for (const family of FAMILIES) {
  weighted.push(await race(makeMap(family, 512, SEED), 'never', [prepared, ...WEIGHTED_PEERS], 100));
}
const inPeerQueries = (heat: Heat): number => heat.outcomes[0]!.setUpMs / fastestExactPeer(heat).queryMs;
printHeats('512 × 512, four-way', weighted);
printAim('\nTimes the fastest exact peer, geometric mean', geometricMean(weighted.map(lead)), { atLeast: 100 });
printAim('On the worst map', Math.min(...weighted.map(lead)), { atLeast: 40 });
printAim("Preparing, in that peer's queries, at worst", Math.max(...weighted.map(inPeerQueries)), { atMost: 1000 });
printAim('Index bytes a cell, at worst', Math.max(...weighted.map(({ map }) => indexBytesPerCell(map))), {
  atMost: 96,
});

const unweighted: Heat[] = [];
for (const map of publicMaps()) unweighted.push(await race(map, 'never', [prepared, l1PathFinder], 200));
if (unweighted.length > 0) {
  printHeats('Unweighted, four-way', unweighted);
  printAim('\nTimes l1-path-finder, geometric mean', geometricMean(unweighted.map(lead)), { atLeast: 2 });
}
