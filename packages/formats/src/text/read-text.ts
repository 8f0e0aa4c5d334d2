import { GridquestError } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import type { MapFormat, RouteMap } from '../map/types.ts';
import type { Settings } from '../options/settings.ts';
import { detectText } from '../read/detect.ts';
import type { Source } from './board.ts';
import { findBody } from './body.ts';
import { joinQuotedLines } from './fields.ts';
import { commonSymbols } from './letters.ts';
import { readLineDrawn } from './line-drawn.ts';
import { emptyFile, splitLines } from './lines.ts';
import { withMend } from './mends.ts';
import { readMovingAi } from './moving-ai.ts';
import { readDigits, readSeparated } from './numbers.ts';
import { readOwnMaze } from './own-maze.ts';
import { readMazeInOtherLetters, readPacman, readSpaces, readSymbols } from './symbols.ts';

type TextReader = (source: Source, settings: Settings) => Reading;

const READERS = {
  csv: ({ body }, settings) => readSeparated(body, settings),
  digits: ({ body }, settings) => readDigits(body, settings),
  lines: ({ body }, settings) => readLineDrawn(body.all, settings),
  movingai: ({ body }, settings) => readMovingAi(body.all, settings),
  pacman: readPacman,
  spaces: readSpaces,
  symbols: readSymbols,
} satisfies Partial<Record<MapFormat, TextReader>>;

type TextFormat = keyof typeof READERS | 'maze';

/**
 * Reads a text that is not markup, in the format of the settings or else the one that it seems to be. Gridquest's own
 * maze text comes back as a finished map, since core has moved its ends already.
 */
export function readText(text: string, settings: Settings): Reading | RouteMap {
  const lines = joinQuotedLines(splitLines(text));
  const body = findBody(lines, commonSymbols(settings.legend));
  if (body.rows.length === 0) throw emptyFile();
  if (/^\s*version \d/.test(lines[0]!.text) && /\.map\b/.test(lines[1]?.text ?? '')) {
    const cause = 'This is a Moving AI scenario, which lists queries.';
    throw new GridquestError('unsupported-format', `${cause} Give its .map file as the map.`);
  }
  const source = { text, body };
  const format = (settings.format as TextFormat | undefined) ?? detectText(body, settings.legend);
  try {
    return (format === 'maze' ? readMazeText : READERS[format])(source, settings);
  } catch (error) {
    throw format === 'lines' || format === 'movingai' ? error : withMend(error, body, settings);
  }
}

function readMazeText(source: Source, settings: Settings): Reading | RouteMap {
  const asGrid = (): Reading => readMazeInOtherLetters(source, settings);
  // A maze's end is always free, and forgets what it was put on.
  if (settings.countGoal && (settings.to || !settings.needsEnds)) return asGrid();
  try {
    return readOwnMaze(source.text, settings);
  } catch (error) {
    const code = error instanceof GridquestError && error.code;
    // What is no maze for want of an end may still be a grid.
    if (code === 'no-end' ? settings.to || !settings.needsEnds : code === 'no-start' && !settings.needsEnds) {
      return asGrid();
    }
    if (code !== 'unknown-symbol' || settings.format) throw error;
  }
  return asGrid();
}
