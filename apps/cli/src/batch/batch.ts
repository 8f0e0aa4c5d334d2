import { counted, grouped } from '@gridquest/core/internal';
import { mapSolver, readGrid, readQueries } from '@gridquest/formats';
import { EXIT, type ExitCode, isFailure, naming, settleExit } from '../failure.ts';
import { note, remark, withRemarks, write } from '../io/output.ts';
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

/** How long answers may wait to be printed, and how many cells of their paths. */
const FLUSH_MS = 100;
const FLUSH_CELLS = 50_000;

/** Answers the queries in order, and gives the answers a few at a time. */
function* answers({ solver, queries, options }: Workload, paths: boolean): Generator<Answer[]> {
  let waiting: Answer[] = [];
  let cellsWaiting = 0;
  let flushedAt = Date.now();
  let hasNoted = false;
  for (const query of queries) {
    const result = solver.solve(query, options);
    // What holds for one route mostly holds for many, so only the first is told of.
    if (!hasNoted) for (const text of result.notes ?? []) remark(`Line ${query.line}: ${text}`);
    hasNoted ||= result.notes !== undefined;
    waiting.push(answerOf(query, result, paths));
    if (paths) cellsWaiting += result.path?.length ?? 0;
    if (Date.now() - flushedAt < FLUSH_MS && cellsWaiting < FLUSH_CELLS) continue;
    yield waiting;
    waiting = [];
    cellsWaiting = 0;
    flushedAt = Date.now();
  }
  yield waiting;
}

export async function run(flags: BatchFlags, mapFile: string, queryFile: string): Promise<ExitCode> {
  const map = await openMap((...given) => naming(inputName(mapFile), () => readGrid(...given)), mapFile, flags);
  const bytes = await readInput(queryFile);
  const mapName = mapFile === '-' ? undefined : mapFile;
  const { queries, notes, ...file } = naming(inputName(queryFile), () => readQueries(bytes, map, { mapName }));
  for (const text of notes) remark(text);
  if (map.freeGoal && map.ends.length === 0) {
    remark('On a map of letters the last cell of a route costs nothing. To charge for it, use --count-goal.');
  }
  const diagonals = flags.diagonals ?? file.diagonals;
  if (file.diagonals && diagonals !== file.diagonals)
    remark(`The file's lengths assume --diagonals ${file.diagonals}.`);

  const options = findOptions(map.grid, flags);
  const { diagonalCost, size, countStart } = flags;
  const solver = mapSolver(map, { diagonals, diagonalCost, size, countStart });
  const bar = new ProgressBar();
  const { prepare = 'auto', paths = false } = flags;
  const work = { map, solver, queries, options };
  if (flags.index === undefined) await prepareFor(work, prepare, bar);
  else await loadIndexFile(solver.finder, flags.index);

  // Answers are printed as they come, since their paths can outgrow any heap. So in JSON the totals come last.
  let opening = flags.json ? '{"results":[' : flags.jsonl ? '' : `${csvHeader(paths)}\n`;
  const textOf = (answer: Answer, at: number): string => {
    if (flags.json) return (at > 0 ? ',' : '') + safeJson(answer);
    return `${flags.jsonl ? safeJson(answer) : csvRow(answer, paths)}\n`;
  };
  let done = 0;
  let mismatches = 0;
  let firstMismatch: number | undefined;
  const closeJson = (fields: object): Promise<void> => write(`],${safeJson(withRemarks(fields)).slice(1)}\n`);
  try {
    for (const some of answers(work, paths)) {
      const wrong = some.filter((answer) => answer.matches === false);
      mismatches += wrong.length;
      firstMismatch ??= wrong[0]?.line;
      settleExit(mismatches === 0);
      bar.clear();
      await write(opening + some.map((answer) => textOf(answer, done++)).join(''));
      opening = '';
      bar.show(`${grouped(done)} of ${counted(queries.length, 'query', 'queries')}`, done / queries.length);
    }
  } catch (error) {
    // The output must stay one JSON value where a late query is refused.
    if (!flags.json || opening !== '' || !isFailure(error)) throw error;
    await closeJson({ error: { code: error.code, message: error.message } });
    return EXIT.badInput;
  } finally {
    bar.clear();
  }

  const checked = queries.filter((query) => query.expected !== undefined).length;
  const { prepared } = solver.finder;
  if (flags.json) await closeJson({ checked, mismatches, prepared });
  else {
    const check = mismatches > 0 ? `${grouped(mismatches)} wrong, the first on line ${firstMismatch}` : 'all match';
    const lengths = checked > 0 ? ` Checked ${counted(checked, 'length')}: ${check}.` : '';
    note(`Answered ${counted(done, 'query', 'queries')}${prepared ? ' on the prepared map' : ''}.${lengths}`);
  }
  return settleExit(mismatches === 0);
}
