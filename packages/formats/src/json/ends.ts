import { type Grid, GridquestError, type Point } from '@gridquest/core';
import { checkOnGrid, openCorners, type Reading } from '../map/ends.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError, withAdvice } from '../read/advice.ts';
import { quote } from '../read/messages.ts';
import { isObject, type JsonObject } from './object.ts';

type Pair = readonly [number, number];

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** The first point that a value gives as `[a, b]`, if it does. */
function pairIn(value: unknown): Pair | undefined {
  if (isPair(value)) return value;
  return Array.isArray(value) ? value.find(isPair) : undefined;
}

const POINT_KEYS = {
  start: ['start', 'source'],
  end: ['ends', 'end', 'goal', 'goals', 'target', 'finish', 'exit', 'destination'],
};

/** The key that gives the start or the ends. Beyond the usual ones, it must hold what looks like a point. */
export function keyOf(role: 'start' | 'end', json: JsonObject): string {
  const isPoint = (value: unknown): boolean => isObject(value) && ('x' in value || 'row' in value);
  const holdsPoint = (key: string): boolean => pairIn(json[key]) !== undefined || [json[key]].flat().some(isPoint);
  const isUsual = (key: string): boolean => /^(start|ends?|goal)$/.test(key) && (json[key] ?? undefined) !== undefined;
  return POINT_KEYS[role].find((key) => isUsual(key) || holdsPoint(key)) ?? role;
}

/** A reading with the ends that a JSON object gives beside its rows. */
export function withJsonEnds(reading: Reading, json: JsonObject, settings: Settings): Reading {
  const { from, to, needsEnds } = settings;
  const [start, end] = [json[keyOf('start', json)], json[keyOf('end', json)]];
  const doubt = askForOrder(from ? undefined : pairIn(start), to ? undefined : pairIn(end));
  if (doubt && needsEnds) throw doubt;
  const leftOut = doubt ? [withAdvice(`${doubt.reason} They are left out.`, doubt.advice, settings)] : [];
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
    starts: points(start, 'start', from) ?? reading.starts,
    ends: points(end, 'end', to) ?? reading.ends,
    freeStart: flag('freeStart'),
    freeGoal: flag('freeGoal'),
    notes: [...reading.notes, ...leftOut],
    defaults: json.version === undefined && !reading.defaults ? undefined : openCorners(reading.grid),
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
function askForOrder(from: Pair | undefined, to: Pair | undefined): ReadError | undefined {
  if (!from && !to) return undefined;
  const pairs = [from ? `the start as [${from.join(', ')}]` : [], to ? `the end as [${to.join(', ')}]` : []].flat();
  const ends = (read: (pair: Pair) => Point) => ({ ...(from && { from: read(from) }), ...(to && { to: read(to) }) });
  return new ReadError('ambiguous-input', `The JSON gives ${pairs.join(' and ')}, which could be either way round.`, [
    advise(
      'For [row, column]',
      ends(([y, x]) => ({ x, y })),
    ),
    advise(
      'For [x, y]',
      ends(([x, y]) => ({ x, y })),
    ),
  ]);
}
