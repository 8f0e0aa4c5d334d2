import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { shapeOptions, unitOptions } from '../usage/moving-options.ts';
import { MAP_ARGUMENT, readingOptions } from '../usage/reading-options.ts';
import { decimal, single, text, wholeNumber } from '../usage/values.ts';

export const crowdUsage: CommandUsage = {
  name: 'crowd',
  summary: 'plan trips for many units that never collide',
  description:
    'Plan a trip for each query, with all units moving at once and never colliding. Units move four ways unless --diagonals is given, and expected lengths are ignored. Exits 1 if no plan is found.',
  arguments: { '<map>': MAP_ARGUMENT, '<queries>': 'a Moving AI .scen file, or a CSV of starts and ends' },
  options: () => ({
    Plan: [
      single('--units <n>', 'take only the first n queries', wholeNumber(1)),
      single('--seconds <n>', 'spend this long making the first plan cheaper (default 0)', decimal),
      single('--seed <seed>', 'try another first plan', text),
      single('--max-expansions <n>', 'stop after this many steps of work', wholeNumber(1)),
      ...unitOptions().filter((option) => option.name() !== 'size'),
      ...shapeOptions(),
    ],
    'Reading the map': readingOptions(),
    Output: [
      single('-o, --out <picture>', 'also draw the plan to an animated .svg file', text),
      jsonOption('status, cost, lowerBound, paths'),
    ],
  }),
  examples: {
    'examples/gate.txt examples/gate-trips.csv --out gate.svg': 'Watch two squads trade places through a gate',
    'warehouse.map warehouse.scen --units 400 --seconds 10': 'Refine a benchmark scenario for ten seconds',
  },
};
