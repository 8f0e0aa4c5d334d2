import { extname } from 'node:path';
import { decodeText } from '@gridquest/core/maze';
import { type ReadOptions, readGrid, type WriteFormat, writeMap } from '@gridquest/formats';
import { CommandError, EXIT, type ExitCode } from '../failure.ts';
import { writeOutput } from '../io/write-file.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { openMap } from './open-map.ts';
import { keepsAll } from './rewriting.ts';

interface ConvertFlags extends MapFlags, JsonFlag {
  readonly as?: WriteFormat;
  readonly out?: string;
}

const FORMAT_BY_ENDING: Readonly<Record<string, WriteFormat>> = {
  '.txt': 'maze',
  '.maze': 'maze',
  '.csv': 'csv',
  '.json': 'json',
};

export async function run(flags: ConvertFlags, file: string): Promise<ExitCode> {
  const format = flags.json ? 'json' : (flags.as ?? FORMAT_BY_ENDING[extname(flags.out ?? '').toLowerCase()]);
  if (!format) {
    const message = 'Say what to write: --as maze, csv or json, or --out with a name that ends in .txt, .csv or .json.';
    throw new CommandError('usage', message);
  }
  const read = (bytes: Uint8Array, options: ReadOptions) => ({ ...readGrid(bytes, options), bytes });
  const map = await openMap(read, file, flags);
  const written = writeMap(map, format);
  const losesNothing = (): boolean => map.format === format && keepsAll(decodeText(map.bytes), written, format);
  await writeOutput(flags.out, written, { rewrites: { path: file, losesNothing } });
  return EXIT.done;
}
