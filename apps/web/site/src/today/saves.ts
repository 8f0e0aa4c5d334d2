// Each daily puzzle is saved as JSON under a key of its own, `gridquest:daily:<game>:<date>`, so that damage to one
// save costs no other. The share code is the puzzle itself.
//   Version 1: { version, code, progress }, where progress is the moves or digs and a count of hints.
//   Version 2: progress may also hold the paid hint and the first finished game, and `result` sums up that game.
// A version 1 save is a version 2 save that still lacks its result, which `check-result.ts` works out.
import type { HuntProgress, MazeProgress } from '../../../src/shared.ts';
import type { Game } from '../page/puzzle.ts';
import { isDate } from './days.ts';

const VERSION = 2;
const KEY = /^gridquest:daily:(maze|hunt):(\d{4}-\d\d-\d\d)$/;

/** The first finished game of a puzzle. */
export interface Result {
  /** A walk's cost, or the number of digs. */
  readonly score: number;
  /** `null` where it could not be proven. */
  readonly par: number | null;
  readonly hints: number;
}

export interface Save {
  readonly code: string;
  readonly progress: MazeProgress | HuntProgress;
  readonly result?: Result | undefined;
}

/** Which puzzle a save is of. */
export interface Daily {
  readonly game: Game;
  readonly date: string;
}

/** Why a puzzle is not, or not wholly, as storage has it. */
export type Trouble = 'damaged' | 'partly damaged' | 'newer' | 'unsaved';

/** All that is known of a puzzle. The card, the record and the notice are each drawn from this, and so agree. */
export interface Reading {
  readonly save?: Save | undefined;
  readonly trouble?: Trouble | undefined;
}

/** Readings that outrank storage on this visit, by key. Each lapses when the text that it stands in for changes. */
const standIns = new Map<string, Reading & { readonly insteadOf: string | null }>();

function keyOf({ game, date }: Daily): string {
  return `gridquest:daily:${game}:${date}`;
}

/** Whether a save can be played is for the element to judge. */
export function readSave(daily: Daily): Reading {
  const text = storedText(daily);
  const standIn = standIns.get(keyOf(daily));
  if (standIn?.insteadOf === text) return standIn;
  standIns.delete(keyOf(daily));
  return text === null ? {} : parseSave(daily.game, text);
}

/** Whether closing the page would lose a game. */
export function isUnsaved({ trouble }: Pick<Reading, 'trouble'>): boolean {
  return trouble === 'unsaved' || trouble === 'newer';
}

/** Changes what `readSave` gives, and leaves storage alone. */
export function readAs(daily: Daily, reading: Reading): void {
  standIns.set(keyOf(daily), { ...reading, insteadOf: storedText(daily) });
}

/** A save that cannot be stored still holds until the page is closed. */
export function writeSave(daily: Daily, save: Save): void {
  if (readSave(daily).trouble === 'newer') readAs(daily, { save, trouble: 'newer' });
  else if (!store(daily, save)) readAs(daily, { save, trouble: 'unsaved' });
}

/** Gives false where storage is refused or full. */
export function store(daily: Daily, { code, progress, result }: Save): boolean {
  try {
    localStorage.setItem(keyOf(daily), JSON.stringify({ version: VERSION, code, progress, result }));
  } catch {
    return false;
  }
  standIns.delete(keyOf(daily));
  return true;
}

/** Every puzzle that has been started. */
export function allSaves(): (Daily & Save & Pick<Reading, 'trouble'>)[] {
  return [...new Set([...storedKeys(), ...standIns.keys()])].flatMap((key) => {
    const [, game, date = ''] = KEY.exec(key) ?? [];
    const daily = { game: game as Game, date };
    const { save, trouble }: Reading = isDate(date) ? readSave(daily) : {};
    return save ? { ...daily, ...save, trouble } : [];
  });
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function storedText(daily: Daily): string | null {
  try {
    return localStorage.getItem(keyOf(daily));
  } catch {
    return null;
  }
}

function parseSave(game: Game, text: string): Reading {
  try {
    const { version, code, progress, result } = JSON.parse(text);
    if (version > VERSION) return { trouble: 'newer' };
    const hasMoves = game === 'maze' ? typeof progress.moves === 'string' : Array.isArray(progress.digs);
    if (![1, VERSION].includes(version) || typeof code !== 'string' || !code || !hasMoves)
      return { trouble: 'damaged' };
    return { save: { code, progress, result: isResult(result) ? result : undefined } };
  } catch {
    return { trouble: 'damaged' };
  }
}

function isResult(value: Partial<Result> | null | undefined): value is Result {
  return [value?.score, value?.par === null ? 0 : value?.par, value?.hints].every(Number.isFinite);
}
