import { generateCave, type HuntBoard } from '@gridquest/core/hunt';
import { type Group, numberedGroup } from '../exercise.ts';
import { seededRandom } from '../random.ts';
import { HUNT_GROUP_AIMS, type HuntGroupName } from './group-names.ts';

function openBoard(height: number, width: number): HuntBoard {
  return { width, height, cave: null };
}

function drawHuntGroup(name: HuntGroupName, seed: string): Group<HuntBoard> {
  const random = seededRandom(seed, name);
  const from = (least: number, most: number): number => least + random(most - least + 1);
  // Caves are small enough for a plain search of every strategy to find par.
  const cave = (side: number): HuntBoard =>
    generateCave({ seed: random(2 ** 32), height: side, width: side + from(0, 1) });
  const drawers = {
    lines: () => [openBoard(1, 1), openBoard(1, from(4, 9)), openBoard(from(4, 9), 1)],
    open: () => [from(3, 4), from(6, 9), from(12, 16)].map((side) => openBoard(side, side)),
    oblong: () => [openBoard(from(2, 4), from(7, 12)), openBoard(from(7, 12), from(2, 4))],
    caves: () => [4, 5, 7, 8].map(cave),
  };
  return numberedGroup(name, HUNT_GROUP_AIMS[name], drawers[name]());
}

/** For each group's name, the way to draw its boards from a seed. */
export const HUNT_GROUPS = Object.fromEntries(
  Object.keys(HUNT_GROUP_AIMS).map((name) => [name, (seed: string) => drawHuntGroup(name as HuntGroupName, seed)]),
);
