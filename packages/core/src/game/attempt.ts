import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { type Task, taskOf } from '../base/task.ts';
import { checkDate } from './date.ts';
import type { Work } from './work.ts';

/** What an attempt holds besides its game. Leave out all but `hintLimit` and `date` for a new one. */
export interface AttemptOptions<Game, Hint> {
  /** The most hints that one game may use. By default there is no limit. */
  readonly hintLimit?: number | undefined;
  /** The `YYYY-MM-DD` of a daily puzzle. */
  readonly date?: string | null | undefined;
  /** How many hints this game has used. */
  readonly hints?: number | undefined;
  /** The last of them. */
  readonly hint?: Hint | null | undefined;
  /** An earlier, finished game of the same puzzle, which makes this one practice. */
  readonly first?: { readonly game: Game; readonly hints: number } | undefined;
}

/**
 * One player's go at one puzzle: the game so far, the hints that it has used, and the first result. An attempt never
 * changes: each method gives a new one.
 *
 * Undoing and restarting refund no hint. The first game to finish is the result for good, and any later one is practice.
 */
export abstract class Attempt<Game, Hint> {
  readonly game: Game;
  readonly hints: number;
  readonly date: string | undefined;
  /** The last hint that was paid for, which may no longer apply. */
  protected readonly lastHint: Hint | undefined;
  readonly #options: AttemptOptions<Game, Hint>;

  constructor(game: Game, options: AttemptOptions<Game, Hint> = {}) {
    checkOptionNames(options, ['hintLimit', 'date', 'hints', 'hint', 'first']);
    const { hintLimit, date, hints = 0, hint, first } = options;
    checkCount('hints', hints);
    if (first) checkCount('hints', first.hints);
    if (hintLimit !== undefined && hintLimit !== Infinity) checkCount('hintLimit', hintLimit);
    if (date) checkDate(date);
    this.game = game;
    this.hints = hints;
    this.date = date || undefined;
    this.lastHint = hint ?? undefined;
    this.#options = { ...options };
  }

  /** Whether this game has been won. */
  abstract get finished(): boolean;
  /** A walk's cost, or the number of digs. */
  abstract get score(): number;
  /** The hint that was paid for, wherever it still applies. */
  abstract get hint(): Hint | undefined;
  /** Names the puzzle, as in "daily maze 2027-01-31". */
  abstract get title(): string;
  /** This game alone, as lines to share. */
  protected abstract describe(par: number | null | undefined): string;
  /** The same puzzle with no move made. */
  protected abstract newGame(): Game;

  /** Whether an earlier game has already set the result. */
  get practice(): boolean {
    return this.#options.first !== undefined;
  }

  /** The first game that finished, which may be this one. */
  get first(): this | undefined {
    const { first } = this.#options;
    if (first) return this.with(first.game, { hints: first.hints, hint: null, first: undefined });
    return this.finished ? this : undefined;
  }

  /** Whether asking for a hint is allowed. Asking again for the one that still applies is free. */
  get canHint(): boolean {
    return !this.finished && (this.hint !== undefined || this.hints < (this.#options.hintLimit ?? Infinity));
  }

  /** The attempt once its game has come to `game`, by moves or by undoing them. */
  play(game: Game): this {
    return game === this.game ? this : this.with(game, { first: this.first });
  }

  /** Back at the start. Only a finished game is followed by a new one, with its own hints. */
  restart(): this {
    if (!this.finished) return this.play(this.newGame());
    return this.with(this.newGame(), { hints: 0, hint: null, first: this.first });
  }

  /** Lines to share that give nothing away. They tell of the first finished game, and never of practice. */
  resultText(par?: number | null): string {
    return (this.first ?? this).describe(par);
  }

  /** A task that pays for the hint that `finding` works out, unless one still applies. */
  protected payFor(finding: Work<Hint | undefined>): Task<this> {
    return taskOf(this.#paying(finding));
  }

  /** A copy with another game, and some of the rest changed. */
  protected with(game: Game, changes: AttemptOptions<Game, Hint>): this {
    const Kind = this.constructor as new (game: Game, options: AttemptOptions<Game, Hint>) => this;
    return new Kind(game, { ...this.#options, ...changes });
  }

  *#paying(finding: Work<Hint | undefined>): Work<this> {
    if (this.finished) throw new GridquestError('game-over', 'The game is already won. Start a new one.');
    if (!this.canHint) throw new GridquestError('illegal-move', 'There is no hint left. Play on without one.');
    const hint = this.hint === undefined ? yield* finding : undefined;
    return hint === undefined ? this : this.with(this.game, { hints: this.hints + 1, hint });
  }
}

function checkCount(name: string, count: number): void {
  if (Number.isSafeInteger(count) && count >= 0) return;
  throw new GridquestError('invalid-argument', `${name} must be a whole number, 0 or more, not ${show(count)}.`);
}

/** The error for saved progress whose hint or first game is not of this puzzle. */
export function misfit(part: 'hint' | 'first game'): GridquestError {
  return new GridquestError('invalid-argument', `The saved ${part} does not fit this puzzle. Start afresh.`);
}
