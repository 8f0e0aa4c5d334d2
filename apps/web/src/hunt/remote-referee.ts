import type { Point } from '@gridquest/core';
import type { Stage } from '../chrome/stage.ts';
import type { Referee } from './referee.ts';
import type { DigReply, HeldHunt, NewHunt } from './wire.ts';

/** In milliseconds: how long a reply may take, and the longest pause between tries. */
const PATIENCE = 15_000;
const TRIES_TO_OPEN = 3;

/**
 * Sends a request until the server gives a final answer. That is safe because a repeated dig or hint counts once.
 * A `body` makes it a POST.
 */
async function ask<Reply>(stage: Stage, url: string, body?: object, tries = Infinity): Promise<Reply> {
  const { signal } = stage;
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  for (let tried = 1; ; tried++) {
    const response = await fetch(url, { ...post, signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
    const reply = await response?.json().catch(() => undefined);
    const status = response?.status ?? 500;
    signal.throwIfAborted();
    if (response?.ok && reply) return reply;
    if ((status >= 400 && status < 500 && status !== 429) || tried === tries) {
      const message = reply?.detail ?? `No Gridquest server answered at ${url}. Check the address and the connection.`;
      throw { ...reply, code: reply?.code ?? 'unavailable', message };
    }
    stage.say('Waiting for the server. Nothing is lost: trying again…');
    await stage.wait(Number(response?.headers.get('retry-after')) * 1000 || Math.min(250 * 2 ** tried, PATIENCE));
  }
}

/** Resumes the hunt `id` on the server at `api`, or else starts one there on `board`. */
export async function openRemote(
  stage: Stage,
  api: string,
  id: string | undefined,
  board?: NewHunt,
): Promise<Referee & { id: string }> {
  const hunts = `${api.replace(/\/+$/, '')}/v1/hunts`;
  let view = await ask<HeldHunt>(stage, id ? `${hunts}/${encodeURIComponent(id)}` : hunts, board, TRIES_TO_OPEN);
  const url = `${hunts}/${view.id}`;
  /** Somebody else who has the id may have dug too, or even won. */
  const catchUp = async () => {
    view = await ask(stage, url);
  };
  return {
    id: view.id,
    daily: view.daily,
    get view() {
      return view;
    },
    get hints() {
      return view.hints;
    },
    async dig({ x, y }) {
      const reply = await ask<DigReply>(stage, `${url}/digs`, { x, y }).catch((error) => {
        if (error.code !== 'game-over') throw error;
      });
      if (reply?.number !== view.digs.length + 1) return catchUp();
      view = { ...view, digs: [...view.digs, { x, y, distance: reply.distance }], found: reply.found };
    },
    async hint() {
      const square = await ask<Point>(stage, `${url}/hints`, {});
      await catchUp();
      return square;
    },
    par: async () => view.par,
  };
}
