// Version 1, which never changes: under `gridquest:daily:<game>:<date>`, the JSON `{ version: 1, code, progress }`.
// The share code is the puzzle itself. Each save has a key of its own, so that damage to one costs no other.
import type { HuntProgress, MazeProgress } from '../../../src/types.ts';
import type { Game } from '../page/puzzle.ts';

const VERSION = 1;

export interface Save {
  readonly code: string;
  readonly progress: MazeProgress | HuntProgress;
}

export function keyOf(game: Game, date: string): string {
  return `gridquest:daily:${game}:${date}`;
}

/** The save under a key, if there is one and storage can be read. Whether it can be played is the element's to judge. */
export function readSave(key: string, game: Game): Save | 'damaged' | 'newer' | undefined {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  try {
    const { version, code, progress } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    const hasMoves = game === 'maze' ? typeof progress.moves === 'string' : Array.isArray(progress.digs);
    return version === VERSION && typeof code === 'string' && code && hasMoves ? { code, progress } : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Gives false where storage is refused or full. */
export function writeSave(key: string, { code, progress }: Save): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, code, progress }));
    return true;
  } catch {
    return false;
  }
}
