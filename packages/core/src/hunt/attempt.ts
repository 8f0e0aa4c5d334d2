import type { Task } from '../base/task.ts';
import { Attempt, misfit } from '../game/attempt.ts';
import type { Work } from '../game/work.ts';
import type { Point } from '../grid/point.ts';
import { isFloor } from './board.ts';
import { formatHuntResult, huntTitle } from './result-text.ts';
import { resumeHunt } from './rules.ts';
import { findSolution, type SolveHuntOptions } from './solver.ts';
import type { Dig, HuntView } from './view.ts';

/** A hunt attempt as plain JSON, without the board or the treasure. */
export interface HuntProgress {
  readonly digs: readonly Point[];
  readonly hints: number;
  /** The hint taken since the last dig. */
  readonly hint?: Point | undefined;
  /** The first finished game, once a later one has begun. */
  readonly first?: { readonly digs: readonly Dig[]; readonly hints: number } | undefined;
}

/**
 * A player's go at a hunt. Its game is the player's view, so it serves a hunt on a server as well as one held here.
 * A hint applies until the next dig.
 */
export class HuntAttempt extends Attempt<HuntView, Point> {
  get finished(): boolean {
    return this.game.found;
  }

  get score(): number {
    return this.game.digs.length;
  }

  get hint(): Point | undefined {
    return this.lastHint;
  }

  get title(): string {
    return huntTitle(this.game, this.date);
  }

  /** What to save. */
  get progress(): HuntProgress {
    const first = this.practice ? this.first : undefined;
    return {
      digs: this.game.digs.map(({ x, y }) => ({ x, y })),
      hints: this.hints,
      ...(this.hint && { hint: this.hint }),
      ...(first && { first: { digs: first.game.digs, hints: first.hints } }),
    };
  }

  /**
   * The attempt that was saved as `progress`. Only whoever holds the treasure can answer its digs, so `view` is the
   * view once they have been made again. Throws if the rest does not fit.
   */
  restore({ hints, hint, first }: Omit<HuntProgress, 'digs'>, view: HuntView): this {
    const firstView = first && { ...resumeHunt(view, null, first.digs).view, sly: view.sly };
    if (firstView && !firstView.found) throw misfit('first game');
    if (hint && !isFloor(view, hint)) throw misfit('hint');
    return this.with(view, {
      hints,
      hint: hint && { x: hint.x, y: hint.y },
      first: firstView ? { game: firstView, hints: first.hints } : undefined,
    });
  }

  override play(view: HuntView): this {
    return view.digs.length === this.score ? this : super.play(view).with(view, { hint: null });
  }

  /** A task that gives the attempt with a `hint`: a best square to dig next. */
  hintTask(options?: SolveHuntOptions): Task<this> {
    return this.payFor(bestDig(this.game, options));
  }

  protected describe(par: number | null | undefined): string {
    return formatHuntResult(this.game, { par, hints: this.hints, date: this.date });
  }

  protected newGame(): HuntView {
    return { ...this.game, digs: [], found: false };
  }
}

function* bestDig(view: HuntView, options?: SolveHuntOptions): Work<Point | undefined> {
  return (yield* findSolution(view, options)).dig ?? undefined;
}
