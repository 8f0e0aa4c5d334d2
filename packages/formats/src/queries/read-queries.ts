import { GridquestError } from '@gridquest/core';
import type { GridMap, Limits } from '../map/types.ts';
import { textOf } from '../text/decode.ts';
import { joinQuotedLines } from '../text/fields.ts';
import { isBlank, isFence, splitLines } from '../text/lines.ts';
import type { QueryFile } from './query-row.ts';
import { readQueryTable } from './query-table.ts';
import { readScenario } from './scenario.ts';

interface QueryOptions extends Limits {
  /** The map's file name. It picks the rows of a scenario that covers several maps. */
  readonly mapName?: string | undefined;
}

/** Reads a Moving AI scenario or a CSV of queries, and checks that each query is on the map. */
export function readQueries(input: string | Uint8Array, map: GridMap, options: QueryOptions = {}): QueryFile {
  const lines = joinQuotedLines(splitLines(textOf(input, options))).filter((line) => !isBlank(line) && !isFence(line));
  const version = lines.slice(0, 20).findIndex(({ text }) => /^\s*"?version\s+\d/i.test(text));
  const isScenario = version >= 0 || /^\s*\d+\s.*\.map\s/.test(lines[0]?.text.slice(0, 500) ?? '');
  const file = isScenario ? readScenario(lines.slice(version + 1), map, options.mapName) : readQueryTable(lines, map);
  if (file.queries.length > 0) return file;
  throw new GridquestError(
    'empty-input',
    'The file has no queries. Write one a line, as from_row,from_col,to_row,to_col.',
  );
}
