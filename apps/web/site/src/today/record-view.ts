import { counted } from '@gridquest/core/internal';
import { byId, create } from '../page/dom.ts';
import { GAMES, type Game } from '../page/puzzle.ts';
import { inWords, monthsAfter, weeksOf } from './days.ts';
import { madePar, type Played, totalsOf } from './record.ts';
import { isUnsaved } from './saves.ts';

/** The player's figures, the results of the day on show, and a calendar of the others. */
export class RecordView {
  #puzzles: readonly Played[] = [];
  #date = '';
  #today = '';
  #month = '';

  constructor() {
    byId('earlier-month').addEventListener('click', () => this.#turnTo(monthsAfter(this.#month, -1)));
    byId('later-month').addEventListener('click', () => this.#turnTo(monthsAfter(this.#month, 1)));
  }

  show(puzzles: readonly Played[], date: string, today: string): void {
    const month = date === this.#date ? this.#month : date.slice(0, 7);
    this.#puzzles = puzzles;
    this.#date = date;
    this.#today = today;
    const { played, parRate, streak, longestStreak } = totalsOf(puzzles, today);
    byId('played').textContent = `${played}`;
    byId('par-rate').textContent = parRate === undefined ? '–' : `${Math.round(parRate * 100)}%`;
    byId('streak').textContent = `${streak}`;
    byId('longest-streak').textContent = `${longestStreak}`;
    byId('results-heading').textContent = date === today ? 'Today' : inWords(date, { dateStyle: 'long' });
    for (const game of GAMES) byId(`${game}-result`).textContent = describe(this.#find(game, date));
    this.#turnTo(month);
  }

  #find(game: Game, date: string): Played | undefined {
    return this.#puzzles.find((each) => each.game === game && each.date === date);
  }

  #turnTo(month: string): void {
    if (month > this.#today) return;
    const body = byId('weeks');
    const focused = body.querySelector(':focus')?.getAttribute('href');
    this.#month = month;
    byId('month').textContent = inWords(`${month}-01`, { month: 'long', year: 'numeric' });
    byId('later-month').ariaDisabled = `${this.#today.startsWith(month)}`;
    const cellOf = (date: string | undefined) => create('td', {}, date ? this.#renderDay(date) : '');
    body.replaceChildren(...weeksOf(month).map((week) => create('tr', {}, ...week.map(cellOf))));
    if (focused) body.querySelector<HTMLElement>(`[href="${focused}"]`)?.focus({ preventScroll: true });
  }

  #renderDay(date: string): HTMLElement {
    const number = `${Number(date.slice(-2))}`;
    if (date > this.#today) return create('span', {}, number);
    const [maze, cave] = GAMES.map((game) => this.#find(game, date));
    const about = `${inWords(date, { dateStyle: 'long' })}. Maze: ${describe(maze)}. Cave: ${describe(cave)}.`;
    const ariaCurrent = date === this.#date ? 'date' : null;
    return create(
      'a',
      { href: date === this.#today ? './' : `#${date}`, title: about, ariaLabel: about, ariaCurrent },
      create('span', {}, number),
      markOf(maze),
      markOf(cave),
    );
  }
}

/** Each kind has a sign of its own as well as a colour. */
function markOf(played: Played | undefined): HTMLElement {
  const kind = played?.result ? (madePar(played.result) ? 'par' : 'finished') : played ? 'started' : 'unplayed';
  return create('i', { className: `mark ${kind}` });
}

function describe(played: Played | undefined): string {
  if (!played) return 'Not played';
  return describeGame(played) + (isUnsaved(played) ? ' (not saved)' : '');
}

function describeGame(played: Played): string {
  if (!played.result) return 'Started';
  const { score, par, hints } = played.result;
  const facts = [played.game === 'maze' ? `Cost ${score}` : counted(score, 'dig')];
  if (par !== null) facts.push(`par ${par}`);
  if (hints) facts.push(counted(hints, 'hint'));
  return facts.join(', ');
}
