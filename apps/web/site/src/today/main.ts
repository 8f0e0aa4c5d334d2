import { dateOf } from '../../../src/chrome/sources.ts';
import { byId } from '../page/dom.ts';
import type { Game } from '../page/puzzle.ts';
import { showSavedPuzzle } from './saved-puzzle.ts';
import { keyOf } from './saves.ts';

const GAMES: Game[] = ['maze', 'hunt'];
const DAY = 86_400_000;
const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

const warnings = new Set<string>();
let date: string;

function warn(text: string): void {
  if (!warnings.has(text)) byId('notice').textContent = [...warnings.add(text)].join('\n');
}

function daysOn(from: string, days: number): string | undefined {
  return new Date(Date.parse(from) + days * DAY).toJSON()?.slice(0, 10);
}

function showCalendar(): void {
  const today = dateOf('');
  const next = daysOn(date, 1);
  byId('heading').textContent = date === today ? 'Today’s puzzles' : 'An earlier day';
  Object.assign(byId('date'), { dateTime: date, textContent: LONG_DATE.format(new Date(date)) });
  byId('earlier').setAttribute('href', `#${daysOn(date, -1)}`);
  byId('later').ariaHidden = `${date === today}`;
  if (date === today) byId('later').removeAttribute('href');
  else byId('later').setAttribute('href', next === today ? '#' : `#${next}`);
}

function showDay(): void {
  const today = dateOf('');
  const asked = location.hash.slice(1);
  date = /^\d{4}-/.test(asked) && daysOn(asked, 0) === asked && asked <= today ? asked : today;
  warnings.clear();
  byId('notice').textContent = '';
  if (asked && asked !== date) warn('That link names no day so far, so these are today’s puzzles.');
  showCalendar();
  for (const game of GAMES) showSavedPuzzle(byId(game), game, date, warn);
}

/** A game under way at midnight stays on the page, and stays after a reload. */
function watchForMidnight(): void {
  let lastSeen = dateOf('');
  const check = () => {
    if (dateOf('') === lastSeen) return;
    lastSeen = dateOf('');
    history.replaceState(null, '', `#${date}`);
    showCalendar();
    warn('A new day’s puzzles are ready: choose Today when you have finished these.');
  };
  setInterval(check, 60_000);
  document.addEventListener('visibilitychange', check);
}

addEventListener('hashchange', showDay);
// Follows another tab, whose moves this one would otherwise overwrite.
addEventListener('storage', ({ key }) => {
  for (const game of GAMES) if (key === keyOf(game, date)) showSavedPuzzle(byId(game), game, date, warn);
});
showDay();
watchForMidnight();
