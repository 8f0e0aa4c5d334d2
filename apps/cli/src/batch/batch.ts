import { counted, grouped } from '@gridquest/core/internal';
import { mapSolver, readGrid, readQueries } from '@gridquest/formats';
import { type ExitCode, naming, settleExit } from '../failure.ts';
import { note, printJsonWithList, printLines } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { inputName, readInput } from '../io/read-input.ts';
import { safeJson } from '../io/safe-text.ts';
import { openMap } from '../maps/open-map.ts';
import { findOptions } from '../maps/route-options.ts';
import { loadIndexFile } from '../prepare/index-file.ts';
import type { IndexFlag } from '../prepare/usage.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { RouteFlags } from '../usage/moving-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { type Answer, answerOf, csvHeader, csvRow } from './answer.ts';
import { prepareFor, type Workload } from './preparing.ts';

interface BatchFlags extends MapFlags, RouteFlags, IndexFlag, JsonFlag {
  readonly prepare?: 'auto' | 'always' | 'never';
  readonly paths?: true;
  readonly jsonl?: true;
}

/** How long answers may wait to be printed. */
const FLUSH_MS = 100;

/** Answers the queries in order, and gives the answers a few at a time. */
function* answers({ solver, queries, options }: Workload, paths: boolean): Generator<Answer[]> {
  let waiting: Answer[] = [];
  let flushedAt = Date.now();
  let hasNoted = false;
  for (const query of queries) {
    const result = solver.solve(query, options);
    // What holds for one route mostly holds for many, so only the first is told of.
    if (!hasNoted) for (const text of result.notes ?? []) note(`note: Line ${query.line}: ${text}`);
    hasNoted ||= result.notes !== undefined;
    waiting.push(answerOf(query, result, paths));
    if (Date.now() - flushedAt < FLUSH_MS) continue;
    yield waiting;
    waiting = [];
    flushedAt = Date.now();
  }
  yield waiting;
}

export async function run(flags: BatchFlags, mapFile: string, queryFile: string): Promise<ExitCode> {
  const map = await openMap((...given) => naming(inputName(mapFile), () => readGrid(...given)), mapFile, flags);
  const bytes = await readInput(queryFile);
  const mapName = mapFile === '-' ? undefined : mapFile;
  const { queries, notes, ...file } = naming(inputName(queryFile), () => readQueries(bytes, map, { mapName }));
  for (const text of notes) note(`note: ${text}`);
  if (map.freeGoal && map.ends.length === 0) {
    note('note: On a map of letters the last cell of a route costs nothing. To charge for it, use --count-goal.');
  }
  const diagonals = flags.diagonals ?? file.diagonals;
  if (file.diagonals && diagonals !== file.diagonals)
    note(`note: The file's lengths assume --diagonals ${file.diagonals}.`);

  const options = findOptions(map.grid, flags);
  const { diagonalCost, size, countStart } = flags;
  const solver = mapSolver(map, { diagonals, diagonalCost, size, countStart });
  const bar = new ProgressBar();
  const { prepare = 'auto', paths = false } = flags;
  const work = { map, solver, queries, options };
  if (flags.index === undefined) await prepareFor(work, prepare, bar);
  else await loadIndexFile(solver.finder, flags.index);

  const kept: Answer[] = [];
  let header = flags.jsonl ? [] : [csvHeader(paths)];
  let done = 0;
  let mismatches = 0;
  let firstMismatch: number | undefined;
  for (const some of answers(work, paths)) {
    done += some.length;
    const wrong = some.filter((answer) => answer.matches === false);
    mismatches += wrong.length;
    firstMismatch ??= wrong[0]?.line;
    settleExit(mismatches === 0);
    bar.clear();
    if (flags.json) for (const answer of some) kept.push(answer);
    else
      await printLines([...header, ...some.map((answer) => (flags.jsonl ? safeJson(answer) : csvRow(answer, paths)))]);
    header = [];
    bar.show(`${grouped(done)} of ${counted(queries.length, 'query', 'queries')}`, done / queries.length);
  }
  bar.clear();

  const checked = queries.filter((query) => query.expected !== undefined).length;
  const { prepared } = solver.finder;
  if (flags.json) await printJsonWithList({ checked, mismatches, prepared }, 'results', kept);
  else {
    const check = mismatches > 0 ? `${grouped(mismatches)} wrong, the first on line ${firstMismatch}` : 'all match';
    const lengths = checked > 0 ? ` Checked ${counted(checked, 'length')}: ${check}.` : '';
    note(`Answered ${counted(done, 'query', 'queries')}${prepared ? ' on the prepared map' : ''}.${lengths}`);
  }
  return settleExit(mismatches === 0);
}
