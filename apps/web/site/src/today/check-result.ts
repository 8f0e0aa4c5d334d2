// Loaded only when there is a save to check, because it brings both games' solvers with it.
import { runInSlices } from '@gridquest/core';
import { HuntAttempt, huntParTask, parseHuntCode, replayHunt } from '@gridquest/core/hunt';
import { mazePar, parseMazeCode, startWalk, WalkAttempt } from '@gridquest/core/maze';
import type { HuntProgress, MazeProgress } from '../../../src/shared.ts';
import type { Game } from '../page/puzzle.ts';
import { type Daily, type Result, readAs, readSave, type Save, store } from './saves.ts';

/** Replays a save's first game. Gives nothing if that game is unfinished, and throws if it does not fit its puzzle. */
async function resultOf(game: Game, { code, progress }: Save): Promise<Result | undefined> {
  if (game === 'maze') {
    const { maze } = parseMazeCode(code);
    const { first } = new WalkAttempt(startWalk(maze)).restore(progress as MazeProgress);
    return first && { score: first.score, par: mazePar(maze)!, hints: first.hints };
  }
  const hunt = parseHuntCode(code);
  const { view } = replayHunt(hunt, (progress as HuntProgress).digs);
  const { first } = new HuntAttempt(hunt.view).restore(progress as HuntProgress, view);
  if (!first) return undefined;
  const { par, proven } = await runInSlices(huntParTask(view));
  return { score: first.score, par: proven ? par : null, hints: first.hints };
}

/**
 * Makes a save's result that of its game. A finished save has none if it is of version 1, or if its page closed as
 * it was won.
 */
export async function checkResult(daily: Daily, checked: Save): Promise<void> {
  // A save that cannot be replayed does not count, and its own day says why.
  const result = await resultOf(daily.game, checked).catch(() => undefined);
  const { save, trouble } = readSave(daily);
  const hasMovedOn = JSON.stringify(save?.progress) !== JSON.stringify(checked.progress);
  if (!save || hasMovedOn || JSON.stringify(save.result) === JSON.stringify(result)) return;
  const mended = { ...save, result };
  if (trouble || !result || !store(daily, mended)) readAs(daily, { save: mended, trouble });
}
