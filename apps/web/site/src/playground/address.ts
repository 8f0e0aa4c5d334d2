// Each entry of the tab's history holds a puzzle in its address, and the game so far in its state.
import type { PuzzleElement } from '../page/puzzle.ts';

/** Milliseconds after the last change. Browsers limit how often a page may rewrite its address. */
const SETTLE = 350;

export interface Visit {
  readonly link: string;
  readonly progress?: PuzzleElement['progress'];
}

/** Keeps the address up to date, so that a reload, Back and Forward lose nothing. */
export class Address {
  readonly #current: () => Visit | undefined;
  /** Names the history entry now shown. */
  #entry = '';
  #settling: ReturnType<typeof setTimeout> | undefined;
  #hasRewritten = false;

  /** `current` gives what the page shows, and `show` is called with what it should show, at once and on Back. */
  constructor(current: () => Visit | undefined, show: (visit: Visit) => void) {
    this.#current = current;
    const arrive = () => {
      this.#stash();
      show(this.#arrive());
    };
    addEventListener('popstate', arrive);
    // A reload goes to the address as it was when the reload began, and a slow one leaves time to rewrite it.
    addEventListener('pagehide', () => this.#stash(this.#hasRewritten));
    queueMicrotask(arrive);
  }

  /** Writes the address once the changes pause. */
  changed(): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.write(), SETTLE);
  }

  write(): void {
    this.#stopSettling();
    const visit = this.#current();
    if (visit) history.replaceState({ entry: this.#entry, progress: visit.progress }, '', visit.link);
    this.#hasRewritten = true;
    this.#takeStashed();
  }

  /** Starts a new entry, so that Back returns to this one. */
  push(): void {
    this.write();
    this.#entry = newEntry();
    history.pushState({ entry: this.#entry }, '');
  }

  #arrive(): Visit {
    this.#hasRewritten = false;
    this.#entry = history.state?.entry ?? newEntry();
    const { link, progress } = this.#takeStashed() ?? { link: location.href, progress: history.state?.progress };
    history.replaceState({ entry: this.#entry, progress }, '', link);
    return { link, progress };
  }

  /** Once the page is being left, it is too late to change the address, so the last change waits in session storage. */
  #stash(evenIfWritten = false): void {
    const visit = evenIfWritten || this.#settling !== undefined ? this.#current() : undefined;
    this.#stopSettling();
    try {
      if (visit) sessionStorage.setItem(this.#key, JSON.stringify(visit));
    } catch {
      // With storage refused, the address still holds all but the last moment.
    }
  }

  #takeStashed(): Visit | undefined {
    try {
      const text = sessionStorage.getItem(this.#key);
      sessionStorage.removeItem(this.#key);
      return text ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  #stopSettling(): void {
    clearTimeout(this.#settling);
    this.#settling = undefined;
  }

  get #key(): string {
    return `gridquest:playground:${this.#entry}`;
  }
}

function newEntry(): string {
  return Math.random().toString(36).slice(2);
}
