import { MAZE_DIFFICULTIES, MAZE_STYLES, type MazeDifficulty, type MazeStyle } from '@gridquest/core/maze';
import type { Option } from 'commander';
import { type CommandUsage, jsonOption } from './command.ts';
import { flag, oneOf, shareCode, single, text, webAddress, wholeNumber } from './values.ts';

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
const DESIGN = ['height', 'width', 'seed', 'difficulty', 'style', 'cave', 'newCave'];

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

function mazeOptions(): Option[] {
  return puzzleOptions([oneOf('--style <name>', 'of a generated maze', MAZE_STYLES)]);
}

function huntBoardOptions(): Option[] {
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

const plainOption = () => flag('--plain', 'type lines in answer to prompts, as with piped input');
const shareOption = () => flag('--share', "print the puzzle's share code and stop");

export const play: CommandUsage = {
  name: 'play',
  summary: 'walk a maze, as cheaply as you can',
  description:
    'Walk from S to E. Every square entered is paid for: open 1, rabbit 10, dragon 75. Par is the least possible cost.',
  arguments: { '[file]': 'maze text; - reads standard input; with none, a maze is generated' },
  options: () => ({
    Maze: mazeOptions(),
    Playing: [
      single('--moves <moves>', 'play these moves (U, D, L, R) with no prompt', String).conflicts('plain'),
      plainOption(),
      shareOption().conflicts('plain'),
      jsonOption('cost, par, won, moves'),
    ],
  }),
  examples: {
    '--daily': "Play today's maze",
    '--style rooms --difficulty hard': 'Play a new maze',
    'examples/classic.txt --moves RDDDDDRRDRRD --json': 'Score a list of moves',
  },
  load: () => import('../play/play.ts'),
};

export const grade: CommandUsage = {
  name: 'grade',
  summary: "check students' routes through a maze",
  description:
    'Find the (row, column) pairs or the moves in each file, and say whether they are legal and cheapest. Exits 1 unless all are cheapest.',
  arguments: {
    '<maze>': 'maze text; - reads standard input',
    '<route...>': "files that each hold one program's output",
  },
  options: () => ({
    Output: [flag('--csv', 'print CSV for a spreadsheet').conflicts('json'), jsonOption('par, results')],
  }),
  examples: { 'examples/classic.txt handed-in/*.txt --csv > marks.csv': 'Mark a whole class' },
  load: () => import('../grade/grade.ts'),
};

export const hunt: CommandUsage = {
  name: 'hunt',
  summary: 'dig for treasure in as few digs as you can',
  description:
    'Dig for one treasure. A miss shows how many steps away it is. (0, 0) is the bottom left; x grows to the right and y upwards.',
  arguments: {},
  options: () => ({
    Board: huntBoardOptions(),
    'On a server': [
      single('--api <url>', 'play a hunt whose treasure this server holds', webAddress).conflicts('code'),
      single('--resume <id>', 'go on with a hunt on that server', text).conflicts([...DESIGN, 'daily', 'sly', 'code']),
    ],
    Playing: [
      plainOption(),
      flag('--auto', 'watch the solver play, and see why it digs where it does'),
      shareOption().conflicts(['plain', 'auto', 'api']),
      jsonOption('digs, found, par, hints'),
    ],
  }),
  examples: {
    '--daily': "Play today's cave",
    '--height 6 --width 9 --plain': 'Play the classic dialogue',
    '--new-cave --sly --auto': 'Watch perfect play in a new cave',
    '--api http://127.0.0.1:8787': 'Play where nobody can peek',
  },
  load: () => import('../hunt/hunt.ts'),
};

export const par: CommandUsage = {
  name: 'par',
  summary: 'prove the fewest digs that always find the treasure',
  description: "Find a hunt's par: the fewest digs that find the treasure wherever it lies, sly or not.",
  arguments: {},
  options: () => ({
    Board: huntBoardOptions(),
    Search: [
      single('--max-steps <n>', 'settle for an unproven par after this much work', wholeNumber(1)),
      jsonOption('par, proven'),
    ],
  }),
  examples: { '--height 8 --width 8': 'An open board', '--cave cave.txt --json': 'A cave of your own' },
  load: () => import('../hunt/par.ts'),
};

export const generate: CommandUsage = {
  name: 'generate',
  summary: 'make a maze or a cave',
  description: 'Print a maze that can be solved, or a cave that is all connected.',
  arguments: { '[kind]': 'maze (the default) or cave' },
  options: () => ({
    Puzzle: mazeOptions(),
    Output: [
      single('-o, --out <file>', 'write to a file, not to standard output', text),
      flag('--packed', 'put no spaces between the squares of a maze').conflicts(['share', 'json']),
      flag('--share', 'print a share code, not the board'),
      jsonOption('kind, width, height, rows, seed'),
    ],
  }),
  examples: {
    '--style caverns --height 21 --width 39 --seed 7': 'Print a maze',
    'cave --difficulty hard --out cave.txt': 'Save a cave',
    '--daily 2027-01-01 --share': "Print the share code of a day's maze",
  },
  load: () => import('../generate/generate.ts'),
};
