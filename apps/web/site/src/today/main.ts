import { dateOf } from '../../../src/shared.ts';
import { renewBetweenVisits } from '../offline/updates.ts';
import { byId } from '../page/dom.ts';
import { GAMES } from '../page/puzzle.ts';
import { type ShownDay, takeDay } from './address.ts';
import { daysAfter, inWords } from './days.ts';
import { RecordView } from './record-view.ts';
import { SavedPuzzle } from './saved-puzzle.ts';
import { allSaves, isUnsaved, writeSave } from './saves.ts';
import { troublesOn } from './troubles.ts';

/** Milliseconds between looks at the clock. */
const MIDNIGHT_CHECK = 10_000;
/** For this many milliseconds after a move, midnight leaves even a finished or a practice game on the page. */
const STILL_PLAYING = 120_000;

const record = new RecordView();
const puzzles = GAMES.map((game) => new SavedPuzzle(byId(game), game, { restored, saved }));
/** The saves whose results have been checked on this visit, as JSON. */
const checked = new Set<string>();
let cannotCheck = false;
let shown: ShownDay;
let today: string;
let movedAt = 0;

/** A live region speaks whenever it is written to, even with the same words. */
function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function render(): void {
  const { date, isBadLink } = shown;
  const next = daysAfter(date, 1);
  setText('heading', date === today ? 'Today’s puzzles' : 'An earlier day');
  Object.assign(byId('date'), { dateTime: date, textContent: inWords(date, { dateStyle: 'full' }) });
  byId('earlier').setAttribute('href', `#${daysAfter(date, -1)}`);
  // It stays a link, or else it would drop the focus on reaching today.
  byId('later').ariaDisabled = `${date === today}`;
  byId('later').setAttribute('href', next >= today ? './' : `#${next}`);
  byId('past').hidden = date === today;
  setText('past-note', location.hash ? 'This is an earlier day.' : 'A new day’s puzzles are ready.');

  const notes = troublesOn(date);
  if (isBadLink) notes.unshift('That link names no day so far, so these are today’s puzzles.');
  if (cannotCheck) notes.push('Your earlier results could not be added up. Check your connection, and reload.');
  setText('notice', notes.join('\n'));
  record.show(allSaves(), date, today);
}

/** Checks the saves on show, whose cards the record must agree with, and any others that lack a result. */
async function checkResults(): Promise<void> {
  const due = allSaves().filter(
    (save) => (save.date === shown.date || !save.result) && !checked.has(JSON.stringify(save)),
  );
  if (due.length === 0) return;
  for (const save of due) checked.add(JSON.stringify(save));
  const loaded = await import('./check-result.ts').catch(() => undefined);
  cannotCheck = !loaded;
  for (const save of due) {
    await loaded?.checkResult(save, save);
    // A year of saves would otherwise be one long task.
    await new Promise((resume) => setTimeout(resume));
  }
  render();
}

function restored(): void {
  render();
  checkResults();
}

function saved(): void {
  movedAt = Date.now();
  // Storage may have room again.
  for (const save of allSaves()) if (save.trouble === 'unsaved') writeSave(save, save);
  render();
}

function showDay(): void {
  today = dateOf('');
  shown = takeDay(today);
  for (const puzzle of puzzles) puzzle.showDay(shown.date);
  catchUp();
}

function catchUp(): void {
  for (const puzzle of puzzles) puzzle.catchUp();
  render();
}

function watchForMidnight(): void {
  if (dateOf('') === today) return;
  today = dateOf('');
  if (Date.now() - movedAt < STILL_PLAYING) render();
  else showDay();
}

// A link to a fragment that names no element would drop the focus, so the address is changed by hand.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"], a[href="./"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.ariaDisabled === 'true') return;
  // The calendar is below the puzzles, so choosing a day goes up to them.
  if (link.closest('table, #past')) byId('heading').focus();
  if (link.href !== location.href || shown.date !== today) history.pushState(null, '', link.href);
  showDay();
});
addEventListener('popstate', showDay);
addEventListener('pageshow', showDay);
addEventListener('storage', catchUp);
document.addEventListener('visibilitychange', () => document.hidden || showDay());
renewBetweenVisits(() => !allSaves().some(isUnsaved));
setInterval(watchForMidnight, MIDNIGHT_CHECK);
showDay();
