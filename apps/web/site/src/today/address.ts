// An earlier day has its date in the address. Today has none, so that a tab, a bookmark and a shared link all move on
// with the calendar. The history entry remembers which day it last showed, for a game that midnight has overtaken.
import { GAMES } from '../page/puzzle.ts';
import { daysAfter, isDate } from './days.ts';
import { readSave } from './saves.ts';

export interface ShownDay {
  readonly date: string;
  /** The address names something that is no day so far. */
  readonly isBadLink: boolean;
}

function isUnderWay(date: string): boolean {
  return GAMES.some((game) => {
    const { save } = readSave({ game, date });
    if (!save || save.result) return false;
    const { progress } = save;
    return progress.hints > 0 || ('moves' in progress ? progress.moves : progress.digs).length > 0;
  });
}

/** Settles which day the address stands for. */
export function takeDay(today: string): ShownDay {
  const asked = location.hash.slice(1);
  if (isDate(asked) && asked < today) return { date: asked, isBadLink: false };
  if (asked && asked !== today) return { date: today, isBadLink: true };
  const yesterday = daysAfter(today, -1);
  const date = history.state?.date === yesterday && isUnderWay(yesterday) ? yesterday : today;
  history.replaceState({ date }, '', location.pathname + location.search);
  return { date, isBadLink: false };
}
