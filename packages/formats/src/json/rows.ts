import { GridquestError } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { checkArea, MAX_ITEMS } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { quote, rowAndColumn } from '../read/messages.ts';
import { findBody } from '../text/body.ts';
import { readCells } from '../text/cells.ts';
import { commonSymbols } from '../text/letters.ts';
import { LONGEST_NUMBER, PLAIN_NUMBER } from '../text/number.ts';
import { symbolsOf } from '../text/packed.ts';
import { roleOfSpaces } from '../text/spaces.ts';
import { checkWidths } from '../text/table.ts';
import { keyOf, withJsonEnds } from './ends.ts';
import { isObject } from './object.ts';
import { readOtherKeys } from './other-keys.ts';
import { withJsonWorld, worldKeys } from './world.ts';

/** The versions of the object that `writeMap` writes where rows alone cannot hold a map. 2 adds shape and steps. */
const VERSIONS: readonly unknown[] = [1, 2];

const KEYS_BESIDE_ROWS = ['version', 'ends', 'freeStart', 'freeGoal'];

function malformed(cause: string): GridquestError {
  return new GridquestError(
    'malformed-input',
    `${cause} Give a list of rows, such as [[1, 5], ["#", 1]], or a Tiled map.`,
  );
}

/** Rows as lists of numbers and symbols or as strings, alone or in an object beside the ends. */
export function readJsonRows(json: unknown, settings: Settings): Reading {
  if (!isObject(json)) return readRows(json, settings);
  if (!VERSIONS.includes(json.version ?? 1) && json.rows) {
    throw new GridquestError(
      'unsupported-format',
      `This JSON map is of version ${quote(json.version)}. This Gridquest reads versions 1 and 2, written as numbers.`,
    );
  }
  const lists = (names: string[]): string[] => names.filter((key) => Array.isArray(json[key]));
  const usual = lists(['rows', 'grid', 'maze', 'map', 'matrix']);
  // Beside rows, "cells" may list something else, such as the cells of a route.
  const keys = usual.length > 0 ? usual : lists(['cells']);
  if (keys.length !== 1) throw malformed('This JSON object has no "layers", and no single list of "rows".');
  const reading = withJsonWorld(readRows(json[keys[0]!], settings), json);
  const used = [...keys, ...KEYS_BESIDE_ROWS, keyOf('start', json), keyOf('end', json), ...worldKeys(json)];
  const others = Object.entries(json).filter(([key]) => !used.includes(key));
  const notes = [...reading.notes, ...readOtherKeys(others, reading.grid, settings)];
  return withJsonEnds({ ...reading, notes }, json, settings);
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
    spaces === 'separator' ? text.trim().split(/\s+/, MAX_ITEMS + 1) : symbolsOf(text);
  // A string is split each time that it is needed, so that only one row's cells are in memory.
  const cellsAt = (y: number): ArrayLike<unknown> => (typeof json[y] === 'string' ? cellsOf(json[y]) : json[y]);
  const widths = json.map((_, y) => cellsAt(y).length);
  const width = checkWidths(widths, () => undefined);
  if (width === 0)
    throw new GridquestError('empty-input', 'The JSON has no cells. Give at least one row with one cell.');

  // JSON.stringify turns WALL into null.
  if (json.some((row) => Array.isArray(row) && row.includes(null))) notes.push('Took null as wall.');
  const row = (y: number): (string | number | undefined)[] =>
    Array.from(cellsAt(y), (cell, x) => {
      if (typeof cell === 'object' && cell !== null)
        throw malformed(`The cell at ${rowAndColumn({ x, y })} is ${quote(cell)}.`);
      return typeof cell === 'number' ? cell : cell?.toString();
    });
  const numberOf = (cell: string): number | undefined =>
    cell.length <= LONGEST_NUMBER && PLAIN_NUMBER.test(cell) ? Number(cell) : undefined;
  return readCells(
    { width, height: json.length, row, place: () => ({}) },
    { format: 'json', symbols, notes, numberOf },
    settings,
  );
}
