import { GridquestError, type Point } from '@gridquest/core';
import { type AdvisedOptions, type GridMap, type ReadOptions, readGrid, readMap } from '@gridquest/formats';
import { imageIn } from '../http/image.ts';
import { pastLimit, refusal } from '../http/problem.ts';
import type { Limits } from '../limits.ts';
import { withinLines } from './lines.ts';
import { MAP_OPTIONS } from './map-fields.ts';

export interface EndsWanted {
  /** Some query gives neither end, so the file's own, or its format's defaults, are needed. */
  readonly needsBoth: boolean;
  /** One of the queries' starts, where every query has its own. */
  readonly ownStart: Point | undefined;
}

/** The readers' advice as the fields of a request. It is left out where a request has no such field. */
function asFields(options: AdvisedOptions): string | undefined {
  if (options.countGoal) return '"freeGoal": false';
  const entries = Object.entries(options);
  if (!entries.every(([name]) => ['from', 'to', ...MAP_OPTIONS].includes(name))) return undefined;
  const asField = ([name, value]: [string, unknown]): string =>
    value === undefined || value === null ? `"${name}"` : `"${name}": ${JSON.stringify(value)}`;
  return entries.map(asField).join(' and ');
}

function read(file: string | Uint8Array, options: ReadOptions, { needsBoth, ownStart }: EndsWanted): GridMap {
  try {
    return (needsBoth ? readMap : readGrid)(file, options);
  } catch (error) {
    // A start is given to the reader only to settle this. Otherwise the finder judges it, as it does on any grid.
    if (!ownStart || (error as GridquestError).code !== 'several-starts') throw error;
    return readGrid(file, { ...options, from: ownStart });
  }
}

/** Reads a map file within the limits. No way to load other files is given, so a reference to one is an error. */
export function readMapFile(text: string, options: ReadOptions, limits: Limits, wanted: EndsWanted): GridMap {
  const image = imageIn(text);
  const format = options.format ?? image?.format;
  if (image && format !== image.format) {
    throw refusal(422, 'conflicting-options', `The map is a ${image.format.toUpperCase()} image. Leave out "format".`);
  }
  try {
    const file = image?.bytes ?? withinLines(text, limits);
    return read(file, { ...options, format, maxCells: limits.maxCells, wordOptions: asFields }, wanted);
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    if (error.code === 'too-large' && error.message.includes(` ${limits.maxCells} cells`)) {
      throw pastLimit(limits, 'maxCells', 'Send a smaller map.');
    }
    throw error;
  }
}
