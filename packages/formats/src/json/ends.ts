import { type Grid, GridquestError, type Point } from '@gridquest/core';
import { checkOnGrid, corners, type Reading } from '../map/ends.ts';
import type { Settings } from '../options/settings.ts';
import { quote } from '../read/messages.ts';
import { isObject, type JsonObject } from './parse.ts';

type Pair = readonly [number, number];

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** The first point that a value gives as `[a, b]`, if it does. */
function pairIn(value: unknown): Pair | undefined {
  if (isPair(value)) return value;
  return Array.isArray(value) ? value.find(isPair) : undefined;
}

/** A reading with the ends that a JSON object gives beside its rows. */
export function withJsonEnds(reading: Reading, json: JsonObject, { from, to, needsEnds }: Settings): Reading {
  const end = json.ends ?? json.end ?? json.goal;
  const doubt = askForOrder(from ? undefined : pairIn(json.start), to ? undefined : pairIn(end));
  if (doubt && needsEnds) throw new GridquestError('ambiguous-input', doubt);
  const points = (value: unknown, role: string, replacement: Point | undefined): Point[] | undefined => {
    if (value === undefined || value === null || pairIn(value)) return undefined;
    try {
      return [value].flat().map((point) => pointOn(reading.grid, point, role));
    } catch (error) {
      // What the caller replaces need not be usable.
      if (replacement && error instanceof GridquestError) return undefined;
      throw error;
    }
  };
  const flag = (name: 'freeStart' | 'freeGoal'): boolean => {
    const value = json[name] ?? reading[name];
    if (typeof value === 'boolean') return value;
    throw new GridquestError('malformed-input', `"${name}" must be true or false, not ${quote(value)}.`);
  };
  return {
    ...reading,
    starts: points(json.start, 'start', from) ?? reading.starts,
    ends: points(end, 'end', to) ?? reading.ends,
    freeStart: flag('freeStart'),
    freeGoal: flag('freeGoal'),
    notes: doubt ? [...reading.notes, `${doubt} Until then they are left out.`] : reading.notes,
    defaults: json.version === undefined ? reading.defaults : corners(reading.grid),
  };
}

/** A point as `{ x, y }`, or as `{ row, col }` or `{ row, column }`. */
export function pointOn(grid: Grid, value: unknown, role: string): Point {
  const isByRow = isObject(value) && value.x === undefined && value.row !== undefined;
  const point = (isByRow ? { x: value.col ?? value.column, y: value.row } : value) as Point;
  checkOnGrid(grid, point, role);
  return { x: point.x, y: point.y };
}

/** Some programs write [row, column] and others [x, y], and nothing in the file tells which. */
function askForOrder(start: Pair | undefined, end: Pair | undefined): string | undefined {
  const given = [
    { role: 'start', flag: '--from', pair: start },
    { role: 'end', flag: '--to', pair: end },
  ].flatMap(({ pair, ...names }) => (pair ? { ...names, a: pair[0], b: pair[1] } : []));
  if (given.length === 0) return undefined;
  const pairs = given.map(({ role, a, b }) => `the ${role} as [${a}, ${b}]`).join(' and ');
  const rowFirst = given.map(({ flag, a, b }) => `${flag} ${a},${b}`).join(' ');
  const xFirst = given.map(({ flag, a, b }) => `${flag} ${b},${a}`).join(' ');
  return `The JSON gives ${pairs}, which could be either way round. Use ${rowFirst} for [row, column], or ${xFirst} for [x, y].`;
}
