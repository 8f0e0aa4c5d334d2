import { setTimeout as sleep } from 'node:timers/promises';
import type { DigReply, HintReply, HuntView, Problem } from '@gridquest/api/client';
import type { Point } from '@gridquest/core';
import { CommandError } from '../failure.ts';
import { quoted } from '../io/safe-text.ts';

/** The waits before each new try. */
const RETRY_WAITS_MS = [100, 300, 1000, 2000, 4000];
const REPLY_TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 60_000;

type NewHunt =
  | { readonly height: number; readonly width: number; readonly sly: boolean }
  | { readonly cave: string; readonly sly: boolean }
  | { readonly daily: string };

/** A try that may go better if it is made again. */
interface Setback {
  readonly cause: string;
  readonly waitMs?: number;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isPoint(value: Point): boolean {
  return isCount(value?.x) && isCount(value.y);
}

function isDig(value: HuntView['digs'][number]): boolean {
  return isPoint(value) && isCount(value.distance);
}

function isView(view: HuntView): boolean {
  return (
    /^[\w-]+$/.test(view.id ?? '') &&
    [view.width, view.height, view.hints, view.par ?? 0].every(isCount) &&
    /^[\d-]*$/.test(view.daily ?? '') &&
    (view.cave === null || Array.isArray(view.cave)) &&
    Array.isArray(view.digs) &&
    view.digs.every(isDig)
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The hunt routes of a Gridquest server. The server counts a repeated dig or hint once, so a request whose reply is
 * lost is simply sent again.
 */
export class HuntServer {
  readonly url: string;
  /** Told of each setback that will be followed by another try. */
  onRetry: (message: string) => void;

  constructor(url: string, onRetry: (message: string) => void) {
    this.onRetry = onRetry;
    this.url = url;
  }

  create(hunt: NewHunt): Promise<HuntView> {
    return this.#call('POST', '', isView, hunt);
  }

  get(id: string): Promise<HuntView> {
    return this.#call('GET', `/${encodeURIComponent(id)}`, isView);
  }

  dig(id: string, { x, y }: Point): Promise<DigReply> {
    return this.#call('POST', `/${id}/digs`, (reply: DigReply) => isDig(reply) && isCount(reply.number), { x, y });
  }

  hint(id: string): Promise<HintReply> {
    return this.#call('POST', `/${id}/hints`, (reply: HintReply) => isPoint(reply) && isCount(reply.hints));
  }

  async #call<Reply>(method: string, path: string, fits: (reply: Reply) => boolean, body?: unknown): Promise<Reply> {
    for (let tries = 0; ; tries++) {
      const outcome = await this.#try(method, path, body);
      if ('reply' in outcome) {
        if (outcome.reply && fits(outcome.reply as Reply)) return outcome.reply as Reply;
        throw this.#stranger('with something else');
      }
      const wait = RETRY_WAITS_MS[tries];
      if (wait === undefined) {
        const message = `No answer from ${this.url} after ${tries + 1} tries (${outcome.cause}). Check the address and the connection.`;
        throw new CommandError('server-unavailable', message);
      }
      this.onRetry(`No answer from the server (${outcome.cause}). Trying again…`);
      await sleep(Math.min(outcome.waitMs || wait, LONGEST_WAIT_MS));
    }
  }

  async #try(method: string, path: string, body: unknown): Promise<{ reply: unknown } | Setback> {
    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(`${this.url}/v1/hunts${path}`, {
        method,
        signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
        redirect: 'manual',
        ...(body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
      });
      reply = parsed(await response.text());
    } catch (error) {
      const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      return { cause: cause?.message || cause?.code || message };
    }
    if (response.ok) return { reply };
    if (response.status === 429 || response.status >= 500) {
      return { cause: `status ${response.status}`, waitMs: Number(response.headers.get('retry-after')) * 1000 };
    }
    const { detail, code } = (reply ?? {}) as Partial<Problem>;
    if (typeof detail === 'string') {
      throw new CommandError(
        code === 'game-over' ? code : 'server-refused',
        `The server says: ${detail.slice(0, 500)}`,
      );
    }
    const location = response.headers.get('location');
    throw this.#stranger(location ? `by pointing to ${quoted(location)}` : `with status ${response.status}`);
  }

  #stranger(how: string): CommandError {
    return new CommandError(
      'server-refused',
      `${this.url} answered ${how}, not with a hunt. Check the address given to --api.`,
    );
  }
}
