import {
  canMove,
  formatMazeCode,
  type Move,
  makeMove,
  mazePar,
  SQUARE_COSTS,
  SQUARE_NAMES,
  squareAt,
  undoMove,
  type Walk,
  WalkAttempt,
} from '@gridquest/core/maze';
import { againstPar, codeLine } from '../games/sharing.ts';
import type { ChosenMaze } from './choose-maze.ts';

const DIRECTIONS: Readonly<Record<Move, string>> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** One person's go at one maze. Each action answers with what to tell them. */
export class MazeGame {
  attempt: WalkAttempt;
  /** There is none where no end can be reached. */
  readonly par: number | undefined;

  constructor({ walk, date }: ChosenMaze) {
    this.attempt = new WalkAttempt(walk, { date });
    this.par = mazePar(walk.maze);
  }

  get walk(): Walk {
    return this.attempt.game;
  }

  move(move: Move): string {
    if (!canMove(this.walk, move)) return this.walk.won ? this.verdict() : `The way ${DIRECTIONS[move]} is blocked.`;
    this.attempt = this.attempt.play(makeMove(this.walk, move));
    if (this.walk.won) return this.verdict();
    const square = squareAt(this.walk.maze, this.walk.position);
    return SQUARE_COSTS[square] > SQUARE_COSTS['.']
      ? `A ${SQUARE_NAMES[square]}! That cost ${SQUARE_COSTS[square]}.`
      : '';
  }

  undo(): string {
    if (this.walk.moves === '') return 'There is no move to undo.';
    this.attempt = this.attempt.play(undoMove(this.walk));
    return 'Move undone and refunded.';
  }

  restart(): string {
    this.attempt = this.attempt.restart();
    return this.attempt.practice ? 'Back at the start, for practice. Your first result stands.' : 'Back at the start.';
  }

  takeHint(): string {
    if (this.walk.won) return this.verdict();
    this.attempt = this.attempt.hintTask().advance(Infinity)!;
    const { move, costToEnd } = this.attempt.hint!;
    return `Hint: go ${DIRECTIONS[move]}. The cheapest way on from here costs ${costToEnd}.`;
  }

  verdict(): string {
    const { won, cost } = this.walk;
    if (this.par === undefined) return `No path exists, so this maze has no par. Cost so far: ${cost}.`;
    if (!won) return `The end was not reached. Cost so far: ${cost}. Par: ${this.par}.`;
    return `You reached the end at a cost of ${cost}. ${againstPar(cost, this.par)}`;
  }

  /** What to leave on the terminal: a result to share, or the way back to a game that is under way. */
  parting(): string[] {
    const { maze, moves } = this.walk;
    if (this.attempt.first)
      return [this.attempt.resultText(this.par), ...codeLine('Try it', 'play', formatMazeCode(maze))];
    return moves === '' ? [] : [this.verdict(), ...codeLine('Go on', 'play', formatMazeCode(maze, moves))];
  }
}
