import { type Point, runInSlices } from '@gridquest/core';
import {
  digTask,
  findCandidates,
  formatHuntCode,
  formatHuntResult,
  type Hunt,
  type HuntView,
  huntParTask,
  isFloor,
  solveHuntTask,
} from '@gridquest/core/hunt';
import { againstPar, codeLine } from '../games/sharing.ts';
import { counted } from '../io/wording.ts';
import type { ChosenHunt } from './choose-hunt.ts';

export function squareText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** One person's go at one hunt, wherever its treasure is kept. Each action answers with what to tell them. */
export abstract class HuntGame {
  abstract readonly view: HuntView;
  date: string | undefined;
  hints = 0;
  /** The hint taken since the last dig. */
  hint: Point | undefined;
  /** `undefined` until {@link settlePar} is done, and `null` if it could not be proven. */
  par: number | null | undefined;

  /** Makes {@link par} known. */
  abstract settlePar(signal?: AbortSignal): Promise<void>;
  /** Brings {@link view} up to date with a dig on new floor. */
  protected abstract makeDig(point: Point): Promise<void>;
  /** Finds a best next dig, and counts it in {@link hints}. */
  protected abstract findHint(): Promise<Point>;
  /** How to come back to this hunt, or to pass it on once it is won. */
  abstract wayBack(): string[];

  get title(): string {
    const { height, width, cave, sly } = this.view;
    return this.date ? `daily cave ${this.date}` : `${sly ? 'sly ' : ''}${cave ? 'cave' : 'hunt'} ${height} × ${width}`;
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
    this.hint = undefined;
    if (this.view.found) {
      await this.settlePar();
      return this.verdict();
    }
    const left = counted(findCandidates(this.view).count, 'square');
    return `Miss: the treasure is ${counted(this.digAt(point)!.distance, 'step')} from ${squareText(point)}. ${left} can still hold it.`;
  }

  /** Asking again before the next dig gives the same hint, and counts once. */
  async takeHint(): Promise<string> {
    this.hint ??= await this.findHint();
    return `Hint: dig at ${squareText(this.hint)}.`;
  }

  verdict(): string {
    const { found, digs } = this.view;
    const score = counted(digs.length, 'dig');
    if (!found) return `The treasure is still hidden after ${score}.`;
    return `Found it at ${squareText(digs.at(-1)!)} in ${score}.${this.par ? ` ${againstPar(digs.length, this.par)}` : ''}`;
  }

  /** A win in lines that name no square. */
  result(): string {
    return formatHuntResult(this.view, { par: this.par, hints: this.hints, date: this.date });
  }

  /** What to leave on the terminal: a result to share, or the way back to a game that is under way. */
  parting(): string[] {
    return [this.view.found ? this.result() : this.verdict(), ...this.wayBack()];
  }
}

/** A hunt whose treasure is in this process. Its solver runs in slices, so keys and signals are still heard. */
export class LocalHunt extends HuntGame {
  #hunt: Hunt;
  #settling: Promise<void> | undefined;

  constructor({ hunt, date }: ChosenHunt) {
    super();
    this.#hunt = hunt;
    this.date = date;
  }

  get view(): HuntView {
    return this.#hunt.view;
  }

  settlePar(signal?: AbortSignal): Promise<void> {
    this.#settling ??= runInSlices(huntParTask(this.view), { signal }).then(({ par, proven }) => {
      this.par = proven ? par : null;
    });
    return this.#settling;
  }

  protected async makeDig(point: Point): Promise<void> {
    this.#hunt = await runInSlices(digTask(this.#hunt, point));
  }

  protected async findHint(): Promise<Point> {
    this.hints++;
    return (await runInSlices(solveHuntTask(this.view))).dig!;
  }

  wayBack(): string[] {
    const { found, digs } = this.view;
    if (digs.length === 0) return [];
    return codeLine(found ? 'Try it' : 'Go on', 'hunt', formatHuntCode(this.#hunt, { digs: !found }));
  }
}
