import { counted, hasEmptyIndex } from '@gridquest/core/internal';
import { prepareAsync, saveIndex } from '@gridquest/core/prepare';
import { mapSolver, readGrid } from '@gridquest/formats';
import { CommandError, EXIT, type ExitCode } from '../failure.ts';
import { note, printJson } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { checkOutput, writeOutput } from '../io/write-file.ts';
import { openMap } from '../maps/open-map.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { UnitFlags } from '../usage/moving-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';

interface PrepareFlags extends MapFlags, UnitFlags, JsonFlag {
  readonly out: string;
  readonly live?: true;
}

export async function run(flags: PrepareFlags, file: string): Promise<ExitCode> {
  const { out, json, diagonals, diagonalCost, size, live = false } = flags;
  if (out === '-' && (json || process.stdout.isTTY)) {
    const trouble = json ? 'cannot share standard output with --json' : 'would garble the terminal';
    throw new CommandError('usage', `An index is binary, and ${trouble}. Give --out a file name.`);
  }
  const { finder } = mapSolver(await openMap(readGrid, file, flags), { diagonals, diagonalCost, size });
  checkOutput(out);
  const bar = new ProgressBar();
  await prepareAsync(finder, { live, onProgress: (share) => bar.show('preparing the map', share) });
  bar.clear();
  const index = saveIndex(finder);
  await writeOutput(out, index);
  if (json) await printJson({ bytes: index.length, live });
  else note(`Saved ${live ? 'a live' : 'an'} index of ${counted(index.length, 'byte')}.`);
  if (hasEmptyIndex(finder)) note('note: A plain search is as quick as any index on this map, so the index is empty.');
  return EXIT.done;
}
