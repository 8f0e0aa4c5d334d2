import { formatCave, formatHuntCode } from '@gridquest/core/hunt';
import { formatMaze, formatMazeCode } from '@gridquest/core/maze';
import { CommandError, EXIT, type ExitCode } from '../failure.ts';
import { randomSeed } from '../games/puzzle-choice.ts';
import { chooseHunt } from '../hunt/choose-hunt.ts';
import { note } from '../io/output.ts';
import { quoted, safeJson } from '../io/safe-text.ts';
import { writeOutput } from '../io/write-file.ts';
import { chooseMaze } from '../play/choose-maze.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { MazeFlags } from '../usage/puzzle-options.ts';

interface GenerateFlags extends MazeFlags, JsonFlag {
  readonly out?: string;
  readonly packed?: true;
  readonly share?: true;
}

interface Puzzle {
  readonly width: number;
  readonly height: number;
  rows(): readonly string[];
  text(): string;
  code(): string;
}

async function mazePuzzle(flags: GenerateFlags): Promise<Puzzle> {
  const { maze } = (await chooseMaze(flags)).walk;
  return {
    ...maze,
    rows: () => maze.rows,
    text: () => formatMaze(maze, { separator: flags.packed ? '' : ' ' }),
    code: () => formatMazeCode(maze),
  };
}

async function cavePuzzle(flags: GenerateFlags): Promise<Puzzle> {
  if (flags.style) throw new CommandError('usage', '--style is for mazes. Leave it out for a cave.');
  const { hunt } = await chooseHunt({ ...flags, newCave: true });
  const text = () => formatCave(hunt.view);
  return { ...hunt.view, rows: () => text().trimEnd().split('\n'), text, code: () => formatHuntCode(hunt) };
}

export async function run(flags: GenerateFlags, named: string | undefined): Promise<ExitCode> {
  // A share code's first letter tells its game.
  const kind = named ?? (flags.code?.startsWith('h') ? 'cave' : 'maze');
  if (kind !== 'maze' && kind !== 'cave') {
    throw new CommandError(
      'usage',
      `There is no puzzle called ${quoted(kind)}. Choose maze or cave; --out names a file.`,
    );
  }
  const seed = flags.daily || flags.code ? undefined : (flags.seed ?? randomSeed());
  const puzzle = await (kind === 'maze' ? mazePuzzle : cavePuzzle)({ ...flags, seed });
  const { width, height } = puzzle;
  const code = flags.share && puzzle.code();
  if (flags.json) {
    await writeOutput(flags.out, `${safeJson({ kind, width, height, rows: puzzle.rows(), seed, code })}\n`);
  } else {
    if (seed !== flags.seed) note(`note: --seed ${seed} makes this ${kind} again.`);
    await writeOutput(flags.out, code ? `${code}\n` : puzzle.text());
  }
  return EXIT.done;
}
