import { indexOption } from '../prepare/usage.ts';
import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { movingOptions, routeOptions } from '../usage/moving-options.ts';
import { fromOption, MAP_ARGUMENT, readingOptions, toOption } from '../usage/reading-options.ts';
import { decimal, flag, oneOf, single, text } from '../usage/values.ts';

export const solveUsage: CommandUsage = {
  name: 'solve',
  summary: 'find the cheapest route through a map',
  description: 'Find the cheapest route through a map, and draw it. Exits 1 if there is no path.',
  arguments: { '<file>': MAP_ARGUMENT },
  options: () => ({
    Route: [
      fromOption(),
      toOption(),
      ...routeOptions(),
      flag('--smooth', 'also give the route as straight lines'),
      oneOf('--algorithm <name>', 'the search, for maze text', ['astar', 'recursive', 'backtracking']),
      indexOption(),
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
    'examples/classic.txt --blocked 5,3 --fewest-turns --json': 'Go round another unit, with the fewest turns',
    'world.csv --hex odd-r --wrap x': 'Cross a world of hexes whose sides meet',
    'level.tmx --wall-layer Walls --out route.png': 'Draw the route through a Tiled level',
  },
};

export const reachUsage: CommandUsage = {
  name: 'reach',
  summary: 'show every cell that a budget can get to',
  description:
    'Show every cell that can be reached from the start for at most a given cost, as a unit moves in a turn.',
  arguments: { '<file>': MAP_ARGUMENT },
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
};
