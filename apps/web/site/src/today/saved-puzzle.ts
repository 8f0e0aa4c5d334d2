import { createElement, type Game } from '../page/puzzle.ts';
import { keyOf, readSave, type Save, writeSave } from './saves.ts';

const NAMES = { maze: 'maze', hunt: 'cave' };

/** Shows a day's puzzle in `slot` as it was left, and saves each change. `warn` is told what could not be kept. */
export function showSavedPuzzle(slot: HTMLElement, game: Game, date: string, warn: (text: string) => void): void {
  const key = keyOf(game, date);
  const stored = readSave(key, game);

  function show(save?: Save): void {
    const element = createElement({ game, daily: date });
    const restoring = new AbortController();
    const { signal } = restoring;
    if (save) {
      // The saved puzzle outranks the date, but is set only where it differs: a daily hunt's result names its date.
      const restore = () => {
        Object.assign(element, element.shareCode === save.code ? { progress: save.progress } : save);
      };

      element.addEventListener('gridquest-load', restore, { once: true });
      element.addEventListener('gridquest-error', startAfresh, { signal });
    }
    element.addEventListener('gridquest-change', () => {
      restoring.abort();
      if (stored === 'newer' || writeSave(key, { code: element.shareCode!, progress: element.progress! })) return;
      warn('This browser is not saving your progress, so a reload will start over.');
    });
    slot.replaceChildren(element);
  }

  function startAfresh(): void {
    warn(`Your saved ${NAMES[game]} could not be read, so it starts afresh. Nothing else was touched.`);
    show();
  }

  if (stored === 'damaged') startAfresh();
  else if (stored === 'newer') {
    warn(
      `A newer Gridquest saved your ${NAMES[game]}. That save is left alone, and this game is not kept. Try reloading.`,
    );
    show();
  } else show(stored);
}
