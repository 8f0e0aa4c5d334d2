import { GridquestError, type Point } from '@gridquest/core';
import { type GridMap, type ReadOptions, readGrid, readMap } from '@gridquest/formats';
import { pastLimit } from '../http/problem.ts';
import type { Limits } from '../limits.ts';
import { withinLines } from './lines.ts';

export interface EndsWanted {
  /** Some query gives neither end, so the file's own, or its format's defaults, are needed. */
  readonly needsBoth: boolean;
  /** One of the queries' starts, where every query has its own. */
  readonly ownStart: Point | undefined;
}

/** The readers' advice names the command line's flags. These are the fields that do the same here. */
const FIELDS_BY_FLAG: Record<string, string> = {
  '--format': 'format',
  '--legend': 'legend',
  '--wall-layer': 'wallLayers',
  '--wall': 'wall',
  '--layer': 'layers',
  '--from ROW,COLUMN': 'from',
  '--to ROW,COLUMN': 'to',
  '--from': 'from',
  '--to': 'to',
};

const FLAG = new RegExp(`(${Object.keys(FIELDS_BY_FLAG).join('|')})\\b`, 'g');

function inFields(advice: string): string {
  return advice.replace(FLAG, (flag) => `"${FIELDS_BY_FLAG[flag]}"`);
}

function read(text: string, options: ReadOptions, { needsBoth, ownStart }: EndsWanted): GridMap {
  try {
    return (needsBoth ? readMap : readGrid)(text, options);
  } catch (error) {
    // A start is given to the reader only to settle this. Otherwise the finder judges it, as it does on any grid.
    if (!ownStart || (error as GridquestError).code !== 'several-starts') throw error;
    return readGrid(text, { ...options, from: ownStart });
  }
}

/** Reads a map file within the limits. No way to load other files is given, so a reference to one is an error. */
export function readMapFile(text: string, options: ReadOptions, limits: Limits, wanted: EndsWanted): GridMap {
  try {
    const map = read(withinLines(text, limits), { ...options, maxCells: limits.maxCells }, wanted);
    return { ...map, notes: map.notes.map(inFields) };
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    if (error.code === 'too-large' && error.message.includes(` ${limits.maxCells} cells`)) {
      throw pastLimit(limits, 'maxCells', 'Send a smaller map.');
    }
    throw new GridquestError(error.code, inFields(error.message), error);
  }
}
