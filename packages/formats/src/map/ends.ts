import { type Grid, GridquestError, type Point, WALL } from '@gridquest/core';
import { checkPoint } from '@gridquest/core/internal';
import { advise, ReadError } from '../read/advice.ts';
import { rowAndColumn } from '../read/messages.ts';
import type { EndOptions, GridMap, MapFormat, RouteMap } from './types.ts';

/** Where a route runs in a file that does not say. */
export interface DefaultEnds {
  readonly start: Point;
  readonly startName: string;
  readonly ends: readonly Point[];
  readonly endName: string;
}

/** What a reader found, before the caller's ends are applied. */
export interface Reading {
  readonly format: MapFormat;
  readonly grid: Grid;
  readonly starts: readonly Point[];
  readonly ends: readonly Point[];
  readonly freeStart: boolean;
  readonly freeGoal: boolean;
  readonly notes: readonly string[];
  readonly emptySpace?: GridMap['emptySpace'];
  /** Missing in a format whose ends must be marked, and in a level, where they are always the open corners. */
  readonly defaults?: DefaultEnds | undefined;
}

/** The first and last open cells, row by row. They are the corners, unless those are walls. */
export function openCorners(grid: Grid): DefaultEnds {
  const { width, height } = grid;
  const cellAt = (at: number): Point => ({ x: at % width, y: Math.floor(at / width) });
  const lastCell = width * height - 1;
  let [first, last] = [0, lastCell];
  while (first < lastCell && grid.getCost(cellAt(first)) === WALL) first++;
  while (last > first && grid.getCost(cellAt(last)) === WALL) last--;
  return {
    start: cellAt(first),
    startName: first === 0 ? 'the top left' : `the first open cell (${rowAndColumn(cellAt(first))})`,
    ends: [cellAt(last)],
    endName: last === lastCell ? 'the bottom right' : `the last open cell (${rowAndColumn(cellAt(last))})`,
  };
}

/** Throws unless a point that a person gave is on the grid. */
export function checkOnGrid(grid: Grid, point: Point, role: string): void {
  if (!Number.isInteger(point?.x) || !Number.isInteger(point.y)) checkPoint(grid, point, `The ${role}`);
  if (grid.contains(point)) return;
  const range = `rows run from 0 to ${grid.height - 1} and columns from 0 to ${grid.width - 1}`;
  throw new GridquestError('off-grid', `The ${role}, ${rowAndColumn(point)}, is off the map: ${range}.`);
}

function checkOpen({ grid, emptySpace }: Reading | GridMap, point: Point, role: string, option: 'from' | 'to'): Point {
  checkOnGrid(grid, point, role);
  if (grid.getCost(point) !== WALL) return { x: point.x, y: point.y };
  const isEmpty = emptySpace?.has(point);
  const reason = `The ${role}, ${rowAndColumn(point)}, is ${isEmpty ? 'in empty space, which is no floor' : 'on a wall'}.`;
  const opening = isEmpty ? [advise('If it is floor', { empty: 'open' })] : [];
  throw new ReadError('on-wall', reason, [...opening, advise('To choose an open cell', { [option]: null })]);
}

/** The map with the caller's ends in place of the file's. */
export function moveEnds(reading: Reading, { from, to, aimAtWall }: EndOptions): GridMap {
  const { format, grid, freeStart, freeGoal, notes, emptySpace } = reading;
  const [start, rival] = from ? [checkOpen(reading, from, 'start', 'from')] : reading.starts;
  if (start && rival) {
    const cause = `The map has several starts: at ${rowAndColumn(start)} and at ${rowAndColumn(rival)}.`;
    throw new ReadError('several-starts', cause, [advise('To choose one', { from: null })]);
  }
  if (to) checkOnGrid(grid, to, 'end');
  const ends = to ? [aimAtWall ? to : checkOpen(reading, to, 'end', 'to')] : reading.ends;
  return { format, grid, start, ends, freeStart, freeGoal, notes, ...(emptySpace && { emptySpace }) };
}

/** The map with any missing end taken from the defaults. */
export function requireEnds(map: GridMap, defaults: DefaultEnds | undefined, { to }: EndOptions): RouteMap {
  const hasEnd = map.ends.length > 0;
  const missing = [map.start ? [] : 'start', hasEnd ? [] : 'end'].flat();
  if (!defaults && missing[0]) {
    const give = { ...(!map.start && { from: null }), ...(!hasEnd && { to: null }) };
    throw new ReadError(map.start ? 'no-end' : 'no-start', `The map has no ${missing.join(' and no ')}.`, [
      advise(missing[1] ? 'To give them' : 'To give it', give),
      advise('If the map has markers of its own', { legend: null }),
    ]);
  }
  const start = checkOpen(map, map.start ?? defaults!.start, map.start ? 'start' : 'default start', 'from');
  const ends = (hasEnd ? map.ends : defaults!.ends).map((end) =>
    to ? end : checkOpen(map, end, hasEnd ? 'end' : 'default end', 'to'),
  );
  const assumed = `${map.start ? '' : ` from ${defaults!.startName}`}${hasEnd ? '' : ` to ${defaults!.endName}`}`;
  const notes = assumed
    ? [...map.notes, `No ${missing.join(' or ')} is marked, so the route runs${assumed}.`]
    : map.notes;
  return { ...map, start, ends, notes };
}
