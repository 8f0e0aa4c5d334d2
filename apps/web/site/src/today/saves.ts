// Each daily puzzle is saved as JSON under a key of its own, `gridquest:daily:<game>:<date>`, so that damage to one
// save costs no other. The share code is the puzzle itself.
//   Version 1: { version, code, progress }, where progress is the moves or digs and a count of hints.
//   Version 2: progress may also hold the paid hint and the first finished game, and `result` sums up that game.
// A version 1 save is a version 2 save that still lacks its result, which `missing-results.ts` works out.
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

export function keyOf({ game, date }: Daily): string {
  return `gridquest:daily:${game}:${date}`;
}

/** A puzzle's save, if there is one and storage can be read. Whether it can be played is the element's to judge. */
export function readSave(daily: Daily): Save | 'damaged' | 'newer' | undefined {
  let text: string | null;
  try {
    text = localStorage.getItem(keyOf(daily));
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  try {
    const { version, code, progress, result } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    const hasMoves = daily.game === 'maze' ? typeof progress.moves === 'string' : Array.isArray(progress.digs);
    if (![1, VERSION].includes(version) || typeof code !== 'string' || !code || !hasMoves) return 'damaged';
    return { code, progress, result: isResult(result) ? result : undefined };
  } catch {
    return 'damaged';
  }
}

/** Gives false where storage is refused or full. */
export function writeSave(daily: Daily, { code, progress, result }: Save): boolean {
  try {
    localStorage.setItem(keyOf(daily), JSON.stringify({ version: VERSION, code, progress, result }));
    return true;
  } catch {
    return false;
  }
}

/** Every save that can be read. */
export function allSaves(): (Daily & Save)[] {
  let keys: string[];
  try {
    keys = Object.keys(localStorage);
  } catch {
    return [];
  }
  return keys.flatMap((key) => {
    const [, game, date] = KEY.exec(key) ?? [];
    const daily = { game: game as Game, date: date! };
    const save = game && isDate(date!) && readSave(daily);
    return typeof save === 'object' ? { ...daily, ...save } : [];
  });
}

function isResult(value: Partial<Result> | null | undefined): value is Result {
  return [value?.score, value?.par === null ? 0 : value?.par, value?.hints].every(Number.isFinite);
}
