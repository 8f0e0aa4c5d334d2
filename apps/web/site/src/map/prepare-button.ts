import type { Pathfinder } from '@gridquest/core';
import { byId } from '../page/dom.ts';
import { showError } from '../page/notices.ts';

/** Prepares the finder in slices, and shows how far that has come. */
export class PrepareButton {
  readonly #button = byId<HTMLButtonElement>('prepare');
  readonly #offer = this.#button.textContent;
  readonly #done: () => void;
  #finder: Pathfinder | undefined;
  #preparing: AbortController | undefined;

  constructor(done: () => void) {
    this.#done = done;
    this.#button.addEventListener('click', () => this.#prepare());
  }

  /** Call it after each query: an edit ends a preparation, and another unit needs its own. */
  follow(finder: Pathfinder): void {
    if (finder !== this.#finder) this.#preparing?.abort();
    this.#finder = finder;
    if (this.#preparing) return;
    this.#button.textContent = finder.prepared ? 'Prepared, until the next edit' : this.#offer;
    this.#button.ariaDisabled = `${finder.prepared}`;
  }

  async #prepare(): Promise<void> {
    const finder = this.#finder;
    if (!finder || finder.prepared || this.#preparing) return;
    this.#preparing = new AbortController();
    this.#button.ariaDisabled = 'true';
    const { signal } = this.#preparing;
    const onProgress = (share: number) => {
      this.#button.textContent = `Preparing… ${Math.floor(share * 100)}%`;
    };
    try {
      const { prepareAsync } = await import('@gridquest/core/prepare');
      await prepareAsync(finder, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) showError((error as Error).message);
    }
    this.#preparing = undefined;
    this.#done();
  }
}
