// Version 1. A past date keeps its cave, so a change here must apply only to dates after its release.

import { finish } from '../base/task.ts';
import { checkDate } from '../game/date.ts';
import type { HuntBoard } from './board.ts';
import { Cave } from './cave.ts';
import { CaveSearch } from './cave-search.ts';
import { DistanceTable } from './distance-table.ts';
import { generateCave } from './generate-cave.ts';

/** A chance of one, in whole numbers. */
const CERTAIN = 1_000_000;

/**
 * The cave for a `YYYY-MM-DD`, the same for everyone and in every release. Play it with `sly: true`. Its par is 3, and
 * digging random candidates makes par between one time in thirty and one in five: luck is not enough, yet there is
 * more than one way in.
 */
export function dailyCave(date: string): HuntBoard {
  checkDate(date);
  for (let attempt = 0; ; attempt++) {
    const seed = `daily ${date} ${attempt}`;
    const board = generateCave({ seed, width: 11, height: 11, difficulty: 'hard', version: 1 });
    const chance = chanceInThree(new Cave(board));
    if (chance * 30 > CERTAIN && chance * 5 < CERTAIN) return board;
  }
}

/**
 * The chance that digging random candidates finds a sly treasure by the third dig. It sums over every game and sets no
 * budget, so it follows from the rules alone, however the solver breaks ties.
 */
function chanceInThree(cave: Cave): number {
  const table = new DistanceTable(cave);
  const search = new CaveSearch(table);
  const floor = Array.from({ length: cave.count }, (_, square) => square);
  let total = 0;
  for (const first of floor) {
    const groups = table.split(first, floor);
    // The treasure hides in a group that two more digs cannot settle, or failing that in the largest.
    if (groups.some((group) => typeof finish(search.firstDig(group, 2)) !== 'number')) continue;
    const left = groups[0]!;
    const telling = left.filter((second) => table.split(second, left).length === left.length);
    total += Math.ceil((telling.length * CERTAIN) / left.length);
  }
  return Math.ceil(total / floor.length);
}
