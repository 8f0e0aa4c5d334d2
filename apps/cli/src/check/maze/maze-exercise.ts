import { formatMaze, formatMazeCode, type Maze, mazePar } from '@gridquest/core/maze';
import type { Exercise, Group } from '../exercise.ts';
import { likelyCause } from './causes.ts';
import { judgeMaze, type MazeOutcome } from './judge.ts';
import { routesPicture } from './picture.ts';
import { MAZE_SIMPLIFIERS } from './simplify.ts';

const SEPARATORS = { space: ' ', tab: '\t', comma: ',', none: '' } as const;

/** How a maze is written for the program. */
export interface MazeLayout {
  readonly separator?: keyof typeof SEPARATORS | undefined;
  readonly routeOnly?: boolean | undefined;
  readonly sizeLine?: boolean | undefined;
}

export function mazeExercise(
  groups: readonly Group<Maze>[],
  { separator = 'space', sizeLine, routeOnly }: MazeLayout = {},
): Exercise<Maze, MazeOutcome> {
  const textOf = (maze: Maze): string =>
    (sizeLine ? `${maze.height} ${maze.width}\n` : '') + formatMaze(maze, { separator: SEPARATORS[separator] });
  return {
    noun: 'maze',
    groups,
    attempt: (runner, maze) => judgeMaze(runner, maze, textOf(maze), !routeOnly),
    squaresIn: ({ width, height }) => width * height,
    simplifiers: MAZE_SIMPLIFIERS,
    likelyCause,
    exhibit: ({ puzzle: maze, outcome: { grade } }) => ({
      fields: { maze: textOf(maze), par: mazePar(maze) ?? null, cost: grade?.cost ?? null, path: grade?.path ?? [] },
      picture: routesPicture(maze, grade),
      shareCode: formatMazeCode(maze),
      linkSettings: 'game=maze&mode=solve',
    }),
  };
}
