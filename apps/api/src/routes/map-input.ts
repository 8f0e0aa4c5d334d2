import { Grid, GridquestError, type GridShape, type Point, WALL } from '@gridquest/core';
import { type GridMap, type MapSolver, mapSolver } from '@gridquest/formats';
import type { z } from '@hono/zod-openapi';
import { pastLimit, refusal } from '../http/problem.ts';
import { naming } from '../http/validate.ts';
import type { Limits } from '../limits.ts';
import { type CostRows, type mapFields, type points, readingFields } from './map-fields.ts';
import { readMapFile } from './map-file.ts';

type MapInput = z.infer<z.ZodObject<typeof mapFields>>;

/** Throws unless a map of this size is within the limits. */
export function checkCells(width: number, height: number, limits: Limits): void {
  if (width * height > limits.maxCells) throw pastLimit(limits, 'maxCells', 'Send a smaller map.');
  // A grid has a border, which on a long thin map would triple its memory.
  if (Math.max(width, height) > limits.maxMapSide) throw pastLimit(limits, 'maxMapSide', 'Send a smaller map.');
}

function costOf(cell: unknown, x: number, y: number): number {
  if (cell === '#' || cell === null) return WALL;
  if (typeof cell === 'number' && cell > 0) return cell;
  const cause = cell === 0 ? 'is 0, and 0 means floor in some libraries and wall in others' : 'is not a cost';
  throw new GridquestError(
    'invalid-cost',
    `The cell at { x: ${x}, y: ${y} } ${cause}. Use a number above 0, or "#" for a wall.`,
  );
}

function mapOfRows(rows: CostRows, shape: GridShape, limits: Limits): GridMap {
  checkCells(rows[0]?.length ?? 0, rows.length, limits);
  const costs = rows.map((row, y) => row.map((cell, x) => costOf(cell, x, y)));
  return { format: 'json', grid: Grid.fromRows(costs, shape), ends: [], freeStart: false, freeGoal: false, notes: [] };
}

/** The ends that a request's queries give, and that a file therefore need not mark. */
type Ends = readonly { readonly from?: z.infer<typeof points>; readonly to?: z.infer<typeof points> }[];

function mapWithoutSteps(input: MapInput, queries: Ends, limits: Limits): GridMap {
  const { map, rows, hex, wrap } = input;
  const reading = Object.fromEntries(Object.entries(input).filter(([name]) => name in readingFields));
  if (map !== undefined && rows === undefined) {
    const starts = queries.map(({ from }) => (from && 'x' in from ? from : from?.[0]));
    const read = readMapFile(map, { ...reading, hex, wrap }, limits, {
      needsBoth: queries.some(({ from, to }) => !from && !to),
      ownStart: starts.every(Boolean) ? starts[0] : undefined,
    });
    checkCells(read.grid.width, read.grid.height, limits);
    return read;
  }
  if (!rows) throw refusal(422, 'invalid-argument', 'Give a map: as text in "map", or as costs in "rows".');
  const stray = map === undefined ? Object.keys(reading)[0] : 'map';
  if (stray) throw refusal(422, 'conflicting-options', `"${stray}" does not go with "rows". Leave one out.`);
  return mapOfRows(rows, { hex, wrap }, limits);
}

/** Steps and large units each keep several numbers for every cell, so they get a smaller map. */
function checkDetail({ format, grid }: GridMap, { steps = [], size = 1 }: MapInput, limits: Limits): void {
  if (size > limits.maxUnitSize) throw pastLimit(limits, 'maxUnitSize', 'Give a smaller "size".');
  if (grid.width * grid.height <= limits.maxDetailedCells) return;
  // A level's steps are only ever forbidden, which takes one byte each. Listing them would take far more.
  const hasSteps = steps.length > 0 || (format === 'json' && grid.steps().length > 0);
  if (hasSteps || size > 1) throw pastLimit(limits, 'maxDetailedCells', 'Send a smaller map.');
}

/** The map that a request gives, within the limits. */
export function mapOf(input: MapInput, queries: Ends, limits: Limits): GridMap {
  const map = mapWithoutSteps(input, queries, limits);
  checkDetail(map, input, limits);
  for (const [at, { from, to, extra, both }] of (input.steps ?? []).entries()) {
    naming(`steps[${at}]`, () => map.grid.setStep(from, to, typeof extra === 'number' ? extra : WALL, { both }));
  }
  return map;
}

/** A solver for the unit that a request gives. */
export function solverOn(map: GridMap, input: MapInput & { readonly smooth?: boolean }): MapSolver {
  const { diagonals, diagonalCost, size, smooth } = input;
  return mapSolver(map, { diagonals, diagonalCost, size, smooth });
}

/** A reply's `notes`, which is left out where there are none. */
export function notesOf(map: Pick<GridMap, 'notes'>): { notes?: string[] } {
  return map.notes.length > 0 ? { notes: [...map.notes] } : {};
}

/** The points as a list, unless there are too many. */
export function withinEnds(ends: Point | readonly Point[], limits: Limits): readonly Point[] {
  if ('x' in ends) return [ends];
  if (ends.length > limits.maxEnds) throw pastLimit(limits, 'maxEnds', 'Give fewer starts or goals.');
  return ends;
}

/** The starts that a query names, or else the map's own. */
export function startsOn(map: GridMap, from: z.infer<typeof points> | undefined, limits: Limits): readonly Point[] {
  const starts = from ?? map.start;
  if (!starts) throw new GridquestError('no-start', 'The map does not mark one start. Give "from".');
  return withinEnds(starts, limits);
}

/** The goals that a query names, or else the map's own. */
export function goalsOn(map: GridMap, to: z.infer<typeof points> | undefined, limits: Limits): readonly Point[] {
  if (!to && map.ends.length === 0) throw new GridquestError('no-end', 'The map marks no end. Give "to".');
  return withinEnds(to ?? map.ends, limits);
}
