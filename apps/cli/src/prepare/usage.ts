import type { Option } from 'commander';
import { type CommandUsage, jsonOption } from '../usage/command.ts';
import { shapeOptions, unitOptions } from '../usage/moving-options.ts';
import { MAP_ARGUMENT, readingOptions } from '../usage/reading-options.ts';
import { flag, single, text } from '../usage/values.ts';

export const prepareUsage: CommandUsage = {
  name: 'prepare',
  summary: 'save an index that makes searches of a map faster',
  description:
    "Prepare a map and save its index, for --index on solve and batch, or for the library's loadIndex. The index serves only this map, read and moved over with these options.",
  arguments: { '<map>': MAP_ARGUMENT },
  options: () => ({
    Index: [
      single('-o, --out <file>', 'where to save it (required)', text).makeOptionMandatory(),
      flag('--live', 'make one that lasts through edits and serves --blocked'),
      ...unitOptions(),
      ...shapeOptions(),
    ],
    'Reading the map': readingOptions(),
    Output: [jsonOption('bytes, live')],
  }),
  examples: {
    'level.tmx --out level.gqi': 'Index a level that never changes',
    'level.tmx --diagonals no-walls --live --out level.gqi': 'Index one with doors and other units',
  },
};

export interface IndexFlag {
  readonly index?: string;
}

export function indexOption(): Option {
  return single('--index <file>', 'use an index that gridquest prepare saved', text);
}
