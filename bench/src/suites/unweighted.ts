// Maps of floor and wall alone, with no preparing, against the libraries that specialise in them.
import { ours } from '../entrant.ts';
import { geometricMean } from '../measure.ts';
import { fastAstar, jumpPointFinder, l1PathFinder } from '../peers/unweighted.ts';
import { publicMaps } from '../public-maps.ts';
import { type Heat, lead, printHeats, race } from '../race.ts';
import { printAim } from '../report.ts';

const eightWay: Heat[] = [];
const cuttingCorners: Heat[] = [];
const fourWay: Heat[] = [];
for (const map of publicMaps()) {
  // More queries here, since 60 of ours pass too quickly for a steady timing.
  eightWay.push(await race(map, 'no-walls', [ours(), jumpPointFinder], 200));
  cuttingCorners.push(await race(map, 'always', [ours(), fastAstar], 60));
  fourWay.push(await race(map, 'never', [ours(), l1PathFinder], 60));
}
if (eightWay.length > 0) {
  printHeats('Eight-way (no-walls)', eightWay);
  printAim('\nTimes the JumpPointFinder, geometric mean', geometricMean(eightWay.map(lead)), { atLeast: 15 });
  printHeats('Eight-way (always)', cuttingCorners);
  printHeats('Four-way, ours unprepared', fourWay);
}
