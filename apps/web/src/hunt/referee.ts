import type { Point } from '@gridquest/core';
import { digTask, type Hunt, type HuntView, huntParTask, resumeHunt, solveHuntTask } from '@gridquest/core/hunt';
import type { Stage } from '../chrome/stage.ts';
import type { HuntProgress } from '../types.ts';

/** Whoever knows where the treasure is. Points count from the bottom left. */
export interface Referee {
  /** All that the player may know. It is replaced whenever it changes. */
  readonly view: HuntView;
  readonly hints: number;
  /** The date of a daily cave. */
  readonly daily: string | null;
  dig(square: Point): Promise<void>;
  /** The best square to dig next. */
  hint(): Promise<Point>;
  /** `null` where it cannot be proven. */
  par(): Promise<number | null>;
}

/** A hunt held in the page. */
export class LocalReferee implements Referee {
  hunt: Hunt;
  hints = 0;
  readonly daily: string | null;
  readonly #stage: Stage;

  constructor(stage: Stage, hunt: Hunt, daily: string | null) {
    this.#stage = stage;
    this.hunt = hunt;
    this.daily = daily;
  }

  get view(): HuntView {
    return this.hunt.view;
  }

  async dig(square: Point): Promise<void> {
    this.hunt = await this.#stage.run(digTask(this.hunt, square));
  }

  async hint(): Promise<Point> {
    const { dig } = await this.#stage.run(solveHuntTask(this.view));
    this.hints++;
    return dig!;
  }

  async par(): Promise<number | null> {
    await this.#stage.wait();
    const { par, proven } = await this.#stage.run(huntParTask(this.view));
    return proven ? par : null;
  }

  /** Replaces the digs made, or changes nothing if one of them is refused. */
  async restore({ digs, hints }: HuntProgress): Promise<void> {
    const { signal } = this.#stage;
    let hunt = resumeHunt(this.view, this.hunt.treasure, []);
    // Anything but a list is handed over as one dig, for the rules to refuse in their own words.
    for (const square of [digs].flat()) hunt = await this.#stage.run(digTask(hunt, square), signal);
    this.hunt = hunt;
    this.hints = hints ? 1 : 0;
  }
}
