import {
  dailyCave,
  generateCave,
  type Hunt,
  type HuntBoard,
  parseCave,
  parseHuntCode,
  startHunt,
} from '@gridquest/core/hunt';
import { CommandError } from '../failure.ts';
import { dailyDate, randomSeed } from '../games/puzzle-choice.ts';
import { readInput } from '../io/read-input.ts';
import type { HuntBoardFlags } from '../usage/puzzle-options.ts';

const OPEN_SIDE = 8;

export interface ChosenHunt {
  /** Fresh, unless a share code carried digs. */
  readonly hunt: Hunt;
  readonly date?: string;
}

/** Whether the flags ask for a board with no stone, whose size they may or may not give. */
export function wantsOpenBoard({ cave, newCave, daily, code }: HuntBoardFlags): boolean {
  return [cave, newCave, daily, code].every((flag) => flag === undefined);
}

function newCave({ height, width, difficulty, seed = randomSeed() }: HuntBoardFlags): HuntBoard {
  return generateCave({ height, width, difficulty, seed });
}

async function chooseBoard(flags: HuntBoardFlags): Promise<HuntBoard> {
  if (flags.newCave) return newCave(flags);
  if (flags.difficulty)
    throw new CommandError('usage', '--difficulty is for a generated cave. Add --new-cave, or leave it out.');
  if (flags.cave !== undefined) return parseCave(await readInput(flags.cave));
  return { height: flags.height ?? OPEN_SIDE, width: flags.width ?? OPEN_SIDE };
}

/** The hunt in a share code or the calendar, or a new one on the board that the flags describe. */
export async function chooseHunt(flags: HuntBoardFlags): Promise<ChosenHunt> {
  if (flags.code !== undefined) return { hunt: parseHuntCode(flags.code) };
  if (flags.daily === undefined) {
    return { hunt: startHunt(await chooseBoard(flags), flags.sly ? { sly: true } : { seed: flags.seed }) };
  }
  const date = dailyDate(flags.daily);
  return { hunt: startHunt(dailyCave(date), { sly: true }), date };
}

/** The hunt to play next: a new cave after a generated or daily one, and otherwise the same board afresh. */
export function nextHunt(flags: HuntBoardFlags, last: HuntBoard & { readonly sly: boolean }): ChosenHunt {
  const board = flags.newCave || flags.daily ? newCave({ ...flags, seed: undefined }) : last;
  return { hunt: startHunt(board, { sly: last.sly }) };
}
