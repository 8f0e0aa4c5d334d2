import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { mazeOptions, plainOption, shareOption } from '../usage/puzzle-options.ts';
import { mazeFileOptions } from '../usage/reading-options.ts';
import { single } from '../usage/values.ts';

export const playUsage: CommandUsage = {
  name: 'play',
  summary: 'walk a maze, as cheaply as you can',
  description:
    'Walk from S to E. Every square entered is paid for: open 1, rabbit 10, dragon 75. Par is the least possible cost.',
  arguments: { '[file]': 'a maze in any format; - reads standard input; with none, a maze is generated' },
  options: () => ({
    Maze: mazeOptions(),
    'Reading the file': mazeFileOptions(),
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
};
