import { WRITE_FORMATS } from '@gridquest/formats';
import type { CommandUsage } from '../usage/command.ts';
import { shapeOptions } from '../usage/moving-options.ts';
import { fromOption, MAP_ARGUMENT, readingOptions, toOption } from '../usage/reading-options.ts';
import { flag, oneOf, single, text } from '../usage/values.ts';

export const convertUsage: CommandUsage = {
  name: 'convert',
  summary: 'rewrite a map as maze text, CSV or JSON',
  description: 'Rewrite a map so that it reads back to the same grid, or refuse where the new format cannot hold it.',
  arguments: { '<file>': MAP_ARGUMENT },
  options: () => ({
    'Reading the map': [...readingOptions(), ...shapeOptions(), fromOption(), toOption()],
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
};
