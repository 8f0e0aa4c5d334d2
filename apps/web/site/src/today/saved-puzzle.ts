import { createElement, type Game, type PuzzleElement } from '../page/puzzle.ts';
import { type Daily, readAs, readSave, type Save, writeSave } from './saves.ts';

const UNPLAYED = { maze: { moves: '', hints: 0 }, hunt: { digs: [], hints: 0 } } as const;

interface Listener {
  /** The element now shows what was saved, or is about to. */
  restored(): void;
  /** The player made a move. */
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
    slot.addEventListener('gridquest-error', () => this.#isRestoring && this.#setDamageAside());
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
    if (this.#isLoaded && progressOf(readSave(this.#daily).save) !== this.#seen) this.#restore();
  }

  #loaded(): void {
    if (this.#isLoaded) return;
    this.#isLoaded = true;
    this.#restore();
  }

  #restore(): void {
    const element = this.#element!;
    const { save } = readSave(this.#daily);
    this.#seen = progressOf(save);
    this.#isRestoring = save !== undefined;
    // The saved puzzle outranks the date, but is set only where it differs: a daily's result names its date.
    if (save && element.shareCode !== save.code) element.setAttribute('code', save.code);
    element.progress = save?.progress ?? UNPLAYED[this.#daily.game];
    this.#listener.restored();
  }

  #save(): void {
    const { save: earlier } = readSave(this.#daily);
    this.#isRestoring = false;
    if (!this.#isLoaded) return;
    // A page that slept in the browser's history heard nothing of other tabs. Their game stands, and this move goes.
    if (earlier && progressOf(earlier) !== this.#seen) {
      this.#restore();
      return;
    }

    const { shareCode, progress, result: shown } = this.#element!;
    // The element has no result while it is still working out par.
    const result = shown
      ? { score: shown.score, par: shown.par, hints: shown.hints }
      : progress!.first && earlier?.result;
    const save = { code: shareCode!, progress: progress!, result };
    writeSave(this.#daily, save);
    this.#seen = progressOf(save);
    this.#listener.saved();
  }

  /** The element has refused the save. If only a practice game is at fault, the first result can still stand. */
  #setDamageAside(): void {
    const { save, trouble } = readSave(this.#daily);
    const first = trouble ? undefined : save?.progress.first;
    const progress = { ...UNPLAYED[this.#daily.game], first } as Save['progress'];
    readAs(this.#daily, first ? { save: { ...save!, progress }, trouble: 'partly damaged' } : { trouble: 'damaged' });
    this.#isRestoring = false;
    this.#isLoaded = false;
    this.#replaceElement();
  }

  #replaceElement(): void {
    this.#element = createElement({ game: this.#daily.game, daily: this.#daily.date });
    this.#slot.replaceChildren(this.#element);
  }
}

function progressOf(save: Save | undefined): string | undefined {
  return JSON.stringify(save?.progress);
}
