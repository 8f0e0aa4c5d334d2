import { ApiError, HuntServer, type RemoteHunt, type Setback } from '@gridquest/api/client-hunt';
import type { Point } from '@gridquest/core';
import type { HuntAttempt } from '@gridquest/core/hunt';
import { HINT_LIMIT } from '../chrome/hint-limit.ts';
import type { Stage } from '../chrome/stage.ts';
import type { HuntProgress } from '../types.ts';
import type { Referee } from './referee.ts';

/** The pause between tries doubles from the first to the longest. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
const TRIES_TO_OPEN = 3;

/** Gives a server's refusal the `code` and the `message` that an element reports. */
function explainRefusal(error: unknown): never {
  throw error instanceof ApiError ? { ...error.problem, message: error.message } : error;
}

/** A hunt held by a server. */
export class RemoteReferee implements Referee {
  readonly #hunt: RemoteHunt;

  private constructor(hunt: RemoteHunt) {
    this.#hunt = hunt;
  }

  /**
   * Starts or resumes a hunt on the server at `api`, as `opening` says. That is given up after a few tries, but a dig
   * or a hint never is, so that none is lost.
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
      stage.say('Waiting for the server. Nothing is lost: trying again…');
      await stage.wait(waitMs || Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS));
    };
    const hunt = await opening(new HuntServer(api, { beforeRetry, hintLimit: HINT_LIMIT })).catch(explainRefusal);
    isOpen = true;
    return new RemoteReferee(hunt);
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
    return this.#hunt.dig(square).catch(explainRefusal);
  }

  takeHint(): Promise<void> {
    return this.#hunt.takeHint().catch(explainRefusal);
  }

  async findPar(): Promise<number | null> {
    return this.#hunt.par;
  }

  /** The server has the digs and the hints. It knows nothing of an earlier game, so that alone is taken. */
  async restore({ first }: HuntProgress): Promise<void> {
    const { attempt } = this;
    if (first) this.#hunt.attempt = attempt.restore({ ...attempt.progress, first }, attempt.game);
  }
}
