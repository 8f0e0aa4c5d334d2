import { MAZE_DIFFICULTIES, MAZE_STYLES, type MazeDifficulty, type MazeStyle } from '@gridquest/core/maze';
import type { Option } from 'commander';
import { flag, oneOf, shareCode, single, text, wholeNumber } from './values.ts';

/** The ways to choose a puzzle that is not in a file. */
interface PuzzleFlags {
  readonly height?: number;
  readonly width?: number;
  readonly seed?: string | undefined;
  readonly difficulty?: MazeDifficulty;
  /** `true` is today. */
  readonly daily?: string | true;
  readonly code?: string;
}

export interface MazeFlags extends PuzzleFlags {
  readonly style?: MazeStyle;
}

export interface HuntBoardFlags extends PuzzleFlags {
  readonly cave?: string;
  readonly newCave?: true;
  readonly sly?: true;
}

/** What a daily puzzle or a share code has already settled. */
export const DESIGN: string[] = ['height', 'width', 'seed', 'difficulty', 'style', 'cave', 'newCave'];

function puzzleOptions(own: Option[]): Option[] {
  return [
    single('--height <n>', 'rows', wholeNumber(1)),
    single('--width <n>', 'columns', wholeNumber(1)),
    single('--seed <seed>', 'any word or number; the same seed gives the same puzzle', text),
    ...own,
    oneOf('--difficulty <level>', 'of a generated puzzle', MAZE_DIFFICULTIES),
    single('--daily [date]', 'the puzzle of today (UTC), or of a day given as YYYY-MM-DD', text).conflicts(DESIGN),
    single('--code <code>', 'the puzzle in a share code or link', shareCode).conflicts([...DESIGN, 'daily', 'sly']),
  ];
}

export function mazeOptions(): Option[] {
  return puzzleOptions([oneOf('--style <name>', 'of a generated maze', MAZE_STYLES)]);
}

export function huntBoardOptions(): Option[] {
  return puzzleOptions([
    flag('--sly', 'the treasure dodges: each dig gets the hardest true answer'),
    single('--cave <file>', 'a cave of . and #; - reads standard input', text).conflicts([
      'height',
      'width',
      'newCave',
    ]),
    flag('--new-cave', 'generate a cave'),
  ]);
}

export const plainOption = (): Option => flag('--plain', 'type lines in answer to prompts, as with piped input');
export const shareOption = (): Option => flag('--share', "print the puzzle's share code and stop");
