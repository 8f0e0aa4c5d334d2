import { GridquestError, type Point } from '@gridquest/core';
import { checkOnGrid, corners, type Reading } from './ends.ts';
import { isObject, type JsonObject } from './json.ts';
import { PLAIN_NUMBER } from './legend.ts';
import { checkArea } from './limits.ts';
import { quote, rowAndColumn } from './messages.ts';
import { commonSymbols, readCells, type Settings } from './text/cells.ts';
import { findBody } from './text/lines.ts';
import { symbolsOf } from './text/packed.ts';
import { roleOfSpaces } from './text/symbols.ts';
import { commonWidth } from './text/table.ts';

/** The version of the object that `writeMap` writes where rows alone cannot hold a map. */
export const JSON_VERSION = 1;

const KEYS_BESIDE_ROWS = ['version', 'start', 'ends', 'end', 'goal', 'freeStart', 'freeGoal'];

function malformed(cause: string): GridquestError {
  return new GridquestError(
    'malformed-input',
    `${cause} Give a list of rows, such as [[1, 5], ["#", 1]], or a Tiled map.`,
  );
}

/** Rows as lists of numbers and symbols or as strings, alone or in an object beside the ends. */
export function readJsonRows(json: unknown, settings: Settings): Reading {
  if (!isObject(json)) return readRows(json, settings);
  if ((json.version ?? JSON_VERSION) !== JSON_VERSION && json.rows) {
    throw new GridquestError(
      'unsupported-format',
      `This JSON map is of version ${quote(json.version)}. Use a newer Gridquest.`,
    );
  }
  const keys = ['rows', 'grid', 'maze', 'map', 'matrix'].filter((key) => Array.isArray(json[key]));
  if (keys.length !== 1) throw malformed('This JSON object has no "layers", and no single list of "rows".');
  const reading = withEnds(readRows(json[keys[0]!], settings), json);
  const unread = Object.keys(json).filter((key) => key !== keys[0] && !KEYS_BESIDE_ROWS.includes(key));
  if (unread.length === 0) return reading;
  return {
    ...reading,
    notes: [...reading.notes, `Did not use ${unread.slice(0, 8).map(quote).join(', ')} in the JSON.`],
  };
}

function readRows(json: unknown, settings: Settings): Reading {
  if (!Array.isArray(json)) throw malformed(`The JSON holds ${quote(json)}.`);
  checkArea(1, json.length, settings);
  const stray = json.findIndex((row) => typeof row !== 'string' && !Array.isArray(row));
  if (stray >= 0) throw malformed(`Row ${stray} is ${quote(json[stray])}.`);
  const symbols = new Map(commonSymbols(settings.legend));
  const notes: string[] = [];
  const texts = json.flatMap((text, y) => (typeof text === 'string' ? { text, number: y + 1 } : []));
  const spaces = roleOfSpaces(findBody(texts, symbols), settings.legend);
  if (spaces === 'either') {
    throw new GridquestError(
      'ambiguous-input',
      'The spaces in these rows could be floor or separators. Write . for floor.',
    );
  }
  if (spaces === 'floor' && !symbols.has('')) {
    symbols.set('', 1);
    notes.push('Took spaces as floor.');
  }
  const cellsOf = (text: string): ArrayLike<string> =>
    spaces === 'separator' ? text.trim().split(/\s+/) : symbolsOf(text);
  const rows = json.map((row: string | unknown[]) => (typeof row === 'string' ? cellsOf(row) : row));
  const width =
    rows.length > 0
      ? commonWidth(
          rows.map((row) => row.length),
          () => undefined,
        )
      : 0;
  if (width === 0)
    throw new GridquestError('empty-input', 'The JSON has no cells. Give at least one row with one cell.');

  // JSON.stringify turns WALL into null.
  if (json.some((row) => Array.isArray(row) && row.includes(null))) notes.push('Took null as wall.');
  const row = (y: number): (string | number | undefined)[] =>
    Array.from(rows[y]!, (cell, x) => {
      if (typeof cell === 'object' && cell !== null)
        throw malformed(`The cell at ${rowAndColumn({ x, y })} is ${quote(cell)}.`);
      return typeof cell === 'number' ? cell : cell?.toString();
    });
  const numberOf = (cell: string): number | undefined => (PLAIN_NUMBER.test(cell) ? Number(cell) : undefined);
  return readCells(
    { width, height: rows.length, row, place: () => ({}) },
    { format: 'json', symbols, notes, numberOf },
    settings,
  );
}

function withEnds(reading: Reading, json: JsonObject): Reading {
  const points = (value: unknown, role: string): Point[] | undefined => {
    if (value === undefined || value === null) return undefined;
    return [value].flat().map((point) => {
      checkOnGrid(reading.grid, point as Point, role);
      return { x: (point as Point).x, y: (point as Point).y };
    });
  };
  const flag = (name: 'freeStart' | 'freeGoal'): boolean => {
    const value = json[name] ?? reading[name];
    if (typeof value === 'boolean') return value;
    throw new GridquestError('malformed-input', `"${name}" must be true or false, not ${quote(value)}.`);
  };
  return {
    ...reading,
    starts: points(json.start, 'start') ?? reading.starts,
    ends: points(json.ends ?? json.end ?? json.goal, 'end') ?? reading.ends,
    freeStart: flag('freeStart'),
    freeGoal: flag('freeGoal'),
    defaults: json.version === undefined ? reading.defaults : corners(reading.grid),
  };
}
