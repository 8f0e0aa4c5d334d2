/** Lets many runs share the machine, and now and then gives it to one alone. */
export class Turns {
  readonly #running = new Set<Promise<unknown>>();
  #lastAlone: Promise<unknown> | undefined;

  async together<Result>(work: () => Promise<Result>): Promise<Result> {
    while (this.#lastAlone) await this.#lastAlone;
    const running = work();
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** Waits for all that is running or is ahead in the queue, and holds back the rest until it is done. */
  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = Promise.allSettled([this.#lastAlone, ...this.#running]).then(work);
    const over: Promise<unknown> = Promise.allSettled([turn]).then(() => {
      if (this.#lastAlone === over) this.#lastAlone = undefined;
    });
    this.#lastAlone = over;
    return turn;
  }
}
