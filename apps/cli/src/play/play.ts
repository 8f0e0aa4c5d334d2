import type { ReadStream } from 'node:tty';
import { formatMazeCode, replayWalk } from '@gridquest/core/maze';
import { CommandError, EXIT, type ExitCode } from '../failure.ts';
import { printShareCode } from '../games/sharing.ts';
import { note, print, printJson, printLines } from '../io/output.ts';
import { Dialogue } from '../terminal/dialogue.ts';
import { findKeyboard, withScreen } from '../terminal/screen.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { MazeFlags } from '../usage/puzzle-options.ts';
import { chooseMaze, newMaze } from './choose-maze.ts';
import { playByLines } from './maze-dialogue.ts';
import { MazeGame } from './maze-game.ts';
import { playOnScreen } from './maze-screen.ts';
import { typedMoves } from './typed-moves.ts';

interface PlayFlags extends MazeFlags, JsonFlag {
  readonly moves?: string;
  readonly plain?: true;
  readonly share?: true;
}

function printScore({ walk: { cost, won, moves }, par }: MazeGame): Promise<void> {
  return printJson({ cost, par: par ?? null, won, moves });
}

/** Plays maze after maze, and leaves each one's result on the terminal. */
async function playFullScreen(keyboard: ReadStream, first: MazeGame, flags: PlayFlags): Promise<void> {
  const games = [first];
  const parting = () => games.flatMap((game) => game.parting());
  await withScreen(keyboard, parting, async (screen) => {
    while (await playOnScreen(screen, games.at(-1)!)) games.push(new MazeGame(newMaze({ ...flags, seed: undefined })));
  });
}

export async function run(flags: PlayFlags, file: string | undefined): Promise<ExitCode> {
  const chosen = await chooseMaze(flags, file);
  const { maze, moves } = chosen.walk;
  const walk = replayWalk(maze, moves + typedMoves(flags.moves ?? ''));
  if (flags.share) return printShareCode(formatMazeCode(maze, walk.moves), flags.json);

  const game = new MazeGame({ ...chosen, walk });
  if (flags.moves !== undefined || game.par === undefined) {
    if (chosen.seed !== flags.seed) note(`note: This is a new maze, from --seed ${chosen.seed}.`);
    await (flags.json ? printScore(game) : print(game.verdict()));
    return game.par === undefined ? EXIT.failed : EXIT.done;
  }

  const keyboard = flags.plain || flags.json ? undefined : findKeyboard(file === '-');
  if (keyboard) {
    await playFullScreen(keyboard, game, flags);
    return EXIT.done;
  }
  if (file === '-') {
    throw new CommandError(
      'usage',
      'Standard input holds the maze, so it cannot hold the moves too. Give --moves, or name a file.',
    );
  }
  const dialogue = new Dialogue(flags.json);
  await playByLines(dialogue, game).finally(() => dialogue.close());
  await (flags.json ? printScore(game) : printLines(game.parting()));
  return EXIT.done;
}
