import { InvalidArgumentError, Option } from 'commander';
import { type CommandUsage, type JsonFlag, jsonOption } from '../usage/command.ts';
import { type MapFlags, readingOptions } from '../usage/reading-options.ts';
import { decimal, flag, oneOf, repeatable, shareCode, single, text, webAddress, wholeNumber } from '../usage/values.ts';
import { HUNT_GROUP_AIMS } from './hunt/group-names.ts';
import { MAZE_GROUP_AIMS } from './maze/group-names.ts';

export interface CheckFlags extends MapFlags, JsonFlag {
  readonly game?: 'maze' | 'hunt';
  readonly class?: 'SweeperGame' | 'GameBoard';
  readonly variant?: string;
  /** Only a variant's file gives these. */
  readonly weights?: Readonly<Record<string, number>>;
  readonly seed?: string;
  readonly group?: string[];
  readonly skip?: string[];
  readonly mazes?: string[];
  readonly caves?: string[];
  readonly code?: string;
  readonly rectangles?: true;
  readonly routeOnly?: true;
  readonly overPar?: number;
  readonly mazeFile?: string;
  readonly input?: string[];
  readonly separator?: 'space' | 'tab' | 'comma' | 'none';
  readonly sizeLine?: true;
  readonly timeout?: number;
  readonly build?: string;
  readonly env?: string[];
  readonly isolation?: 'bubblewrap' | 'macos' | 'user' | 'none';
  readonly allowRead?: string[];
  readonly submissions?: string;
  readonly jobs?: number;
  readonly feedback?: string;
  readonly out?: string;
  readonly points?: number;
  readonly gradescope?: string;
  readonly junit?: string;
  readonly site?: string;
}

export const DEFAULT_SECONDS = 5;

const SECONDS_A_DAY = 86_400;
const MOST_POINTS = 1_000_000;

function positive(most: number): (typed: string) => number {
  return (typed) => {
    if (decimal(typed) > 0 && decimal(typed) <= most) return decimal(typed);
    throw new InvalidArgumentError(`Give a number above 0, and at most ${most}.`);
  };
}

export const checkUsage: CommandUsage = {
  name: 'check',
  summary: "run a student's program on many mazes",
  description: [
    'Run a program on many mazes, and show the smallest that it gets wrong. Exits 1 unless all pass.',
    'Under --submissions and --gradescope, each program runs isolated in a private copy. Otherwise it runs where it is, and can do anything that you can.',
    `Groups of mazes: ${Object.keys(MAZE_GROUP_AIMS).join(', ')}. Groups of hunts: ${Object.keys(HUNT_GROUP_AIMS).join(', ')}. Your own files are the group own.`,
  ].join('\n\n'),
  arguments: {
    '[program...]':
      'after --, the program and its arguments; {} is the maze file, and without it the maze goes to standard input; with no program, Java files are found and compiled',
  },
  options: () => ({
    Puzzles: [
      oneOf('--game <name>', 'what the program plays', ['maze', 'hunt']),
      oneOf('--class <name>', "mark one of the exercises' Java classes, method by method", [
        'SweeperGame',
        'GameBoard',
      ]),
      single('--variant <file>', 'your own symbols, costs, rules and weights, as JSON', text),
      single('--seed <seed>', 'any word or number; keep it secret to hide the puzzles', text),
      repeatable('--group <name>', 'run only this group', text),
      repeatable('--skip <name>', 'leave out this group', text),
      new Option('--mazes <path...>', 'add your own mazes: files, or folders of them'),
      new Option('--caves <path...>', 'add your own caves to a hunt'),
      single('--code <code>', 'run only the puzzle in a share code or link', shareCode).conflicts([
        'seed',
        'group',
        'skip',
        'mazes',
        'caves',
        'rectangles',
      ]),
      flag('--rectangles', 'make mazes that are not square'),
      flag('--route-only', 'do not ask for the cost of the route'),
      single('--over-par <n>', 'in a hunt, allow this many digs more than par', wholeNumber(0)),
    ],
    'Running the program': [
      single('--maze-file <name>', 'put the maze under this name, for a program that always opens it', text),
      repeatable('--input <line>', "type this line at the program's prompt; {} is the maze file", String),
      oneOf('--separator <name>', 'what goes between squares, a space unless given', ['space', 'tab', 'comma', 'none']),
      flag('--size-line', 'put the numbers of rows and columns above the maze'),
      single('--timeout <seconds>', `for each run; ${DEFAULT_SECONDS} unless given`, positive(SECONDS_A_DAY)),
      single('--build <command>', "run this once first, such as 'javac Main.java'", text),
      repeatable('--env <name[=value]>', 'pass this variable too; a program gets few of yours', text),
      oneOf('--isolation <name>', 'the strongest that works here unless given', [
        'bubblewrap',
        'macos',
        'user',
        'none',
      ]),
      repeatable('--allow-read <path>', 'let isolated programs read this file or folder', text),
    ],
    'A whole class': [
      single(
        '--submissions <path>',
        'a folder or a zip of hand-ins: check each, and print CSV; {submission} is its file',
        text,
      ).conflicts(['gradescope', 'junit']),
      single('--jobs <n>', 'how many to check at once; one for each processor unless given', wholeNumber(1)),
      single('--feedback <folder>', 'write a report for each student here', text),
      single('-o, --out <file>', 'write the CSV to a file', text),
    ],
    Output: [
      single(
        '--points <n>',
        'the score for passing everything; one for each puzzle unless given',
        positive(MOST_POINTS),
      ),
      single('--gradescope <file>', "also write Gradescope's results.json", text),
      single('--junit <file>', 'also write JUnit XML', text),
      single('--site <url>', 'link each failure to the playground on this site', webAddress),
      jsonOption('passed, failed, score, groups, smallest'),
    ],
    'Reading your own mazes': readingOptions(),
  }),
  examples: {
    '-- node examples/solutions/faulty.mjs {}': 'See why a program fails',
    "--build 'javac Main.java' --maze-file maze.txt -- java Main": 'Check one that opens a fixed name',
    '--submissions moodle.zip --seed secret --out marks.csv -- python3 main.py {}': 'Mark a whole class',
    '--class SweeperGame': 'Check the Java class in this folder',
    '--game hunt -- node examples/solutions/hunt-bot.mjs': 'Play a bot against the sly treasure',
  },
};
