import { GridquestError, type Point, WALL } from '@gridquest/core';
import { SQUARE_COSTS } from '@gridquest/core/maze';
import { jsonSteps } from '../json/world.ts';
import { beyondCosts } from '../map/shape.ts';
import type { GridMap } from '../map/types.ts';
import { MAX_ITEMS } from '../options/limits.ts';
import { quote, rowAndColumn } from '../read/messages.ts';

/** The formats that can be written. */
export const WRITE_FORMATS = ['maze', 'csv', 'json'] as const;

export type WriteFormat = (typeof WRITE_FORMATS)[number];

type Cell = number | 'S' | 'E' | '#';

/**
 * Writes text that `readGrid` reads back to the same costs, shape, steps and ends, so that a route costs the same. Throws
 * `'lossy-conversion'` where the format cannot hold the map. JSON holds any.
 */
export function writeMap(map: GridMap, format: WriteFormat): string {
  if (!WRITE_FORMATS.includes(format)) {
    throw new GridquestError('invalid-argument', `Cannot write the format ${quote(format)}. Choose maze, csv or json.`);
  }
  const obstacle = whyNoMarkers(map);
  if (format === 'json') return writeJson(map, obstacle === undefined);
  const name = format === 'csv' ? 'CSV' : 'Maze text';
  if (format === 'maze' && !(map.start && map.ends[0])) {
    throw lossy('Maze text needs a start and an end, and this map does not mark both.', 'CSV or JSON');
  }
  const extra = beyondCosts(map.grid);
  if (extra) throw lossy(`${name} cannot hold ${extra}.`, 'JSON');
  if (obstacle) throw lossy(`${name} cannot hold ${obstacle}.`, 'JSON');
  const rows = format === 'csv' ? writeRows(map, true, csvRow) : writeRows(map, true, mazeRow);
  return `${rows.join('\n')}\n`;
}

function lossy(cause: string, formats: string): GridquestError {
  return new GridquestError('lossy-conversion', `${cause} Convert to ${formats} instead.`);
}

/** Why the letters S and E cannot stand for the map's ends, if they cannot. */
function whyNoMarkers({ grid, start, ends, freeGoal }: GridMap): string | undefined {
  if (ends.length > 0 && !freeGoal) return 'an end that costs something to enter, since E is free';
  if (ends.some(({ x, y }) => x === start?.x && y === start.y)) return 'a start that is also an end';
  const covered = [...(start ? [start] : []), ...ends].find((point) => grid.getCost(point) !== 1);
  return covered && `the cost of the cell under the marker at ${rowAndColumn(covered)}`;
}

function writeRows(map: GridMap, withMarkers: boolean, write: (cells: Cell[], y: number) => string): string[] {
  const { grid, start, ends } = map;
  const markers = new Map<number, Cell>();
  const mark = ({ x, y }: Point, marker: Cell): unknown => withMarkers && markers.set(y * grid.width + x, marker);
  for (const end of ends) mark(end, 'E');
  if (start) mark(start, 'S');
  return Array.from({ length: grid.height }, (_, y) => {
    const cells: Cell[] = [];
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.getCost({ x, y });
      cells.push(markers.get(y * grid.width + x) ?? (cost === WALL ? '#' : cost));
    }
    return write(cells, y);
  });
}

function mazeRow(cells: Cell[], y: number): string {
  const squares = cells.map((cell, x) => {
    const square =
      typeof cell === 'string' ? cell : (['.', 'R', 'D'] as const).find((kind) => SQUARE_COSTS[kind] === cell);
    if (square) return square;
    throw lossy(
      `Maze text has costs of 1, 10 and 75 only, and ${rowAndColumn({ x, y })} costs ${cell}.`,
      'CSV or JSON',
    );
  });
  return squares.join(' ');
}

// The comma after a single column keeps its numbers from being read as runs of digits.
// Decimals in a first row that counts up keep it from being taken for the numbers of the columns.
function csvRow(cells: Cell[], y: number): string {
  if (cells.length === 1) return `${cells[0]},`;
  return y === 0 && cells[4] && cells.every((cell, x) => cell === x + 1) ? `${cells.join('.0,')}.0` : cells.join(',');
}

/** Bare rows where those lose nothing, and otherwise the lowest version that holds the map, for older readers' sake. */
function writeJson(map: GridMap, markersSuffice: boolean): string {
  const { grid, start, ends, freeStart, freeGoal } = map;
  const { hex, wrap } = grid;
  // A reader takes only so many lists and objects. Each row and end is one, and each step is three.
  const steps = jsonSteps(grid, Math.max(0, Math.floor((MAX_ITEMS - grid.height - ends.length) / 3) - 2));
  const isPlain = !hex && !wrap && steps.length === 0;
  const isBare = isPlain && markersSuffice;
  const rows = writeRows(map, isBare, (cells) => JSON.stringify(cells));
  if (isBare) return `[\n  ${rows.join(',\n  ')}\n]\n`;
  const list = (items: string[]): string => `[\n    ${items.join(',\n    ')}\n  ]`;
  const fields = Object.entries({ version: isPlain ? 1 : 2, hex, wrap, start, ends, freeStart, freeGoal })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  fields.push(`"rows": ${list(rows)}`);
  if (steps.length > 0) fields.push(`"steps": ${list(steps.map((step) => JSON.stringify(step)))}`);
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
