import { dateOf } from '../../../src/shared.ts';
import type { PuzzleElement } from '../page/puzzle.ts';
import { readSave } from './saves.ts';

/** If an element shows a daily puzzle that this player has finished, gives it that game, so that another is practice. */
export function showFinishedDaily(element: PuzzleElement): PuzzleElement {
  const daily = element.getAttribute('daily');
  const game = element.localName === 'gridquest-maze' ? 'maze' : 'hunt';
  const show = () => {
    const { save } = readSave({ game, date: dateOf(daily!) });
    if (save?.result && save.code === element.shareCode) element.progress = save.progress;
  };
  if (daily !== null) element.addEventListener('gridquest-load', show, { once: true });
  return element;
}
