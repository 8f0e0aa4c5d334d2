import {
  dailyCave,
  generateCave,
  type Hunt,
  type HuntView,
  parseCave,
  parseHuntCode,
  startHunt,
} from '@gridquest/core/hunt';
import { dateOf, download, partRows } from '../chrome/sources.ts';
import type { GridquestHunt } from '../types.ts';

const OPEN_SIDE = 8;
const CAVE_SIDE = 15;

/** A new hunt, and where it came from. */
export interface FoundHunt {
  readonly hunt: Hunt;
  /** The date of a daily cave. */
  readonly date?: string | undefined;
  /** The cave is generated with no seed, and so is another each time. */
  readonly isRandomCave?: boolean;
}

/** Whether the element says anything about the board. */
export function namesBoard({ code, cave, src, daily, width, height }: GridquestHunt, ownText: string): boolean {
  return !!(code || src || ownText) || [cave, daily, width, height].some((value) => value != null);
}

/** A hunt on the board that the element's attributes or its own text name. */
export async function findHunt(element: GridquestHunt, ownText: string, signal: AbortSignal): Promise<FoundHunt> {
  const { code, cave, src, daily, width, height, sly } = element;
  const seed = element.seed ?? undefined;
  const size = (side: number) => ({ width: width ?? height ?? side, height: height ?? width ?? side });
  if (code) return { hunt: parseHuntCode(code) };
  const text = cave || (src && (await download(src, signal)));
  if (!text && daily != null) {
    const date = dateOf(daily);
    return { hunt: startHunt(dailyCave(date), { sly: true }), date };
  }
  if (text || ownText) return { hunt: startHunt(parseCave(text || partRows(ownText)), { seed, sly }) };
  if (cave !== '') return { hunt: startHunt(size(OPEN_SIDE), { seed, sly }) };
  const board = generateCave({ ...size(CAVE_SIDE), seed: seed ?? Math.random() });
  return { hunt: startHunt(board, { seed, sly }), isRandomCave: seed === undefined };
}

/** Whether two hunts have the same squares and the same kind of treasure. */
export function isSameBoard(a: HuntView, b: HuntView): boolean {
  return a.width === b.width && a.height === b.height && a.sly === b.sly && `${a.cave}` === `${b.cave}`;
}

/** Whether the source of `found` could have given this board. */
export function couldGive({ hunt, isRandomCave }: FoundHunt, view: HuntView): boolean {
  return isSameBoard(isRandomCave && view.cave ? { ...hunt.view, cave: view.cave } : hunt.view, view);
}
