import { GridquestError, show } from '../base/error.ts';
import { Pathfinder } from './pathfinder.ts';

/** For the calls that take a finder as an argument. `call` names one in the message. */
export function checkFinder(finder: Pathfinder, call: string): void {
  if (finder instanceof Pathfinder) return;
  throw new GridquestError(
    'invalid-argument',
    `${call} needs a Pathfinder, not ${show(finder)}. Pass new Pathfinder(grid).`,
  );
}
