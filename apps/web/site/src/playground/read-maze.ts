// The only module that imports the map readers, so that they are downloaded with the first file and not before.
import { GridquestError, type Point, WALL } from '@gridquest/core';
import { formatMaze, SQUARE_COSTS } from '@gridquest/core/maze';
import { type GridMap, type ReadOptions, readGrid, readMap, solveMap } from '@gridquest/formats';
import { MAX_SQUARES } from '../../../src/maze/limits.ts';

export { MAP_FORMATS } from '@gridquest/formats';

export interface OpenedMap {
  readonly text: string;
  /** All that was assumed or changed on the way. */
  readonly notes: readonly string[];
}

const FLOORS = ['.', 'R', 'D'] as const;

/** Any map file as maze text. Throws a GridquestError where it cannot be read. */
export function readMaze(bytes: Uint8Array, given: ReadOptions): OpenedMap {
  const options = { ...given, maxCells: MAX_SQUARES };
  try {
    const map = readMap(bytes, options);
    if (map.maze) return { text: formatMaze(map.maze), notes: map.notes };
    const { cost } = solveMap(map);
    const answer =
      cost === undefined ? 'there is no route' : `the cheapest route costs ${Number(cost.toPrecision(12))}`;
    const { text, notes } = drawMaze(map, map.start, map.ends);
    const free = map.freeGoal || cost === undefined ? '' : ' Here the end is free, so it costs less.';
    return { text, notes: [...notes, `In the file itself ${answer}.${notes.length > map.notes.length ? '' : free}`] };
  } catch (error) {
    if (!(error instanceof GridquestError && ['no-start', 'no-end', 'on-wall'].includes(error.code))) throw error;
    return withSomeEnds(readGrid(bytes, options), error);
  }
}

/** An editor can move the ends, so a map without usable ones gets its first and last open cells. */
function withSomeEnds(map: GridMap, refusal: Error): OpenedMap {
  const { grid } = map;
  const costs = grid.toRows().flat();
  const pointOf = (cell: number): Point => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
  for (const { x, y } of [map.start ?? [], map.ends].flat()) costs[y * grid.width + x] = WALL;
  const [first, last] = [costs.findIndex(Number.isFinite), costs.findLastIndex(Number.isFinite)];
  if (first < 0 || (first === last && !map.start && !map.ends[0])) throw refusal;
  const { text, notes } = drawMaze(map, map.start ?? pointOf(first), map.ends[0] ? map.ends : [pointOf(last)]);
  return { text, notes: [...notes, 'A missing start or end was put on an open square. Drag it where you want it.'] };
}

function drawMaze({ grid, notes }: GridMap, start: Point, ends: readonly Point[]): OpenedMap {
  if (ends.every(({ x, y }) => x === start.x && y === start.y)) {
    throw new GridquestError('no-end', 'The start and the end are the same square. Move one with --from or --to.');
  }
  let isRounded = false;
  const rows = grid.toRows().map((costs) =>
    costs.map((cost): string => {
      if (cost === WALL) return '#';
      const gap = (square: (typeof FLOORS)[number]) => Math.abs(Math.log(cost / SQUARE_COSTS[square]));
      const nearest = FLOORS.reduce((best, square) => (gap(square) < gap(best) ? square : best));
      isRounded ||= SQUARE_COSTS[nearest] !== cost;
      return nearest;
    }),
  );
  for (const { x, y } of ends) rows[y]![x] = 'E';
  rows[start.y]![start.x] = 'S';
  const rounded = 'A maze has only the costs 1, 10 and 75, so each cost became the nearest, and its route may differ.';
  return { text: rows.map((row) => row.join('')).join('\n'), notes: isRounded ? [...notes, rounded] : notes };
}
