// An action is all that one key, tap or button did to a walk, and all that one Undo takes back: some moves, such as
// 'RRR', or a restart.
import { type Maze, replayWalk } from '@gridquest/core/maze';
import type { MazeProgress } from '../types.ts';

export const RESTART = 'restart';

/** The walk that some actions come to. */
export function movesAfter(actions: readonly string[]): string {
  return actions.slice(actions.lastIndexOf(RESTART) + 1).join('');
}

/** What to add to saved progress. Where each action was a single step, the moves say it all. */
export function savedActions(actions: readonly string[]): Pick<MazeProgress, 'actions'> {
  return actions.some((action) => action.length > 1) ? { actions: [...actions] } : {};
}

/** The actions of saved progress. If they are missing or are not those of its walk, each move counts as one. */
export function actionsIn({ moves, actions }: MazeProgress, maze: Maze): string[] {
  try {
    for (const walk of actions!.join('').split(RESTART)) replayWalk(maze, walk);
    if (movesAfter(actions!) === moves) return actions!.map(String);
  } catch {
    // The walk itself is sound, and is worth more than its history.
  }
  return [...moves];
}
