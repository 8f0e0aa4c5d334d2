// The same maps where the bucket queue cannot serve: fractional costs, and diagonal moves.
import type { Diagonals } from '@gridquest/core';
import { ours } from '../entrant.ts';
import { geometricMean } from '../measure.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { type Heat, lead, printHeats, race, SEED } from '../race.ts';
import { printAim } from '../report.ts';
import { type CostMap, FAMILIES, makeMap } from '../workloads.ts';

/** Open floor still costs 1, which the peers' estimates assume. */
function withFractions(map: CostMap): CostMap {
  return { ...map, costs: Float64Array.from(map.costs, (cost) => cost ** 1.1) };
}

const courses: [string, Diagonals, (map: CostMap) => CostMap][] = [
  ['512 × 512, four-way, each cost to the power 1.1', 'never', withFractions],
  ['512 × 512, eight-way (always)', 'always', (map) => map],
];
for (const [title, diagonals, reshape] of courses) {
  const heats: Heat[] = [];
  for (const family of FAMILIES) {
    heats.push(await race(reshape(makeMap(family, 512, SEED)), diagonals, [ours(), ...WEIGHTED_PEERS], 40));
  }
  printHeats(title, heats);
  printAim('\nTimes the fastest exact peer, geometric mean', geometricMean(heats.map(lead)), { atLeast: 4 });
  printAim('On the worst map', Math.min(...heats.map(lead)), { atLeast: 4 });
}
