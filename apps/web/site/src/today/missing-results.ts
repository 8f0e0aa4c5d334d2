// Downloaded only when a save lacks its result, because it brings both games' solvers with it.
import { runInSlices } from '@gridquest/core';
import { HuntAttempt, huntParTask, parseHuntCode, replayHunt } from '@gridquest/core/hunt';
import { mazePar, parseMazeCode, startWalk, WalkAttempt } from '@gridquest/core/maze';
import type { HuntProgress, MazeProgress } from '../../../src/shared.ts';
import type { Game } from '../page/puzzle.ts';
import { type Daily, type Result, readSave, type Save, writeSave } from './saves.ts';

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

/** Gives its result to a finished save that has none: one of version 1, or one whose page closed as it was won. */
export async function addMissingResult(daily: Daily, save: Save): Promise<Result | undefined> {
  // A save that cannot be replayed is left as it is, and its own day says so.
  const result = await resultOf(daily.game, save).catch(() => undefined);
  // The player may have moved meanwhile.
  const latest = readSave(daily);
  if (result && typeof latest === 'object' && !latest.result) writeSave(daily, { ...latest, result });
  return result;
}
