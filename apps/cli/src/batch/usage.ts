import { indexOption } from '../prepare/usage.ts';
import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { routeOptions } from '../usage/moving-options.ts';
import { MAP_ARGUMENT, readingOptions } from '../usage/reading-options.ts';
import { flag, oneOf } from '../usage/values.ts';

export const batchUsage: CommandUsage = {
  name: 'batch',
  summary: 'answer a file of queries on one map',
  description:
    'Answer many queries on one map, and print a CSV line for each. Exits 1 if any result differs from the length that the file expects.',
  arguments: { '<map>': MAP_ARGUMENT, '<queries>': 'a Moving AI .scen file, or a CSV of starts and ends' },
  options: () => ({
    Routes: [
      ...routeOptions(),
      oneOf('--prepare <when>', 'index the map first (default auto)', ['auto', 'always', 'never']),
      indexOption().conflicts('prepare'),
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
};
