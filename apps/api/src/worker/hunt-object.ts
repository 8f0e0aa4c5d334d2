import { DurableObject } from 'cloudflare:workers';
import type { Point } from '@gridquest/core';
import { type Dig, digTask, type Hunt, HuntAttempt, huntPar, resumeHunt } from '@gridquest/core/hunt';
import { type Problem, pastLimit, problemOf, type Refusal, refusal } from '../http/problem.ts';
import { limitsFromEnvironment } from '../limits.ts';
import type { DigReply, HintReply, HuntSetup, HuntView } from '../routes/hunts.ts';
import { readHunt, type StoredHunt, writeDig, writeExpiry, writeHint, writeHunt } from './hunt-rows.ts';

/** An error loses its class and fields on its way out of a Durable Object, so a problem travels as a value. */
export type Outcome<Reply> = { readonly reply: Reply } | { readonly problem: Problem };

export function noSuchHunt(): Refusal {
  return refusal(404, 'not-found', 'There is no such hunt. Check the id, or start a new one: idle hunts are deleted.');
}

function resume({ board, treasure, digs }: StoredHunt): Hunt {
  return resumeHunt(board, treasure, digs);
}

/** The hint that was taken since the last dig. A dig changes the best square, so it ends the hint. */
function currentHint({ digs, hints }: StoredHunt): Point | null {
  const last = hints.at(-1);
  return last?.afterDigs === digs.length ? { x: last.x, y: last.y } : null;
}

function digReply(dig: Dig, number: number): DigReply {
  return { x: dig.x, y: dig.y, distance: dig.distance, found: dig.distance === 0, number };
}

/**
 * One hunt. Each call reads, decides and writes without awaiting, so racing calls cannot interleave, and the runtime
 * holds a reply back until the writes before it are on disk. Nothing is kept in memory between calls.
 */
export class HuntObject extends DurableObject {
  readonly #limits = limitsFromEnvironment(this.env);
  readonly #sql = this.ctx.storage.sql;

  async create(setup: HuntSetup): Promise<Outcome<HuntView>> {
    const outcome = this.#transact(() => {
      const { par, proven } = huntPar(setup.board, { maxSteps: this.#limits.maxSolverSteps });
      writeHunt(this.#sql, { ...setup, par: proven ? par : null, expiresAt: this.#idleDeadline() });
      return this.#view();
    });
    if ('reply' in outcome) await this.ctx.storage.setAlarm(new Date(outcome.reply.expiresAt));
    return outcome;
  }

  view(): Outcome<HuntView> {
    return this.#transact(() => this.#view());
  }

  dig(point: Point): Outcome<DigReply> {
    return this.#transact(() => {
      const stored = this.#stored();
      const earlier = stored.digs.findIndex(({ x, y }) => x === point.x && y === point.y);
      if (earlier >= 0) return digReply(stored.digs[earlier]!, earlier + 1);
      const hunt = resume(stored);
      this.#checkDigsLeft(hunt);
      const digs = digTask(hunt, point).advance(this.#limits.maxSolverSteps)?.view.digs;
      if (!digs) throw pastLimit(this.#limits, 'maxSolverSteps', 'Dig elsewhere, or play a smaller cave.');
      writeDig(this.#sql, digs.length, digs.at(-1)!);
      writeExpiry(this.#sql, this.#idleDeadline());
      return digReply(digs.at(-1)!, digs.length);
    });
  }

  hint(): Outcome<HintReply> {
    return this.#transact(() => {
      const stored = this.#stored();
      const hunt = resume(stored);
      const before = new HuntAttempt(hunt.view, { hints: stored.hints.length, hint: currentHint(stored) });
      if (!before.hint) this.#checkDigsLeft(hunt);
      const { hint, hints } = before.hintTask({ maxSteps: this.#limits.maxSolverSteps }).advance(Infinity)!;
      if (hints > before.hints) {
        writeHint(this.#sql, { ...hint!, afterDigs: stored.digs.length });
        writeExpiry(this.#sql, this.#idleDeadline());
      }
      return { ...hint!, hints };
    });
  }

  /** A dig only moves the stored deadline. The alarm catches up with it here, which saves a write a dig. */
  override async alarm(): Promise<void> {
    const expiresAt = readHunt(this.#sql)?.expiresAt ?? 0;
    await (expiresAt > Date.now() ? this.ctx.storage.setAlarm(expiresAt) : this.ctx.storage.deleteAll());
  }

  #transact<Reply>(work: () => Reply): Outcome<Reply> {
    try {
      return { reply: this.ctx.storage.transactionSync(work) };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  }

  #idleDeadline(): number {
    return Date.now() + this.#limits.huntIdleSeconds * 1000;
  }

  #checkDigsLeft({ view }: Hunt): void {
    if (view.found || view.digs.length < this.#limits.maxDigs) return;
    throw pastLimit(this.#limits, 'maxDigs', 'Start a new hunt.');
  }

  #stored(): StoredHunt {
    const stored = readHunt(this.#sql);
    // An alarm may ring late, and the hunt is gone at its stated time all the same.
    if (!stored || stored.expiresAt <= Date.now()) throw noSuchHunt();
    return stored;
  }

  /** Lists each field by name, so that the treasure cannot slip out with the rest. */
  #view(): HuntView {
    const stored = this.#stored();
    const { width, height, cave, sly, digs, found } = resume(stored).view;
    return {
      id: this.ctx.id.toString(),
      width,
      height,
      cave: cave && [...cave],
      sly,
      daily: stored.daily,
      digs: [...digs],
      found,
      hints: stored.hints.length,
      hint: currentHint(stored),
      par: stored.par,
      expiresAt: new Date(stored.expiresAt).toISOString(),
    };
  }
}
