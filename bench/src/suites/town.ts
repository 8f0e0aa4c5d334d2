// A level as a person paints it, with no preparing. Its cheapest ground is a thin road, so distance says little about cost.
import { baselines } from '../baseline.ts';
import { ours } from '../entrant.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { printHeats, race, SEED } from '../race.ts';
import { printLeads } from '../ratios.ts';
import { makeMap } from '../workloads.ts';

const RULES = [
  { name: 'four-way', diagonals: 'never', queries: 100, aim: { overall: 24 } },
  { name: 'eight-way', diagonals: 'always', queries: 75, aim: { overall: 22 } },
] as const;

const town = makeMap('town', 512, SEED);
for (const { name, diagonals, queries, aim } of RULES) {
  const heat = await race(town, diagonals, [ours(), ...baselines(), ...WEIGHTED_PEERS], queries);
  printHeats(`512 × 512, ${name}`, [heat]);
  printLeads([heat], aim);
}
