import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { mazeOptions } from '../usage/puzzle-options.ts';
import { flag, single, text } from '../usage/values.ts';

export const generateUsage: CommandUsage = {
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
};
