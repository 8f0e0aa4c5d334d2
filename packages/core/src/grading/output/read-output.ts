// This folder finds what a program's output says. It never judges a step: where the text can be read in several ways,
// it gives them all.
import type { Maze } from '../../maze/maze.ts';
import { type FoundMoves, findMoves } from './find-moves.ts';
import { type FoundPairs, findPairs } from './find-pairs.ts';
import { endsWithNoPath, findStatedCosts, type StatedCost, saysNoPath } from './statements.ts';
import { tidyOutput } from './tidy-output.ts';

/** Each part is looked for only when it is asked for, because most outputs are settled by their pairs. */
export interface Output {
  /** The first line of a table that lacks its row or its column. */
  readonly incompleteLine: string | undefined;
  /** The rows of the last printing of the maze, which may have a route drawn on. */
  readonly lastBoard: readonly string[];
  pairs(): FoundPairs;
  moves(): FoundMoves;
  statedCosts(): StatedCost[];
  saysNoPath(): boolean;
  /** It says so even without its empty lists, which may also be the squares between adjacent ends. */
  saysNoPathInWords(): boolean;
  endsWithNoPath(): boolean;
  /** It has more than a few words. */
  isProse(): boolean;
}

const FEW_WORDS = 4;

export function readOutput(maze: Maze, input: string | Uint8Array): Output {
  const { text, lastBoard, incompleteLine } = tidyOutput(maze, input);
  return {
    incompleteLine,
    lastBoard,
    pairs: () => findPairs(text),
    moves: () => findMoves(maze, text),
    statedCosts: () => findStatedCosts(text),
    saysNoPath: () => saysNoPath(text),
    saysNoPathInWords: () => saysNoPath(text.replace(/\[ ?\]/g, '…')),
    endsWithNoPath: () => endsWithNoPath(text),
    isProse: () => text.split(/\p{L}{1,100}/u, FEW_WORDS + 2).length > FEW_WORDS + 1,
  };
}
