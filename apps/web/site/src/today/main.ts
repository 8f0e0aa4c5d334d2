import { dateOf } from '../../../src/shared.ts';
import { byId } from '../page/dom.ts';
import { daysAfter, inWords, isDate } from './days.ts';
import { RecordView } from './record-view.ts';
import { SavedPuzzle } from './saved-puzzle.ts';
import { allSaves, keyOf, type Result } from './saves.ts';

/** Milliseconds between looks at the clock. */
const MIDNIGHT_CHECK = 60_000;

const warnings = new Set<string>();
const record = new RecordView();
const puzzles = (['maze', 'hunt'] as const).map(
  (game) => new SavedPuzzle(byId(game), game, { warn, saved: showRecord }),
);
/** Results worked out on this visit, by key. They count even where storage is too full to take them. */
const replayed = new Map<string, Result | undefined>();
let date: string;

function warn(text: string): void {
  if (!warnings.has(text)) byId('notice').textContent = [...warnings.add(text)].join('\n');
}

function showRecord(): void {
  const played = allSaves().map((save) => ({ ...save, result: save.result ?? replayed.get(keyOf(save)) }));
  record.show(played, date, dateOf(''));
}

async function addMissingResults(): Promise<void> {
  const lacking = allSaves().filter(({ result }) => !result);
  if (lacking.length === 0) return;
  const { addMissingResult } = await import('./missing-results.ts');
  for (const save of lacking) {
    replayed.set(keyOf(save), await addMissingResult(save, save));
    // A year of saves would otherwise be one long task.
    await new Promise((resume) => setTimeout(resume));
  }
  showRecord();
}

function showDate(): void {
  const today = dateOf('');
  const next = daysAfter(date, 1);
  const later = byId('later');
  byId('heading').textContent = date === today ? 'Today’s puzzles' : 'An earlier day';
  Object.assign(byId('date'), { dateTime: date, textContent: inWords(date, { dateStyle: 'full' }) });
  byId('earlier').setAttribute('href', `#${daysAfter(date, -1)}`);
  // It stays a link, or else it would drop the focus on reaching today.
  later.ariaDisabled = `${date === today}`;
  later.setAttribute('href', next >= today ? '#' : `#${next}`);
  showRecord();
}

function showDay(): void {
  const today = dateOf('');
  const asked = location.hash.slice(1);
  const shown = isDate(asked) && asked <= today ? asked : today;
  if (shown !== date) {
    warnings.clear();
    byId('notice').textContent = '';
  }
  date = shown;
  if (asked && asked !== date) warn('That link names no day so far, so these are today’s puzzles.');
  showDate();
  for (const puzzle of puzzles) puzzle.showDay(date);
}

function catchUp(): void {
  for (const puzzle of puzzles) puzzle.catchUp();
  showRecord();
}

/** A game under way at midnight stays on the page, and stays after a reload. */
function watchForMidnight(): void {
  let lastSeen = dateOf('');
  const check = () => {
    if (dateOf('') === lastSeen) return;
    lastSeen = dateOf('');
    history.replaceState(null, '', `#${date}`);
    showDate();
    warn('A new day’s puzzles are ready: choose Today when you have finished these.');
  };
  setInterval(check, MIDNIGHT_CHECK);
  document.addEventListener('visibilitychange', check);
}

// The calendar is below the puzzles, so choosing a day goes up to them. A link to a fragment that names no element
// would drop the focus, so the address is changed by hand.
byId('main').addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.ariaDisabled === 'true') return;
  if (link.closest('table')) byId('heading').focus();
  history.pushState(null, '', link.href);
  showDay();
});
addEventListener('hashchange', showDay);
addEventListener('storage', catchUp);
addEventListener('pageshow', catchUp);
showDay();
watchForMidnight();
addMissingResults().catch(() => warn('Your earlier results could not be added up. Check your connection, and reload.'));
