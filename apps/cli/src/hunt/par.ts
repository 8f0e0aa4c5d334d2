import { huntPar } from '@gridquest/core/hunt';
import { counted } from '@gridquest/core/internal';
import { EXIT, type ExitCode } from '../failure.ts';
import { randomSeed } from '../games/puzzle-choice.ts';
import { note, print, printJson } from '../io/output.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { HuntBoardFlags } from '../usage/puzzle-options.ts';
import { chooseHunt } from './choose-hunt.ts';

interface ParFlags extends HuntBoardFlags, JsonFlag {
  readonly maxSteps?: number;
}

export async function run(flags: ParFlags): Promise<ExitCode> {
  const { seed = randomSeed(), maxSteps } = flags;
  const { view } = (await chooseHunt({ ...flags, seed })).hunt;
  if (flags.newCave && flags.seed === undefined) note(`note: This is a new cave, from --seed ${seed}.`);
  const { par, proven } = huntPar(view, { maxSteps });
  const board = `this ${view.height} × ${view.width} ${view.cave ? 'cave' : 'board'}`;
  if (flags.json) await printJson({ par, proven });
  else if (proven)
    await print(`Par is ${counted(par, 'dig')} on ${board}. It is proven: no fewer can be sure of the treasure.`);
  else
    await print(
      `Par is at most ${counted(par, 'dig')} on ${board}. It is not proven: raise --max-steps to search further.`,
    );
  return EXIT.done;
}
