// Four-way moves on the four weighted maps, with no preparing.
import { ours } from '../entrant.ts';
import { geometricMean } from '../measure.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { type Heat, lead, printHeats, race, SEED } from '../race.ts';
import { printAim } from '../report.ts';
import { FAMILIES, makeMap } from '../workloads.ts';

const heats: Heat[] = [];
for (const family of FAMILIES)
  heats.push(await race(makeMap(family, 512, SEED), 'never', [ours(), ...WEIGHTED_PEERS], 60));

printHeats('512 × 512, four-way', heats);
printAim('\nTimes the fastest exact peer, geometric mean', geometricMean(heats.map(lead)), { atLeast: 12 });
printAim('On the worst map', Math.min(...heats.map(lead)), { atLeast: 8 });
printAim('Bytes a cell', Math.max(...heats.map((heat) => heat.outcomes[0]!.bytesPerCell)), { atMost: 24 });
