import type { Task } from '../base/task.ts';
import { counted } from '../base/wording.ts';
import { Attempt, misfit } from '../game/attempt.ts';
import { isInside } from '../grid/point.ts';
import { findHint, type WalkHint } from './hint.ts';
import { isMove, moveBetween } from './moves.ts';
import { replayWalk, startWalk, type Walk } from './walk.ts';

/** A maze attempt as plain JSON, without the maze. */
export interface WalkProgress {
  /** Such as `'RRD'`. */
  readonly moves: string;
  readonly hints: number;
  /** The last hint that was paid for. */
  readonly hint?: WalkHint | undefined;
  /** The first finished game, once a later one has begun. */
  readonly first?: { readonly moves: string; readonly hints: number } | undefined;
}

/** A player's go at a maze. A hint applies whenever the walk stands on the square where it was taken. */
export class WalkAttempt extends Attempt<Walk, WalkHint> {
  get finished(): boolean {
    return this.game.won;
  }

  get score(): number {
    return this.game.cost;
  }

  get hint(): WalkHint | undefined {
    const hint = this.lastHint;
    return hint && moveBetween(this.game.position, hint.to) === hint.move ? hint : undefined;
  }

  get title(): string {
    const { height, width } = this.game.maze;
    return this.date ? `daily maze ${this.date}` : `maze ${height} × ${width}`;
  }

  /** What to save. */
  get progress(): WalkProgress {
    const first = this.practice ? this.first : undefined;
    return {
      moves: this.game.moves,
      hints: this.hints,
      ...(this.lastHint && !this.finished && { hint: this.lastHint }),
      ...(first && { first: { moves: first.game.moves, hints: first.hints } }),
    };
  }

  /** The attempt that was saved as `progress`, on this maze. Throws if it does not fit. */
  restore({ moves, hints, hint, first }: WalkProgress): this {
    const { maze } = this.game;
    const firstWalk = first && replayWalk(maze, first.moves);
    if (firstWalk && !firstWalk.won) throw misfit('first game');
    if (hint && !(hint.to && isInside(maze, hint.to) && isMove(hint.move) && Number.isInteger(hint.costToEnd))) {
      throw misfit('hint');
    }
    return this.with(replayWalk(maze, moves), {
      hints,
      hint: hint && { move: hint.move, to: { x: hint.to.x, y: hint.to.y }, costToEnd: hint.costToEnd },
      first: firstWalk ? { game: firstWalk, hints: first.hints } : undefined,
    });
  }

  /** A task that gives the attempt with a `hint`. Where no end can be reached there is none, and nothing is paid. */
  hintTask(): Task<this> {
    return this.payFor(findHint(this.game));
  }

  protected describe(par: number | null | undefined): string {
    const facts = [`${this.finished ? 'Cost' : 'Unfinished at a cost of'} ${this.score}`];
    if (par != null) facts.push(`par ${par}`);
    if (this.hints) facts.push(counted(this.hints, 'hint'));
    return `Gridquest ${this.title}\n${facts.join(', ')}`;
  }

  protected newGame(): Walk {
    return startWalk(this.game.maze);
  }
}
