// Maps of floor and wall alone, with no preparing, against the libraries that specialise in them.
import type { Diagonals } from '@gridquest/core';
import { baselines } from '../baseline.ts';
import { type Entrant, ours } from '../entrant.ts';
import { fastAstar, jumpPointFinder, l1PathFinder } from '../peers/unweighted.ts';
import { publicMaps } from '../public-maps.ts';
import { type Heat, printHeats, race } from '../race.ts';
import { named, printRatios, type Ratio, ratioOf } from '../ratios.ts';
import { printAim } from '../report.ts';

const maps = publicMaps();

/** Our lead over one peer, whether or not its answers are right. */
async function leadOver(peer: Entrant, diagonals: Diagonals, queries: number): Promise<Ratio> {
  const heats: Heat[] = [];
  for (const map of maps) heats.push(await race(map, diagonals, [ours(), ...baselines(), peer], queries));
  printHeats(`diagonals: '${diagonals}', ${queries} queries a map`, heats);
  return ratioOf(`${peer.name}, \`${diagonals}\``, heats, named(peer.name));
}

if (maps.length > 0) {
  const overJumpPoints = await leadOver(jumpPointFinder, 'no-walls', 120);
  const overFastAstar = await leadOver(fastAstar, 'always', 60);
  const overL1 = await leadOver(l1PathFinder, 'never', 60);
  printRatios('With no preparing on our side', 'Times faster than', [overJumpPoints, overFastAstar, overL1]);
  printAim('\nTimes the JumpPointFinder, geometric mean', overJumpPoints.overall, { atLeast: 25 });
  printAim('Times fast-astar, on the worst map', Math.min(...overFastAstar.byMap), { atLeast: 1 });
}
