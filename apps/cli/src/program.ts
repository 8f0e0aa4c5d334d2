import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { batchUsage } from './batch/usage.ts';
import { checkUsage } from './check/usage.ts';
import { crowdUsage } from './crowd/usage.ts';
import { CommandError, EXIT, type ExitCode } from './failure.ts';
import { generateUsage } from './generate/usage.ts';
import { gradeUsage } from './grade/usage.ts';
import { huntUsage, parUsage } from './hunt/usage.ts';
import { convertUsage } from './maps/usage.ts';
import { playUsage } from './play/usage.ts';
import { prepareUsage } from './prepare/usage.ts';
import { run as runSolve } from './solve/solve.ts';
import { reachUsage, solveUsage } from './solve/usage.ts';
import { addCommand, type CommandEntry, examplesText } from './usage/command.ts';

const COMMANDS: readonly CommandEntry[] = [
  // The one command that scripts call in a loop, so it starts with the program.
  { usage: solveUsage, load: async () => ({ run: runSolve }) },
  { usage: reachUsage, load: () => import('./solve/reach.ts') },
  { usage: batchUsage, load: () => import('./batch/batch.ts') },
  { usage: crowdUsage, load: () => import('./crowd/crowd.ts') },
  { usage: prepareUsage, load: () => import('./prepare/prepare.ts') },
  { usage: convertUsage, load: () => import('./maps/convert.ts') },
  { usage: playUsage, load: () => import('./play/play.ts') },
  { usage: huntUsage, load: () => import('./hunt/hunt.ts') },
  { usage: parUsage, load: () => import('./hunt/par.ts') },
  { usage: generateUsage, load: () => import('./generate/generate.ts') },
  { usage: gradeUsage, load: () => import('./grade/grade.ts') },
  { usage: checkUsage, load: () => import('./check/check.ts') },
];

const EXAMPLES = {
  'solve examples/classic.txt': 'Solve a maze',
  'hunt --daily': "Play today's treasure hunt",
  'solve --help': "See a command's options",
};

const EXIT_CODES = '\nExit codes: 0 done; 1 no path, or a check failed; 2 bad input or usage.';

/** Runs the command that the arguments name. Bad usage throws, as bad input does. */
export async function runProgram(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  const program = new Command('gridquest')
    .description('Find cheapest routes on grid maps, and play the maze and the treasure hunt.')
    .version(manifest.version, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', "show a command's help")
    .addHelpText('after', () => `${examplesText('gridquest', EXAMPLES)}\n${EXIT_CODES}`)
    .configureOutput({ writeErr: () => {} })
    .exitOverride();
  const named = COMMANDS.find(({ usage }) => usage.name === args[0]);
  for (const entry of named ? [named] : COMMANDS) {
    addCommand(program, entry, (code) => {
      exitCode = code;
    });
  }
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return EXIT.done;
    const cause = error.code === 'commander.help' ? 'name one of the commands' : error.message.replace(/^error: /, '');
    const sentence = cause.replace(/\n\((Did you mean .*)\)$/, '. $1').replace(/(?<![.?])$/, '.');
    throw new CommandError('usage', `${sentence} See: gridquest ${named ? `${named.usage.name} ` : ''}--help`);
  }
}
