import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { DESIGN, huntBoardOptions, plainOption, shareOption } from '../usage/puzzle-options.ts';
import { flag, single, text, webAddress, wholeNumber } from '../usage/values.ts';

export const huntUsage: CommandUsage = {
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
};

export const parUsage: CommandUsage = {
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
};
