import type { Point } from '@gridquest/core';
import {
  digTask,
  findCandidates,
  type Hunt,
  HuntAttempt,
  huntParTask,
  resumeHunt,
  startHunt,
} from '@gridquest/core/hunt';
import { isSame } from '../board/steps.ts';
import { HINT_LIMIT, hintsIn } from '../chrome/hint-limit.ts';
import type { Stage } from '../chrome/stage.ts';
import type { HuntProgress } from '../types.ts';

/** Whoever knows where the treasure is. Points count from the bottom left. */
export interface Referee {
  /** All that the player knows and has done. It is replaced whenever it changes. */
  readonly attempt: HuntAttempt;
  readonly progress: HuntProgress;
  dig(square: Point): Promise<void>;
  takeHint(): Promise<void>;
  /** `null` where it cannot be proven. */
  findPar(): Promise<number | null>;
  /** Takes up saved progress, or changes nothing if it does not fit. */
  restore(progress: HuntProgress): Promise<void>;
}

/** A seed that hides the treasure anywhere but where `hunt` has it. There is none on a board of one square. */
export function seedForElsewhere({ view, treasure }: Hunt): number | undefined {
  if (!treasure || findCandidates({ ...view, digs: [] }).count === 1) return undefined;
  for (;;) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    if (!isSame(startHunt(view, { seed }).treasure!, treasure)) return seed;
  }
}

/** A hunt held in the page. */
export class LocalReferee implements Referee {
  hunt: Hunt;
  attempt: HuntAttempt;
  readonly #stage: Stage;
  /** Where the element's attributes put the treasure. */
  readonly #firstPlace: Point | null;
  /** Puts it elsewhere, after "Play again". */
  #seed: HuntProgress['seed'];

  constructor(stage: Stage, hunt: Hunt, date: string | undefined) {
    this.#stage = stage;
    this.#firstPlace = hunt.treasure;
    this.hunt = hunt;
    this.attempt = new HuntAttempt(hunt.view, { date, hintLimit: HINT_LIMIT });
  }

  get progress(): HuntProgress {
    return { ...this.attempt.progress, ...(this.#seed !== undefined && { seed: this.#seed }) };
  }

  async dig(square: Point): Promise<void> {
    const before = this.attempt;
    const hunt = await this.#stage.run(digTask(this.hunt, square));
    // The page may have restored other progress meanwhile.
    if (this.attempt !== before) return;
    this.hunt = hunt;
    this.attempt = before.play(hunt.view);
  }

  async takeHint(): Promise<void> {
    const before = this.attempt;
    const hinted = await this.#stage.run(before.hintTask());
    if (this.attempt === before) this.attempt = hinted;
  }

  async findPar(): Promise<number | null> {
    await this.#stage.wait();
    const { par, proven } = await this.#stage.run(huntParTask(this.hunt.view));
    return proven ? par : null;
  }

  async restore(progress: HuntProgress): Promise<void> {
    const { signal } = this.#stage;
    const { view } = this.hunt;
    const seed = view.sly ? undefined : (progress.seed ?? undefined);
    let hunt = seed === undefined ? resumeHunt(view, this.#firstPlace, []) : startHunt(view, { seed });
    // Anything but a list is handed over as one dig, for the rules to refuse in their own words.
    for (const square of [progress.digs].flat()) hunt = await this.#stage.run(digTask(hunt, square), signal);
    this.attempt = this.attempt.restore({ ...progress, hints: hintsIn(progress) }, hunt.view);
    this.hunt = hunt;
    this.#seed = seed;
  }
}
