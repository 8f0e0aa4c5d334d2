import { createElement, type Game, type PuzzleElement } from '../page/puzzle.ts';
import { type Daily, readSave, type Save, writeSave } from './saves.ts';

const NAMES = { maze: 'maze', hunt: 'cave' } as const;
const UNPLAYED = { maze: { moves: '', hints: 0 }, hunt: { digs: [], hints: 0 } } as const;

interface Listener {
  /** Something could not be read or kept. */
  warn(text: string): void;
  saved(): void;
}

/** Shows one game's daily puzzle as it was left, and saves each change. It keeps one element, and so the focus. */
export class SavedPuzzle {
  readonly #slot: HTMLElement;
  readonly #listener: Listener;
  #daily: Daily;
  #element: PuzzleElement | undefined;
  #isLoaded = false;
  /** The stored progress that the element started from or last wrote, as JSON. */
  #seen: string | undefined;
  /** Whether an error would come from the save, and not from the player. */
  #isRestoring = false;

  constructor(slot: HTMLElement, game: Game, listener: Listener) {
    this.#slot = slot;
    this.#listener = listener;
    this.#daily = { game, date: '' };
    slot.addEventListener('gridquest-load', () => this.#loaded());
    slot.addEventListener('gridquest-error', () => this.#isRestoring && this.#startAfresh());
    slot.addEventListener('gridquest-change', () => this.#save());
    slot.addEventListener('gridquest-win', () => this.#save());
  }

  showDay(date: string): void {
    if (date === this.#daily.date) return;
    this.#daily = { ...this.#daily, date };
    this.#isLoaded = false;
    this.#isRestoring = false;
    this.#element?.removeAttribute('code');
    this.#element?.setAttribute('daily', date);
    if (!this.#element) this.#replaceElement();
  }

  /** Takes up what another tab has saved, which this one would otherwise overwrite. */
  catchUp(): void {
    if (this.#isLoaded && progressOf(readSave(this.#daily)) !== this.#seen) this.#restore();
  }

  #loaded(): void {
    if (this.#isLoaded) return;
    this.#isLoaded = true;
    this.#restore();
  }

  #restore(): void {
    const { game } = this.#daily;
    const element = this.#element!;
    const stored = readSave(this.#daily);
    this.#seen = progressOf(stored);
    this.#isRestoring = typeof stored === 'object';
    if (typeof stored === 'object') {
      // The saved puzzle outranks the date, but is set only where it differs: a daily's result names its date.
      if (element.shareCode !== stored.code) element.setAttribute('code', stored.code);
      element.progress = stored.progress;
      return;
    }
    element.progress = UNPLAYED[game];
    if (stored === 'damaged') this.#warnOfDamage();
    if (stored === 'newer') {
      const cause = `A newer Gridquest saved your ${NAMES[game]}.`;
      this.#listener.warn(`${cause} That save is left alone, and this game is not kept. Try reloading.`);
    }
  }

  #save(): void {
    const stored = readSave(this.#daily);
    this.#isRestoring = false;
    if (stored === 'newer' || !this.#isLoaded) return;
    // A page that slept in the browser's history heard nothing of other tabs. Their game stands, and this move goes.
    if (typeof stored === 'object' && progressOf(stored) !== this.#seen) {
      this.#restore();
      return;
    }

    const { shareCode, progress, result: shown } = this.#element!;
    const earlier = typeof stored === 'object' ? stored.result : undefined;
    const result = earlier ?? (shown && { score: shown.score, par: shown.par, hints: shown.hints });
    const save = { code: shareCode!, progress: progress!, result };
    if (!writeSave(this.#daily, save)) {
      this.#listener.warn('This browser is not saving your progress, so a reload will start over.');
      return;
    }
    this.#seen = progressOf(save);
    this.#listener.saved();
  }

  #startAfresh(): void {
    this.#isRestoring = false;
    this.#warnOfDamage();
    this.#replaceElement();
  }

  #replaceElement(): void {
    this.#element = createElement({ game: this.#daily.game, daily: this.#daily.date });
    this.#slot.replaceChildren(this.#element);
  }

  #warnOfDamage(): void {
    const name = NAMES[this.#daily.game];
    this.#listener.warn(`Your saved ${name} could not be read, so it starts afresh. Nothing else was touched.`);
  }
}

function progressOf(stored: Save | string | undefined): string | undefined {
  return typeof stored === 'object' ? JSON.stringify(stored.progress) : undefined;
}
