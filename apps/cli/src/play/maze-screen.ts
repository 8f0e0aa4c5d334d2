import { rowColumn } from '../io/wording.ts';
import { BoardWindow } from '../terminal/board-window.ts';
import { frameLines, type GameFrame } from '../terminal/game-frame.ts';
import { keyHelp, moveOf } from '../terminal/keys.ts';
import type { Screen } from '../terminal/screen.ts';
import type { MazeGame } from './maze-game.ts';
import { mazeLegend, mazePicture } from './maze-picture.ts';

function frameOf(game: MazeGame, message: string): GameFrame {
  const { cost, won } = game.walk;
  return {
    title: `Gridquest ${game.attempt.title}`,
    score: [
      `Cost ${cost}`,
      `Par ${game.par}`,
      `Hints ${game.attempt.hints}`,
      ...(game.attempt.practice ? ['Practice'] : []),
    ],
    board: mazePicture(game),
    message,
    legend: mazeLegend(),
    keys: won
      ? keyHelp({ R: 'play again', N: 'new maze', Q: 'quit' })
      : keyHelp({ 'Arrows/WASD': 'move', H: 'hint', Q: 'quit', U: 'undo', R: 'restart', N: 'new maze' }),
    result: won ? game.attempt.resultText(game.par) : undefined,
  };
}

/** Plays one maze on the whole terminal. Gives true if the person wants a new one, and false if they quit. */
export async function playOnScreen(screen: Screen, game: MazeGame): Promise<boolean> {
  const boardWindow = new BoardWindow();
  const { ends } = game.walk.maze;
  const goal = ends.length === 1 ? `E, at (row, column) ${rowColumn(ends[0]!)},` : 'any E';
  let message = game.walk.won
    ? game.verdict()
    : `Walk to ${goal} as cheaply as you can. You pay for each square you enter.`;
  let warned = false;
  for (;;) {
    const frame = frameOf(game, message);
    screen.show((window) => frameLines(frame, boardWindow, window));
    const key = await screen.nextKey();
    const move = moveOf(key);
    if (warned) message = '';
    if (move) message = game.move(move);
    else if (key.name === 'h') message = game.takeHint();
    else if (key.name === 'u' || key.name === 'backspace') message = game.undo();
    else if (key.name === 'r') message = game.restart();
    else if (key.name === 'q') return false;
    else if (key.name === 'n') {
      if (warned || game.walk.won || game.walk.moves === '') return true;
      message = 'Press N again to give up this maze.';
    }
    warned = key.name === 'n';
  }
}
