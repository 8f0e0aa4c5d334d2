import { ApiError, HuntServer, type RemoteHunt, type Setback } from '@gridquest/api/client-hunt';
import type { Point } from '@gridquest/core';
import { type HuntAttempt, startHunt } from '@gridquest/core/hunt';
import { isSame } from '../board/steps.ts';
import { HINT_LIMIT } from '../chrome/hint-limit.ts';
import type { Stage } from '../chrome/stage.ts';
import type { HuntProgress } from '../types.ts';
import { LocalReferee, type Referee } from './referee.ts';

/** The pause between tries doubles from the first to the longest. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
const TRIES_TO_OPEN = 3;

/** Gives a server's refusal the `code` and the `message` that an element reports. */
function explainRefusal(error: unknown): never {
  throw error instanceof ApiError ? { ...error.problem, message: error.message } : error;
}

function startsWith(digs: readonly Point[], earlier: readonly Point[]): boolean {
  return earlier.every((dig, at) => isSame(dig, digs[at]));
}

/** A hunt held by a server. */
export class RemoteReferee implements Referee {
  readonly #stage: Stage;
  readonly #hunt: RemoteHunt;
  #turn: Promise<unknown> = Promise.resolve();

  private constructor(stage: Stage, hunt: RemoteHunt) {
    this.#stage = stage;
    this.#hunt = hunt;
  }

  /**
   * Starts or resumes a hunt on the server at `api`, as `opening` says. That is given up after a few tries, but a dig
   * or a hint never is, for as long as the page is open.
   */
  static async open(
    stage: Stage,
    api: string,
    opening: (server: HuntServer) => Promise<RemoteHunt>,
  ): Promise<RemoteReferee> {
    const { signal } = stage;
    let isOpen = false;
    const beforeRetry = async ({ cause, waitMs }: Setback, tries: number) => {
      signal.throwIfAborted();
      if (!isOpen && tries === TRIES_TO_OPEN) {
        const message = `No Gridquest server answered at ${api} (${cause}). Check the address and the connection.`;
        throw { code: 'unavailable', message };
      }
      stage.say(`Waiting for the server…${isOpen ? ' Keep this page open, or your last move may not arrive.' : ''}`);
      await stage.wait(waitMs || Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS));
    };
    const hunt = await opening(new HuntServer(api, { beforeRetry, hintLimit: HINT_LIMIT })).catch(explainRefusal);
    isOpen = true;
    return new RemoteReferee(stage, hunt);
  }

  get id(): string {
    return this.#hunt.id;
  }

  get attempt(): HuntAttempt {
    return this.#hunt.attempt;
  }

  get progress(): HuntProgress {
    return this.attempt.progress;
  }

  dig(square: Point): Promise<void> {
    return this.#inTurn(() => this.#hunt.dig(square));
  }

  takeHint(): Promise<void> {
    return this.#inTurn(() => this.#hunt.takeHint());
  }

  async findPar(): Promise<number | null> {
    return this.#hunt.par;
  }

  /**
   * The server knows only this hunt, while the progress may be from another on the same board, as in a second tab.
   * A sly treasure gives the same answers in both, so that game is carried on here or, if it was won, is the result.
   */
  restore(progress: HuntProgress): Promise<void> {
    return this.#inTurn(async () => {
      const saved = this.attempt.game.sly ? await this.#replay(progress) : undefined;
      const first = saved ? await this.#takeUp(saved) : progress.first;
      const { attempt } = this;
      if (first) this.#hunt.attempt = attempt.restore({ ...attempt.progress, first }, attempt.game);
    });
  }

  async #replay(progress: HuntProgress): Promise<HuntAttempt> {
    const local = new LocalReferee(this.#stage, startHunt(this.attempt.game, { sly: true }), undefined);
    await local.restore(progress);
    return local.attempt;
  }

  /** Sends the moves of a saved game that the server lacks. Gives the first result, if it is not this hunt's own. */
  async #takeUp(saved: HuntAttempt): Promise<HuntProgress['first']> {
    const hunt = this.#hunt;
    const { digs } = saved.game;
    const isContinuation = startsWith(digs, this.attempt.game.digs);
    if (isContinuation && !saved.finished) {
      const lacksHint = saved.hints > this.attempt.hints;
      if (lacksHint && !saved.hint) await hunt.takeHint();
      for (const dig of digs.slice(this.attempt.score)) await hunt.dig(dig);
      if (lacksHint && saved.hint) await hunt.takeHint();
    }
    const isThisHunt = isContinuation && this.attempt.finished;
    return (isThisHunt ? saved : saved.restart()).progress.first;
  }

  /** The page may restore progress while the player digs, and the server must get their requests in one order. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work).catch(explainRefusal);
    this.#turn = done.catch(() => undefined);
    return done;
  }
}
