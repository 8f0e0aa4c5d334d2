import { type Grid, GridquestError, type Point, WALL } from '@gridquest/core';
import { quote, rowAndColumn } from '../read/messages.ts';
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
  readonly isUnpainted?: GridMap['isUnpainted'];
  /** Missing in a format whose ends must be marked. */
  readonly defaults?: DefaultEnds | undefined;
}

export function corners({ width, height }: Grid): DefaultEnds {
  return {
    start: { x: 0, y: 0 },
    startName: 'the top left',
    ends: [{ x: width - 1, y: height - 1 }],
    endName: 'the bottom right',
  };
}

/** Throws unless a point that a person gave is on the grid. */
export function checkOnGrid(grid: Grid, point: Point, role: string): void {
  if (!Number.isInteger(point?.x) || !Number.isInteger(point.y)) {
    const given = point?.x === undefined ? quote(point) : `{ x: ${quote(point.x)}, y: ${quote(point.y)} }`;
    throw new GridquestError(
      'invalid-argument',
      `The ${role} must be a point { x, y } of whole numbers, not ${given}.`,
    );
  }
  if (grid.contains(point)) return;
  const range = `rows run from 0 to ${grid.height - 1} and columns from 0 to ${grid.width - 1}`;
  throw new GridquestError('off-grid', `The ${role}, ${rowAndColumn(point)}, is off the map: ${range}.`);
}

function checkOpen(grid: Grid, point: Point, role: string, flag: string): Point {
  checkOnGrid(grid, point, role);
  if (grid.getCost(point) !== WALL) return { x: point.x, y: point.y };
  const mend = `Choose an open cell with ${flag} ROW,COLUMN.`;
  throw new GridquestError('on-wall', `The ${role}, ${rowAndColumn(point)}, is on a wall. ${mend}`);
}

/** The map with the caller's ends in place of the file's. */
export function moveEnds(reading: Reading, { from, to, aimAtWall }: EndOptions): GridMap {
  const { format, grid, freeGoal, notes, isUnpainted } = reading;
  const [start, rival] = from ? [checkOpen(grid, from, 'start', '--from')] : reading.starts;
  if (start && rival) {
    const cause = `The map has several starts: at ${rowAndColumn(start)} and at ${rowAndColumn(rival)}.`;
    throw new GridquestError('several-starts', `${cause} Keep one, or choose with --from ROW,COLUMN.`);
  }
  if (to) checkOnGrid(grid, to, 'end');
  const ends = to ? [aimAtWall ? to : checkOpen(grid, to, 'end', '--to')] : reading.ends;
  // Among numbers, a start moved off its marker stands on a cell that does have a cost.
  const isOnMarker = reading.starts.some(({ x, y }) => x === start?.x && y === start.y);
  const freeStart = reading.freeStart && (isOnMarker || !reading.defaults);
  return { format, grid, start, ends, freeStart, freeGoal, notes, ...(isUnpainted && { isUnpainted }) };
}

/** The map with any missing end taken from the defaults. */
export function requireEnds(map: GridMap, defaults: DefaultEnds | undefined, { to }: EndOptions): RouteMap {
  const { grid } = map;
  const hasEnd = map.ends.length > 0;
  if (!defaults && !map.start) {
    const message = hasEnd
      ? 'The map has no start. Mark one, or give it with --from ROW,COLUMN or --legend.'
      : 'The map has no start and no end. Mark them, or give them with --from ROW,COLUMN and --to ROW,COLUMN, or --legend.';
    throw new GridquestError('no-start', message);
  }
  if (!defaults && !hasEnd) {
    throw new GridquestError('no-end', 'The map has no end. Mark one, or give it with --to ROW,COLUMN or --legend.');
  }
  const start = checkOpen(grid, map.start ?? defaults!.start, map.start ? 'start' : 'default start', '--from');
  const ends = (hasEnd ? map.ends : defaults!.ends).map((end) =>
    to ? end : checkOpen(grid, end, hasEnd ? 'end' : 'default end', '--to'),
  );
  const assumed = `${map.start ? '' : ` from ${defaults!.startName}`}${hasEnd ? '' : ` to ${defaults!.endName}`}`;
  const missing = [map.start ? [] : 'start', hasEnd ? [] : 'end'].flat().join(' or ');
  const notes = assumed ? [...map.notes, `No ${missing} is marked, so the route runs${assumed}.`] : map.notes;
  return { ...map, start, ends, notes };
}
