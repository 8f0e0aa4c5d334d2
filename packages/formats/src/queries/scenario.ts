import { GridquestError, WALL } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import type { GridMap } from '../map/types.ts';
import { errorAt, quote } from '../read/messages.ts';
import { numberReader } from '../text/decimal.ts';
import { splitFields } from '../text/fields.ts';
import type { Line } from '../text/lines.ts';
import { checkQueryCount, type FileQuery, type QueryFile, readQuery } from './query-row.ts';

/** After the bucket and the map's name come its width and height, four coordinates and the length. */
const NUMBERS_AT_END = 7;

/** Scenarios round to two decimals or to six significant digits, and drop trailing zeros. */
const TOLERANCE = { least: 0.011, relative: 1e-5 };

/** A Moving AI scenario. Each row names its map, and where they differ only those for `mapName` are read. */
export function readScenario(lines: readonly Line[], map: GridMap, mapName: string | undefined): QueryFile {
  checkQueryCount(lines);
  const names = lines.map((line) => fieldsOf(line).slice(1, -NUMBERS_AT_END).join(' '));
  const [first = ''] = names;
  const wanted = bareName(mapName ?? first);
  const other = names.find((name) => name !== first && bareName(name) !== bareName(first));
  const notes: string[] = [];
  let rows = lines;
  if (other !== undefined) {
    rows = lines.filter((_, at) => bareName(names[at]!) === wanted);
    if (mapName === undefined || rows.length === 0) {
      const cause = `The scenario has queries for several maps, such as ${quote(first)} and ${quote(other)}.`;
      throw new GridquestError('ambiguous-input', `${cause} Give one of them as a file of that name.`);
    }
    notes.push(`Skipped ${counted(lines.length - rows.length, 'query', 'queries')} for other maps.`);
  } else if (lines[0] && bareName(first) !== wanted) {
    notes.push(`The scenario is for the map ${quote(first)}, and this one has another name.`);
  }
  return { format: 'scen', diagonals: 'no-walls', queries: rows.map((line) => readRow(line, map)), notes };
}

/** A map's name without its folders and its ending, which change as it is copied and converted. */
function bareName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();
  return name.includes('.') ? name.slice(0, name.lastIndexOf('.')) : name;
}

function fieldsOf(line: Line): string[] {
  const fields = splitFields(line, ' ');
  if (fields.length >= NUMBERS_AT_END + 2) return fields;
  const mend = 'It needs 9: bucket, map, width, height, start x and y, goal x and y, and length.';
  throw errorAt('malformed-input', { line: line.number }, `This row has ${counted(fields.length, 'column')}. ${mend}`);
}

function readRow(line: Line, map: GridMap): FileQuery {
  const fields = fieldsOf(line);
  // Counted from the end, since the map's name may hold spaces.
  const first = fields.length - NUMBERS_AT_END;
  const [width, height] = fields.slice(first);
  if (Number(width) !== map.grid.width || Number(height) !== map.grid.height) {
    const cause = `This query is for a map ${quote(width)} wide and ${quote(height)} high, and the map is ${map.grid.width} by ${map.grid.height}.`;
    const mend = `Give the map ${quote(fields[1])} at that size: the format asks for a map to be scaled to fit, which Gridquest does not do.`;
    throw errorAt('malformed-input', { line: line.number }, `${cause} ${mend}`);
  }
  const columns = [2, 3, 4, 5, 6].map((offset) => first + offset);
  const query = readQuery(
    line,
    ' ',
    fields,
    columns,
    map,
    numberReader(() => [], ' '),
  );
  const relative = query.expected === WALL ? 0 : query.expected! * TOLERANCE.relative;
  return { ...query, tolerance: Math.max(TOLERANCE.least, relative) };
}
