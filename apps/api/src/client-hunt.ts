// A hunt on a server, as the command and the elements both play it. Keep this free of the server's own code.
import type { Point } from '@gridquest/core';
import { type Dig, HuntAttempt, type HuntView, resumeHunt } from '@gridquest/core/hunt';
import { ApiError, type Client, createClient, type Problem, type HuntView as ServedHunt } from './client.ts';

export { ApiError };

const REPLY_TIMEOUT_MS = 15_000;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const REQUEST_TIMEOUT = 408;
const TOO_MANY_REQUESTS = 429;

/** A try that got no final answer from a Gridquest server. */
export interface Setback {
  /** Such as "status 503". */
  readonly cause: string;
  /** Something answered, but it was not Gridquest: a wrong address, say, or a hotel's sign-in page. */
  readonly stranger?: boolean;
  /** How long the server asked us to wait, if it did. */
  readonly waitMs?: number;
}

export interface HuntServerOptions {
  /** Resolves when it is time for the next try, or rejects to give up. `tries` counts those made of this request. */
  readonly beforeRetry: (setback: Setback, tries: number) => Promise<unknown>;
  readonly redirect?: 'follow' | 'manual';
  /** The most hints that the player may take. The server itself sets no limit. */
  readonly hintLimit?: number;
}

class SetbackError extends Error {
  readonly setback: Setback;

  constructor(setback: Setback) {
    super(setback.cause);
    this.setback = setback;
  }
}

/**
 * The hunts of a Gridquest server. It counts a repeated dig or hint once, so a request whose reply is lost is simply
 * sent again. A request that it refuses rejects with an {@link ApiError}.
 */
export class HuntServer {
  readonly options: HuntServerOptions;
  readonly #client: Client;

  constructor(url: string, options: HuntServerOptions) {
    this.options = options;
    this.#client = createClient(url, { fetch: (request) => this.#fetch(request) });
  }

  /** Starts a hunt on the board of `view`, or the daily cave of `date`. The server places a treasure of its own. */
  start({ width, height, cave, sly }: HuntView, date?: string): Promise<RemoteHunt> {
    const board = cave ? { cave: [...cave] } : { width, height };
    const request = date ? { daily: date } : { ...board, sly };
    return this.ask(async (client) => new RemoteHunt(this, await client.createHunt(request)));
  }

  resume(id: string): Promise<RemoteHunt> {
    return this.ask(async (client) => new RemoteHunt(this, await client.getHunt(id)));
  }

  /** Repeats `exchange` until it succeeds or is refused. It should throw for a reply that it cannot make sense of. */
  async ask<Result>(exchange: (client: Client) => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await exchange(this.#client);
      } catch (error) {
        await this.options.beforeRetry(setbackOf(error), tries);
      }
    }
  }

  /** Reads the whole reply, so that one cut short counts as lost. */
  async #fetch(request: Request): Promise<Response> {
    const { redirect = 'follow' } = this.options;
    let response: Response;
    let body: string;
    try {
      response = await fetch(request, { redirect, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });
      body = await response.text();
    } catch (error) {
      const { message, cause } = error as Error & { cause?: { message?: string; code?: string } };
      throw new SetbackError({ cause: cause?.message || cause?.code || message });
    }
    const { status, headers } = response;
    const location = headers.get('location');
    if (location && !response.ok) throw new SetbackError({ cause: `a redirect to ${location}`, stranger: true });
    const problem = response.ok ? undefined : problemIn(body);
    // Trying an overloaded server again only adds to its load, so that is left to the player.
    const mayPass = status === REQUEST_TIMEOUT || status === TOO_MANY_REQUESTS || status >= 500;
    if (mayPass && problem?.code !== 'overloaded') {
      throw new SetbackError({ cause: `status ${status}`, waitMs: waitAskedFor(headers) });
    }
    if (response.ok) return new Response(body || null, { headers: { 'content-type': 'application/json' } });
    throw problem
      ? new ApiError({ ...problem, status })
      : new SetbackError({ cause: `status ${status}`, stranger: true });
  }
}

/** `Retry-After` is a number of seconds or a date. A date is measured by the server's own clock, where we may read it. */
function waitAskedFor(headers: Headers): number {
  const asked = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const wait = Number.isNaN(Number(asked)) ? Date.parse(asked) - now : Number(asked) * 1000;
  return Math.min(Math.max(wait || 0, 0), LONGEST_TIMER_MS);
}

/** Goes by the body and not by its content type, which a proxy may rewrite. */
function problemIn(body: string): Problem | undefined {
  try {
    const problem = JSON.parse(body);
    return typeof problem.code === 'string' && typeof problem.detail === 'string' ? problem : undefined;
  } catch {
    return undefined;
  }
}

/** What an error means for a request. The server's own refusal is final, and so is thrown on. */
function setbackOf(error: unknown): Setback {
  if (error instanceof ApiError) throw error;
  return error instanceof SetbackError ? error.setback : { cause: 'something else', stranger: true };
}

/** A hunt whose treasure only a server knows. The server's record of digs and hints is the true one. */
export class RemoteHunt {
  readonly id: string;
  /** `null` where the server could not prove it. */
  readonly par: number | null;
  attempt: HuntAttempt;
  readonly #server: HuntServer;

  /** Throws unless `served` is a hunt. */
  constructor(server: HuntServer, served: ServedHunt) {
    const { id, par, daily } = served;
    // Both are shown to the player, perhaps in a terminal.
    if (!/^[\w-]+$/.test(id ?? '') || !Number.isSafeInteger(par ?? 0)) throw new TypeError('Not a hunt');
    this.#server = server;
    this.id = id;
    this.par = par ?? null;
    this.attempt = new HuntAttempt(viewOf(served), { date: daily, hintLimit: server.options.hintLimit });
    this.#adopt(served);
  }

  async dig({ x, y }: Point): Promise<void> {
    const isNext = await this.#server
      .ask(async (client) => {
        const { number, distance } = await client.dig(this.id, { x, y });
        const { game } = this.attempt;
        if (checkInteger(number) !== game.digs.length + 1) return false;
        this.attempt = this.attempt.play(viewOf(game, [...game.digs, { x, y, distance }]));
        return true;
      })
      .catch(unlessGameOver);
    // The server holds digs that we have not seen: another player's, or our own whose replies were all lost.
    if (!isNext) await this.#catchUp();
  }

  /** Gives the attempt a hint, unless somebody else has won the hunt meanwhile. */
  async takeHint(): Promise<void> {
    const hint = await this.#server
      .ask(async (client) => {
        const { x, y } = await client.hint(this.id);
        return { x: checkInteger(x), y: checkInteger(y) };
      })
      .catch(unlessGameOver);
    await this.#catchUp(hint);
  }

  /** An older server does not list the hint that it has just given, so `hint` stands in for it. */
  #catchUp(hint: Point | null = null): Promise<void> {
    return this.#server.ask(async (client) => this.#adopt(Object.assign({ hint }, await client.getHunt(this.id))));
  }

  #adopt(served: ServedHunt): void {
    const { first } = this.attempt.progress;
    this.attempt = this.attempt.restore({ hints: served.hints, hint: served.hint ?? undefined, first }, viewOf(served));
  }
}

/** The player's view alone, checked by the rules. */
function viewOf(hunt: HuntView, digs: readonly Dig[] = hunt.digs): HuntView {
  return { ...resumeHunt(hunt, null, digs).view, sly: Boolean(hunt.sly) };
}

function checkInteger(value: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw new TypeError('Not a whole number');
}

function unlessGameOver(error: unknown): undefined {
  if (error instanceof ApiError && error.problem.code === 'game-over') return undefined;
  throw error;
}
