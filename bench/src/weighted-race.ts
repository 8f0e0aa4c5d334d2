import type { Diagonals } from '@gridquest/core';
import { baselines } from './baseline.ts';
import { type Entrant, ours } from './entrant.ts';
import { WEIGHTED_PEERS } from './peers/weighted.ts';
import { type Heat, printHeats, race, SEED } from './race.ts';
import { printLeads } from './ratios.ts';
import { FAMILIES, makeMap, withFractions } from './workloads.ts';

interface WeightedRace {
  readonly diagonals: Diagonals;
  readonly queries: number;
  readonly fractions?: boolean;
  readonly alsoRacing?: readonly Entrant[];
  readonly aim?: { overall: number; onEach: number };
}

/** Races our unprepared finder on the four weighted maps, and prints the tables. */
export async function raceWeighted({
  diagonals,
  queries,
  fractions,
  alsoRacing = [],
  aim,
}: WeightedRace): Promise<void> {
  const entrants = [ours(), ...baselines(), ...alsoRacing, ...WEIGHTED_PEERS];
  const heats: Heat[] = [];
  for (const family of FAMILIES) {
    const map = makeMap(family, 512, SEED);
    heats.push(await race(fractions ? withFractions(map) : map, diagonals, entrants, queries));
  }
  const moves = diagonals === 'never' ? 'four-way' : `eight-way (${diagonals})`;
  printHeats(`512 × 512, ${moves}${fractions ? ', each cost to the power 1.1' : ''}`, heats);
  printLeads(heats, aim);
}
