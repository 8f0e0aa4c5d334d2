import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, HuntServer, type RemoteHunt, type Setback } from '@gridquest/api/client-hunt';
import type { Point } from '@gridquest/core';
import type { HuntAttempt } from '@gridquest/core/hunt';
import { CommandError } from '../failure.ts';
import type { ChosenHunt } from './choose-hunt.ts';
import { HuntGame } from './hunt-game.ts';

/** The waits before each new try. */
const RETRY_WAITS_MS = [100, 300, 1000, 2000, 4000];
const LONGEST_WAIT_MS = 60_000;
/** The most of a server's own words to show. */
const LONGEST_QUOTE = 500;

/** The server that `--api` names, with the command's patience and its words for what goes wrong. */
export class NamedServer {
  readonly url: string;
  /** Told of each setback that will be followed by another try. */
  onRetry: (message: string) => void;
  readonly #server: HuntServer;

  constructor(url: string, onRetry: (message: string) => void) {
    this.url = url;
    this.onRetry = onRetry;
    this.#server = new HuntServer(url, {
      redirect: 'manual',
      beforeRetry: (setback, tries) => this.#waitOrGiveUp(setback, tries),
    });
  }

  async start({ hunt, date }: ChosenHunt): Promise<ServerHunt> {
    return new ServerHunt(this.url, await this.#server.start(hunt.view, date).catch(explainRefusal));
  }

  async resume(id: string): Promise<ServerHunt> {
    return new ServerHunt(this.url, await this.#server.resume(id).catch(explainRefusal));
  }

  async #waitOrGiveUp({ cause, stranger, waitMs }: Setback, tries: number): Promise<void> {
    if (stranger) {
      const message = `${this.url} answered with ${cause.slice(0, LONGEST_QUOTE)}, not with a hunt. Check the address given to --api.`;
      throw new CommandError('server-refused', message);
    }
    const wait = RETRY_WAITS_MS[tries - 1];
    if (wait === undefined) {
      const message = `No answer from ${this.url} after ${tries} tries (${cause}). Check the address and the connection.`;
      throw new CommandError('server-unavailable', message);
    }
    this.onRetry(`No answer from the server (${cause}). Trying again…`);
    await sleep(Math.min(waitMs || wait, LONGEST_WAIT_MS));
  }
}

function explainRefusal(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const code = error.problem.status >= 500 ? 'server-unavailable' : 'server-refused';
  throw new CommandError(code, `The server says: ${error.message.slice(0, LONGEST_QUOTE)}`);
}

/** A hunt whose treasure only a server knows. */
export class ServerHunt extends HuntGame {
  readonly id: string;
  readonly #url: string;
  readonly #remote: RemoteHunt;

  constructor(url: string, remote: RemoteHunt) {
    super();
    this.#url = url;
    this.#remote = remote;
    this.id = remote.id;
    this.par = remote.par;
  }

  get attempt(): HuntAttempt {
    return this.#remote.attempt;
  }

  /** Par came with the hunt. */
  async settlePar(): Promise<void> {}

  protected makeDig(point: Point): Promise<void> {
    return this.#remote.dig(point).catch(explainRefusal);
  }

  protected payForHint(): Promise<void> {
    return this.#remote.takeHint().catch(explainRefusal);
  }

  wayBack(): string[] {
    return this.view.found ? [] : [`Go on: gridquest hunt --api ${this.#url} --resume ${this.id}`];
  }
}
