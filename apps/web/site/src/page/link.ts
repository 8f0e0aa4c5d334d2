import { ATTRIBUTES, attributesOf, type Game, type Puzzle } from './puzzle.ts';

export interface ReadLink {
  readonly puzzle: Puzzle;
  /** Why the link cannot be trusted to show the puzzle that was meant. */
  readonly fault?: string;
}

const NAMES = ['game', ...ATTRIBUTES.maze, ...ATTRIBUTES.hunt];
/** The names that mean something with no value. */
const FLAGS = ['daily', 'sly', 'cave'];
/** An `&` as it arrives from HTML source or a mail program, sometimes escaped more than once. */
const ESCAPED_AMPERSAND = /&(amp;|amp%3B|#0*38;)+/gi;
const DAILY_PAGE = /(\/|index\.html)#?$/;
const CUT_SHORT = 'This link was cut short, so its puzzle is missing. Ask for the whole link, and copy all of it.';

/** The address of a page of this site that shows a puzzle. It is all in the fragment, which no server sees or limits. */
export function linkTo(page: string, puzzle: Puzzle): string {
  const fragment = new URLSearchParams([['game', puzzle.game], ...attributesOf(puzzle)]);
  return new URL(`${page}#${fragment}`, location.href).href;
}

/**
 * The puzzle in a link, in its fragment, or in a bare share code. A link to the daily page is to both games, so
 * `dailyGame` says which is wanted.
 */
export function readLink(link: string, dailyGame: Game = 'maze'): ReadLink {
  const fragment = fragmentOf(link);
  const isDaily = fragment ? /^\d{4}-\d\d-\d\d$/.test(fragment) : DAILY_PAGE.test(link.trim());
  if (isDaily) return { puzzle: { game: dailyGame, daily: fragment } };
  const isBareCode = fragment !== '' && !fragment.includes('=');
  const given = Object.fromEntries(new URLSearchParams(isBareCode ? { code: fragment } : fragment));
  const game: Game = (given.game ?? given.code)?.startsWith('h') ? 'hunt' : 'maze';
  const puzzle = { ...Object.fromEntries(attributesOf({ ...given, game })), game };
  return isCutShort(fragment) && !namesPuzzle(puzzle) ? { puzzle, fault: CUT_SHORT } : { puzzle };
}

/** Whether everyone who opens it gets the same puzzle, and not a random one. */
export function namesPuzzle({ code, maze, cave, seed, daily }: Puzzle): boolean {
  return Boolean(code || maze || cave || seed) || daily !== undefined;
}

function fragmentOf(link: string): string {
  const text = link.trim().replace(ESCAPED_AMPERSAND, '&');
  // A share code has no dot or slash, so text with one and no `#` is an address without a fragment.
  if (!text.includes('#') && !text.includes('=') && /[./]/.test(text)) return '';
  const fragment = text.slice(text.indexOf('#') + 1);
  // Some apps escape a whole fragment once more.
  return /^\w+%3D/i.test(fragment) ? new URLSearchParams(`text=${fragment}`).get('text')! : fragment;
}

/** Whether the last part stops where no link of ours does: at an `&`, within a name, or before a value. */
function isCutShort(fragment: string): boolean {
  if (!fragment.includes('=')) return false;
  const [name = '', value] = fragment.split('&').at(-1)!.split('=');
  if (FLAGS.includes(name)) return false;
  if (value === undefined) return NAMES.some((known) => known.startsWith(name));
  if (name === 'game') return value !== 'maze' && value !== 'hunt';
  return value === '' && (NAMES as string[]).includes(name);
}
