import type { Diagonals, Point } from '@gridquest/core';
import { MAP_FORMATS, type MapFormat, WRITE_FORMATS } from '@gridquest/formats';
import type { Option } from 'commander';
import { run as runSolve } from '../solve/solve.ts';
import { type CommandUsage, jsonOption } from './command.ts';
import { decimal, flag, oneOf, position, repeatable, single, text, wholeNumber } from './values.ts';

const FILE = 'a maze or any other map; - reads standard input';
const DIAGONALS: readonly Diagonals[] = ['never', 'no-walls', 'one-wall', 'always'];

export interface MapFlags {
  readonly format?: MapFormat;
  readonly legend?: string;
  readonly wall?: number;
  readonly wallLayer?: string[];
  readonly layer?: string[];
  readonly from?: Point;
  readonly to?: Point;
}

function readingOptions(): Option[] {
  return [
    oneOf('--format <name>', 'skip detection', MAP_FORMATS),
    single('--legend <list>', 'what symbols mean, as in X=wall,O=1,~=5,A=start,B=end', text),
    single('--wall <n>', 'in a grid of numbers, the one that is a wall', decimal),
    repeatable('--wall-layer <name>', 'a Tiled layer that is all walls', text),
    repeatable('--layer <name>', 'count only this Tiled layer', text),
  ];
}

const fromOption = () => single('--from <r,c>', 'start at this row and column, counted from 0', position);
const toOption = () => single('--to <r,c>', 'end at this row and column', position);

export interface MovingFlags {
  readonly diagonals?: Diagonals;
  readonly blocked?: Point[];
  readonly noStop?: Point[];
}

function movingOptions(): Option[] {
  return [
    oneOf('--diagonals <rule>', 'how many walls a diagonal step may pass', DIAGONALS),
    repeatable('--blocked <r,c>', 'treat this cell as a wall', position),
    repeatable('--no-stop <r,c>', 'this cell may be crossed but not ended on', position),
  ];
}

export interface RouteFlags extends MovingFlags {
  readonly countStart?: true;
  readonly closest?: true;
  readonly within?: number;
  readonly fewestTurns?: true;
  readonly maxExpansions?: number;
}

function routeOptions(): Option[] {
  return [
    ...movingOptions(),
    flag('--count-start', 'charge for the first cell too'),
    flag('--closest', 'if there is no path, go as near to the end as possible'),
    single('--within <n>', 'stop within this Manhattan distance of the end', wholeNumber(0)),
    flag('--fewest-turns', 'of the cheapest routes, take one with the fewest turns'),
    single('--max-expansions <n>', 'give up after searching this many cells', wholeNumber(1)),
  ];
}

export const solve: CommandUsage = {
  name: 'solve',
  summary: 'find the cheapest route through a map',
  description: 'Find the cheapest route through a map, and draw it. Exits 1 if there is no path.',
  arguments: { '<file>': FILE },
  options: () => ({
    Route: [
      fromOption(),
      toOption(),
      ...routeOptions(),
      oneOf('--algorithm <name>', 'the search, for maze text', ['astar', 'recursive']),
    ],
    'Reading the map': readingOptions(),
    Output: [
      single('-o, --out <picture>', 'also draw the map and route to an .svg or .png file', text),
      flag('--full', 'print the whole board and route, however large'),
      jsonOption('status, cost, path'),
    ],
  }),
  examples: {
    'examples/classic.txt': 'Solve a maze',
    'examples/classic.txt --from 0,0 --to 4,1 --diagonals no-walls': 'Move the ends, and allow diagonal steps',
    'examples/classic.txt --blocked 5,3 --fewest-turns --json': 'Go round another unit, as straight as possible',
    'level.tmx --wall-layer Walls --out route.png': 'Draw the route through a Tiled level',
  },
  // The one command that scripts call in a loop, so it starts with the program.
  load: async () => ({ run: runSolve }),
};

export const reach: CommandUsage = {
  name: 'reach',
  summary: 'show every cell that a budget can get to',
  description:
    'Show every cell that can be reached from the start for at most a given cost, as a unit moves in a turn.',
  arguments: { '<file>': FILE },
  options: () => ({
    Range: [
      single('--budget <cost>', 'the most that a route may cost (required)', decimal).makeOptionMandatory(),
      fromOption(),
      ...movingOptions(),
    ],
    'Reading the map': readingOptions(),
    Output: [flag('--full', 'print the whole board, however large'), jsonOption('cells, each with x, y, cost')],
  }),
  examples: { 'examples/classic.txt --from 2,1 --budget 4': 'Where four points of movement lead' },
  load: () => import('../solve/reach.ts'),
};

export const batch: CommandUsage = {
  name: 'batch',
  summary: 'answer a file of queries on one map',
  description:
    'Answer many queries on one map, and print a CSV line for each. Exits 1 if any result differs from the length that the file expects.',
  arguments: { '<map>': FILE, '<queries>': 'a Moving AI .scen file, or a CSV of starts and ends' },
  options: () => ({
    Routes: [
      ...routeOptions(),
      oneOf('--prepare <when>', 'index the map first (default auto)', ['auto', 'always', 'never']),
    ],
    'Reading the map': readingOptions(),
    Output: [
      flag('--paths', 'include every cell of each route'),
      flag('--jsonl', 'print a line of JSON for each query').conflicts('json'),
      jsonOption('results, checked, mismatches'),
    ],
  }),
  examples: {
    'arena.map arena.map.scen > results.csv': 'Check a benchmark scenario',
    'level.tmx trips.csv --jsonl --paths': 'Route every trip in a spreadsheet',
  },
  load: () => import('../batch/batch.ts'),
};

export const convert: CommandUsage = {
  name: 'convert',
  summary: 'rewrite a map as maze text, CSV or JSON',
  description: 'Rewrite a map so that it reads back to the same grid, or refuse where the new format cannot hold it.',
  arguments: { '<file>': FILE },
  options: () => ({
    'Reading the map': [...readingOptions(), fromOption(), toOption()],
    Output: [
      oneOf('--as <format>', "the format to write (default: by --out's ending)", WRITE_FORMATS),
      single('-o, --out <file>', 'write to a file, not to standard output', text),
      flag('--json', 'the same as --as json, with errors as JSON too').conflicts(['as', 'out']),
    ],
  }),
  examples: {
    'examples/classic.txt --as csv': 'Print a maze as costs',
    'level.tmx --out level.json': 'Save a Tiled level as rows of costs',
  },
  load: () => import('../maps/convert.ts'),
};
