import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { CommandError, EXIT, type ExitCode } from './failure.ts';
import { addCommand, examplesText } from './usage/command.ts';
import { generate, grade, hunt, par, play } from './usage/game-commands.ts';
import { batch, convert, reach, solve } from './usage/map-commands.ts';

const COMMANDS = [solve, reach, batch, convert, play, hunt, par, generate, grade];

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
  const named = COMMANDS.find(({ name }) => name === args[0]);
  for (const usage of named ? [named] : COMMANDS) {
    addCommand(program, usage, (code) => {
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
    throw new CommandError('usage', `${sentence} See: gridquest ${named ? `${named.name} ` : ''}--help`);
  }
}
