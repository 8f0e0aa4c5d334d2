// The only module that uses the map readers, so that they are downloaded with the first file and not before.
import { GridquestError, type Point, WALL } from '@gridquest/core';
import { formatMaze } from '@gridquest/core/maze';
import {
  type GridMap,
  type ReadOptions,
  type RouteMap,
  readGrid,
  readMap,
  readMaze,
  solveMap,
  writeMap,
} from '@gridquest/formats';
import { MAX_SQUARES } from '../../../src/shared.ts';

/** 2048 × 2048. A larger map would hold up the page for seconds. */
const MAX_MAP_CELLS = 4_194_304;
/** A game's level is no maze, whatever its costs. */
const LEVEL_FORMATS: readonly string[] = ['tiled', 'ldtk', 'movingai'];
const NO_USABLE_END = ['no-start', 'no-end', 'on-wall'];

export interface OpenedMap extends RouteMap {
  /** The ends that the file lacked, and that were chosen for it. */
  readonly addedEnds?: Pick<ReadOptions, 'from' | 'to'>;
}

export interface OpenedMaze {
  readonly text: string;
  /** All that was assumed on the way. */
  readonly notes: readonly string[];
}

/** Any map file with its true costs, and with ends even where it marks none. Throws a GridquestError. */
export function openMap(bytes: Uint8Array, given: ReadOptions): OpenedMap {
  const options = { ...given, maxCells: MAX_MAP_CELLS };
  try {
    return readMap(bytes, options);
  } catch (error) {
    if (!(error instanceof GridquestError && NO_USABLE_END.includes(error.code))) throw error;
    return withSomeEnds(readGrid(bytes, options), error);
  }
}

/** The file as maze text, or `undefined` where a maze could not hold it as it is. */
export function openMaze(bytes: Uint8Array, options: ReadOptions): OpenedMaze | undefined {
  const map = openMap(bytes, options);
  const { grid, start, ends, notes } = map;
  if (grid.width * grid.height > MAX_SQUARES || LEVEL_FORMATS.includes(map.format)) return undefined;
  if (grid.hex || grid.wrap || grid.steps().length > 0) return undefined;
  if (map.maze) return { text: formatMaze(map.maze), notes };
  if (ends.some(({ x, y }) => x === start.x && y === start.y)) return undefined;
  try {
    const text = formatMaze(readMaze(bytes, { ...options, ...map.addedEnds }).maze);
    const cost = map.freeGoal ? undefined : solveMap(map).cost;
    const trueCost = `In the file itself the cheapest route costs ${cost}. Here the end is free, so it costs less.`;
    return { text, notes: cost === undefined ? notes : [...notes, trueCost] };
  } catch (error) {
    if (error instanceof GridquestError && error.code === 'lossy-conversion') return undefined;
    throw error;
  }
}

/** A map in Gridquest's JSON format, which holds any costs, shape and steps. */
export function mapAsJson(map: Pick<RouteMap, 'grid' | 'start' | 'ends' | 'freeGoal'>): string {
  return writeMap({ ...map, format: 'json', freeStart: false, notes: [] }, 'json');
}

/** The ends can be dragged, so a map without usable ones gets its first and last open cells. */
function withSomeEnds(map: GridMap, refusal: Error): OpenedMap {
  const { grid } = map;
  const costs = grid.toRows().flat();
  const pointOf = (cell: number): Point => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
  for (const { x, y } of [map.start ?? [], map.ends].flat()) costs[y * grid.width + x] = WALL;
  const [first, last] = [costs.findIndex(Number.isFinite), costs.findLastIndex(Number.isFinite)];
  if (first < 0 || (first === last && !map.start && !map.ends[0])) throw refusal;
  const addedEnds = { ...(!map.start && { from: pointOf(first) }), ...(!map.ends[0] && { to: pointOf(last) }) };
  return {
    ...map,
    start: map.start ?? pointOf(first),
    ends: map.ends[0] ? map.ends : [pointOf(last)],
    addedEnds,
    notes: [...map.notes, 'A missing start or end was put on an open square. Drag it where you want it.'],
  };
}
