import { CommandError } from '../failure.ts';
import { readingOptions } from '../usage/reading-options.ts';
import { USUAL_VARIANT, type Variant } from './maze/variant.ts';
import { isFilePlace, wordsOf } from './program/command-line.ts';
import type { CheckFlags } from './usage.ts';

const PROGRAM_FLAGS = ['mazeFile', 'input', 'sizeLine'];
const MAZE_FLAGS = ['mazes', 'rectangles', 'routeOnly', 'separator', ...PROGRAM_FLAGS];
const HUNT_FLAGS = ['caves', 'overPar'];

/** Refuses each option that would have no effect, so that none is silently ignored. */
export function checkFlagsApply(flags: CheckFlags, command: readonly string[], variant: Variant): void {
  function refuse(names: readonly string[], why: string): void {
    const given = names.find((name) => flags[name as keyof CheckFlags] !== undefined);
    if (given) throw new CommandError('usage', `--${given.replace(/[A-Z]/g, '-$&').toLowerCase()} ${why}.`);
  }
  if (!flags.mazes) {
    const reading = readingOptions().map((option) => option.attributeName());
    refuse(reading, 'is for reading the files of --mazes. To give programs other symbols or costs, use --variant');
  }
  if (flags.game !== 'hunt') refuse(HUNT_FLAGS, 'is for the hunt. Add --game hunt');
  else {
    refuse(MAZE_FLAGS, 'is for mazes. Leave it out of a hunt');
    if (command.some(isFilePlace))
      throw new CommandError('usage', 'A bot reads its board from standard input. Leave out {}.');
  }
  if (flags.class) {
    refuse(['game', 'build', ...PROGRAM_FLAGS], 'does not go with --class, which compiles and drives the class itself');
    if (flags.class === 'SweeperGame') refuse([...MAZE_FLAGS, 'code'], 'is for mazes. Leave it out for SweeperGame');
    if (command.length > 0) throw new CommandError('usage', '--class runs no command. Leave out what follows --.');
  }
  if ((flags.game === 'hunt' || flags.class) && variant !== USUAL_VARIANT) {
    refuse(['variant'], 'may hold only weights and options for a hunt or a Java class, and no rules of the maze');
  }
  if (!flags.submissions) refuse(['jobs', 'feedback', 'out'], 'is for a whole class. Add --submissions');
  if (!flags.submissions && !flags.gradescope && !flags.isolation) {
    refuse(['allowRead'], 'is for isolated programs. Your own can read everything');
  }
  if (flags.build && wordsOf(flags.build).length === 0) refuse(['build'], 'needs a command');
  if (command.length === 0) refuse(['build'], 'needs a program to run. Give its command after --');
}
