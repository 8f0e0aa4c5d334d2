import type { Move } from '@gridquest/core/maze';
import { isFailure } from '../failure.ts';
import { rowColumn } from '../io/wording.ts';
import { BoardWindow } from '../terminal/board-window.ts';
import type { Dialogue } from '../terminal/dialogue.ts';
import type { MazeGame } from './maze-game.ts';
import { mazeLegend, mazePicture } from './maze-picture.ts';
import { typedMoves } from './typed-moves.ts';

/** The most of a large maze to print after each answer. */
const ROOM = { columns: 80, rows: 44 };

/** Plays typed moves until one is refused, and gives what there is to say. */
function playLine(game: MazeGame, line: string): string[] {
  if (/^(h|hint|\?)$/i.test(line)) return [game.takeHint()];
  if (/^undo$/i.test(line)) return [game.undo()];
  if (/^restart$/i.test(line)) return [game.restart()];
  const said: string[] = [];
  try {
    for (const move of typedMoves(line)) {
      const before = game.walk;
      said.push(game.move(move as Move));
      if (game.walk === before || game.walk.won) break;
    }
  } catch (error) {
    if (!isFailure(error)) throw error;
    said.push(error.message);
  }
  return said.filter(Boolean);
}

/** Plays a maze by lines of moves, until the win or the end of input. */
export async function playByLines(dialogue: Dialogue, game: MazeGame): Promise<void> {
  const boardWindow = new BoardWindow();
  const showBoard = () => dialogue.show(...boardWindow.lines(mazePicture(game), ROOM));
  await dialogue.show(`Gridquest ${game.attempt.title}. Par ${game.par}.`, mazeLegend().join('  '));
  await showBoard();
  while (!game.walk.won) {
    const { position, cost } = game.walk;
    const line = await dialogue.ask(`At ${rowColumn(position)}, cost ${cost}. Moves (U D L R), hint, undo or quit:`);
    if (line === undefined) return;
    const said = playLine(game, line);
    await showBoard();
    for (const text of said) await dialogue.say(text);
  }
}
