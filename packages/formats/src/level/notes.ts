import { MAX_NOTES } from '../options/limits.ts';

/** What a reader assumed or skipped, each said once. A file could cause any number, so they stop when there are plenty. */
export class Notes {
  readonly #texts = new Set<string>();

  add(text: string): void {
    if (this.#texts.size < MAX_NOTES) this.#texts.add(text);
  }

  toArray(): string[] {
    return [...this.#texts];
  }
}
