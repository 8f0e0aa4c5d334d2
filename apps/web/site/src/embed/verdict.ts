import { runInSlices } from '@gridquest/core';
import { parseMazeCode, solveWalkTask } from '@gridquest/core/maze';
import type { Puzzle, PuzzleElement } from '../page/puzzle.ts';

/** Why a puzzle would fail its readers, if it would. Its element is the judge of what can be read. */
export async function faultOf({ game, mode }: Puzzle, element: PuzzleElement): Promise<string | undefined> {
  const refusal = await new Promise<string | undefined>((resolve) => {
    element.addEventListener('gridquest-load', () => resolve(undefined));
    element.addEventListener('gridquest-error', ({ detail }) => resolve(detail.message));
  });
  // A maze with no route is still of use to watch or to edit.
  if (refusal || game === 'hunt' || mode) return refusal;
  const { path } = await runInSlices(solveWalkTask(parseMazeCode(element.shareCode!)));
  return path ? undefined : 'No route reaches the end, so nobody could win. Take away a stone.';
}
