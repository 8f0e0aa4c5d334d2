import { type Point, runInSlices } from '@gridquest/core';
import {
  digTask,
  findCandidates,
  formatHuntCode,
  type Hunt,
  HuntAttempt,
  type HuntView,
  huntParTask,
  isFloor,
} from '@gridquest/core/hunt';
import { counted } from '@gridquest/core/internal';
import { againstPar, codeLine } from '../games/sharing.ts';
import type { ChosenHunt } from './choose-hunt.ts';

export function squareText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** One person's go at one hunt, wherever its treasure is kept. Each action answers with what to tell them. */
export abstract class HuntGame {
  abstract readonly attempt: HuntAttempt;
  /** `undefined` until {@link settlePar} is done, and `null` if it could not be proven. */
  par: number | null | undefined;

  /** Makes {@link par} known. */
  abstract settlePar(signal?: AbortSignal): Promise<void>;
  /** Brings {@link view} up to date with a dig on new floor. */
  protected abstract makeDig(point: Point): Promise<void>;
  /** Gives {@link attempt} a hint. */
  protected abstract payForHint(): Promise<void>;
  /** How to come back to this hunt, or to pass it on once it is won. */
  abstract wayBack(): string[];

  get view(): HuntView {
    return this.attempt.game;
  }

  /** The rule of this hunt, for a player who has just come to it. */
  get briefing(): string {
    const { cave, sly } = this.view;
    const miss = `A miss shows how many steps away the treasure is${cave ? ', going round the stone' : ''}.`;
    return sly ? `${miss} It is sly: it moves to the hardest spot that fits your digs.` : miss;
  }

  /** Why a dig here would be wasted, if it would. */
  objection(point: Point): string | undefined {
    const { width, height } = this.view;
    const square = squareText(point);
    if (!isFloor({ width, height }, point)) {
      return `${square} is off the board: x runs from 0 to ${width - 1} and y from 0 to ${height - 1}.`;
    }
    if (!isFloor(this.view, point)) return `${square} is stone, which cannot be dug.`;
    const earlier = this.digAt(point);
    return earlier && `${square} was already dug, and showed ${earlier.distance}.`;
  }

  digAt({ x, y }: Point): HuntView['digs'][number] | undefined {
    return this.view.digs.find((dig) => dig.x === x && dig.y === y);
  }

  /** Digs new floor; see {@link objection}. */
  async dig(point: Point): Promise<string> {
    await this.makeDig(point);
    if (this.view.found) {
      await this.settlePar();
      return this.verdict();
    }
    const left = counted(findCandidates(this.view).count, 'square');
    return `Miss: the treasure is ${counted(this.digAt(point)!.distance, 'step')} from ${squareText(point)}. ${left} can still hold it.`;
  }

  async takeHint(): Promise<string> {
    await this.payForHint();
    const { hint } = this.attempt;
    return hint ? `Hint: dig at ${squareText(hint)}.` : this.verdict();
  }

  verdict(): string {
    const { found, digs } = this.view;
    const score = counted(digs.length, 'dig');
    if (!found) return `The treasure is still hidden after ${score}.`;
    return `Found it at ${squareText(digs.at(-1)!)} in ${score}.${this.par ? ` ${againstPar(digs.length, this.par)}` : ''}`;
  }

  /** What to leave on the terminal: a result to share, or the way back to a game that is under way. */
  parting(): string[] {
    return [this.view.found ? this.attempt.resultText(this.par) : this.verdict(), ...this.wayBack()];
  }
}

/** A hunt whose treasure is in this process. Its solver runs in slices, so keys and signals are still heard. */
export class LocalHunt extends HuntGame {
  attempt: HuntAttempt;
  #hunt: Hunt;
  #settling: Promise<void> | undefined;

  constructor({ hunt, date }: ChosenHunt) {
    super();
    this.#hunt = hunt;
    this.attempt = new HuntAttempt(hunt.view, { date });
  }

  settlePar(signal?: AbortSignal): Promise<void> {
    this.#settling ??= runInSlices(huntParTask(this.view), { signal }).then(({ par, proven }) => {
      this.par = proven ? par : null;
    });
    return this.#settling;
  }

  protected async makeDig(point: Point): Promise<void> {
    this.#hunt = await runInSlices(digTask(this.#hunt, point));
    this.attempt = this.attempt.play(this.#hunt.view);
  }

  protected async payForHint(): Promise<void> {
    this.attempt = await runInSlices(this.attempt.hintTask());
  }

  wayBack(): string[] {
    const { found, digs } = this.view;
    if (digs.length === 0) return [];
    return codeLine(found ? 'Try it' : 'Go on', 'hunt', formatHuntCode(this.#hunt, { digs: !found }));
  }
}
