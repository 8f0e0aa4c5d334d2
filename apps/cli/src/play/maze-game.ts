import {
  canMove,
  formatMazeCode,
  type Move,
  makeMove,
  mazePar,
  SQUARE_COSTS,
  SQUARE_NAMES,
  squareAt,
  startWalk,
  undoMove,
  type Walk,
  type WalkHint,
  walkHint,
} from '@gridquest/core/maze';
import { againstPar, codeLine } from '../games/sharing.ts';
import { counted } from '../io/wording.ts';
import type { ChosenMaze } from './choose-maze.ts';

const DIRECTIONS: Readonly<Record<Move, string>> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** One person's go at one maze. Each action answers with what to tell them. */
export class MazeGame {
  walk: Walk;
  hints = 0;
  /** The hint taken at this very position. */
  hint: WalkHint | undefined;
  /** There is none where no end can be reached. */
  readonly par: number | undefined;
  readonly title: string;

  constructor({ walk, date }: ChosenMaze) {
    this.walk = walk;
    this.par = mazePar(walk.maze);
    this.title = date ? `daily maze ${date}` : `maze ${walk.maze.height} × ${walk.maze.width}`;
  }

  #goTo(walk: Walk): void {
    this.walk = walk;
    this.hint = undefined;
  }

  move(move: Move): string {
    if (!canMove(this.walk, move)) return this.walk.won ? this.verdict() : `The way ${DIRECTIONS[move]} is blocked.`;
    this.#goTo(makeMove(this.walk, move));
    if (this.walk.won) return this.verdict();
    const square = squareAt(this.walk.maze, this.walk.position);
    return SQUARE_COSTS[square] > SQUARE_COSTS['.']
      ? `A ${SQUARE_NAMES[square]}! That cost ${SQUARE_COSTS[square]}.`
      : '';
  }

  undo(): string {
    if (this.walk.moves === '') return 'There is no move to undo.';
    this.#goTo(undoMove(this.walk));
    return 'Move undone and refunded.';
  }

  restart(): string {
    this.#goTo(startWalk(this.walk.maze));
    return 'Back at the start.';
  }

  /** Asking again before moving gives the same hint, and counts once. */
  takeHint(): string {
    if (this.walk.won) return this.verdict();
    if (!this.hint) this.hints++;
    this.hint ??= walkHint(this.walk)!;
    return `Hint: go ${DIRECTIONS[this.hint.move]}. The cheapest way on from here costs ${this.hint.costToEnd}.`;
  }

  verdict(): string {
    const { won, cost } = this.walk;
    if (this.par === undefined) return `No path exists, so this maze has no par. Cost so far: ${cost}.`;
    if (!won) return `The end was not reached. Cost so far: ${cost}. Par: ${this.par}.`;
    return `You reached the end at a cost of ${cost}. ${againstPar(cost, this.par)}`;
  }

  /** A win in lines that show nothing of the route. */
  result(): string {
    const hints = this.hints > 0 ? `, ${counted(this.hints, 'hint')}` : '';
    return `Gridquest ${this.title}\nCost ${this.walk.cost}, par ${this.par}${hints}`;
  }

  /** What to leave on the terminal: a result to share, or the way back to a game that is under way. */
  parting(): string[] {
    const { maze, moves, won } = this.walk;
    if (won) return [this.result(), ...codeLine('Try it', 'play', formatMazeCode(maze))];
    return moves === '' ? [] : [this.verdict(), ...codeLine('Go on', 'play', formatMazeCode(maze, moves))];
  }
}
