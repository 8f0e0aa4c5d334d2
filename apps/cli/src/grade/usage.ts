import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { MAP_ARGUMENT, mazeFileOptions } from '../usage/reading-options.ts';
import { flag } from '../usage/values.ts';

export const gradeUsage: CommandUsage = {
  name: 'grade',
  summary: "check students' routes through a maze",
  description:
    'Find the (row, column) pairs or the moves in each file, and say whether they are legal and cheapest. Exits 1 unless all are cheapest.',
  arguments: {
    '<maze>': MAP_ARGUMENT,
    '<route...>': "files that each hold one program's output",
  },
  options: () => ({
    'Reading the maze': mazeFileOptions(),
    Output: [flag('--csv', 'print CSV for a spreadsheet').conflicts('json'), jsonOption('par, results')],
  }),
  examples: { 'examples/classic.txt handed-in/*.txt --csv > marks.csv': 'Mark a whole class' },
};
