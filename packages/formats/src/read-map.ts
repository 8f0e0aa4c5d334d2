import { GridquestError } from '@gridquest/core';
import { mazeGrid, parseMaze } from '@gridquest/core/maze';
import { detectText, markupOf } from './detect.ts';
import { type DefaultEnds, moveEnds, type Reading, requireEnds } from './ends.ts';
import { isObject, parseJson } from './json.ts';
import { readJsonRows } from './json-rows.ts';
import { parseLegend } from './legend.ts';
import { checkArea, textOf } from './limits.ts';
import { type GridMap, MAP_FORMATS, type MapFormat, type ReadOptions, type RouteMap } from './map.ts';
import { quote } from './messages.ts';
import { readMovingAi } from './moving-ai.ts';
import { commonSymbols, type Settings, wallWithoutNumbers } from './text/cells.ts';
import { joinQuotedLines } from './text/fields.ts';
import { readLineDrawn } from './text/line-drawn.ts';
import { emptyFile, findBody, splitLines } from './text/lines.ts';
import { readDigits, readSeparated } from './text/numbers.ts';
import { readPacman, readSpaces, readSymbols } from './text/symbols.ts';
import { parseTiledText } from './tiled/document.ts';
import { tiledReading } from './tiled/read-tiled.ts';

/**
 * Reads a map in any format, ready to solve. Ends that the file does not mark come from the options or the format's
 * defaults. Throws a GridquestError for bad or ambiguous input, and where an end is missing or on a wall.
 * @example solveMap(readMap('1,5\n2,1')).cost // 3
 */
export function readMap(input: string | Uint8Array, options: ReadOptions = {}): RouteMap {
  const { map, defaults } = read(input, options, true);
  return requireEnds(map, defaults);
}

/** Reads a map in any format, with only the ends that the file or the options give. Use it to ask your own queries. */
export function readGrid(input: string | Uint8Array, options: ReadOptions = {}): GridMap {
  return read(input, options, false).map;
}

function read(
  input: string | Uint8Array,
  options: ReadOptions,
  needsEnds: boolean,
): { map: GridMap; defaults?: DefaultEnds | undefined } {
  const settings = checkOptions(options);
  const text = textOf(input, settings);
  const done = (reading: Reading): ReturnType<typeof read> => {
    checkOptionsApply(reading.format, settings);
    return { map: moveEnds(reading, settings), defaults: reading.defaults };
  };
  if (text.trim() === '') throw emptyFile();

  const markup = markupOf(text);
  if (settings.format === 'tiled' || (!settings.format && markup === 'xml')) {
    return done(tiledReading(parseTiledText(text, settings), settings));
  }
  if (settings.format === 'json' || (!settings.format && markup === 'json')) {
    const json = parseJson(text, settings);
    const isTiled = isObject(json) && ['layers', 'tilewidth', 'tiledversion'].some((key) => key in json);
    return done(isTiled ? tiledReading(json, settings) : readJsonRows(json, settings));
  }

  const lines = joinQuotedLines(splitLines(text));
  const body = findBody(lines, commonSymbols(settings.legend));
  if (body.rows.length === 0) throw emptyFile();
  if (/^\s*version \d/.test(lines[0]!.text) && /\.map\b/.test(lines[1]?.text ?? '')) {
    throw new GridquestError(
      'unsupported-format',
      'This is a Moving AI scenario, which lists queries. Give its .map file as the map.',
    );
  }
  const format = settings.format ?? detectText(lines, body, settings.legend);
  if (format === 'movingai') return done(readMovingAi(lines, settings));
  if (format === 'lines') return done(readLineDrawn(lines, settings));
  if (format === 'csv') return done(readSeparated(body, settings));
  if (format === 'digits') return done(readDigits(body, settings));
  if (format === 'pacman') return done(readPacman(body, settings));
  if (format === 'spaces') return done(readSpaces(body, settings));
  if (format === 'symbols') return done(readSymbols(body, settings));
  checkOptionsApply('maze', settings);
  try {
    return { map: readMaze(text, settings) };
  } catch (error) {
    const lacksEnd = error instanceof GridquestError && (error.code === 'no-start' || error.code === 'no-end');
    if (needsEnds || !lacksEnd) throw error;
    return done(readSymbols(body, { ...settings, format: 'symbols' }));
  }
}

function readMaze(text: string, settings: Settings): GridMap {
  const maze = parseMaze(text, { start: settings.from, end: settings.to });
  checkArea(maze.width, maze.height, settings);
  const { start, ends } = maze;
  return { format: 'maze', grid: mazeGrid(maze), start, ends, freeStart: true, freeGoal: true, maze, notes: [] };
}

function checkOptions(options: ReadOptions): Settings {
  const { format, wall } = options;
  if (format !== undefined && !MAP_FORMATS.includes(format)) {
    throw new GridquestError(
      'invalid-argument',
      `There is no format ${quote(format)}. Choose from ${MAP_FORMATS.join(', ')}.`,
    );
  }
  if (wall !== undefined && !Number.isFinite(wall)) {
    throw new GridquestError(
      'invalid-argument',
      `The wall must be a number, not ${quote(wall)}. For a symbol, use --legend.`,
    );
  }
  const legend = parseLegend(options.legend);
  if (wall !== undefined && (legend.get(String(wall)) ?? Infinity) !== Infinity) {
    throw new GridquestError('conflicting-options', `--wall and --legend give ${wall} different meanings. Keep one.`);
  }
  return { ...options, legend };
}

// An option that is quietly ignored would leave the user trusting a wrong answer.
function checkOptionsApply(format: MapFormat, { legend, wall, layers, wallLayers }: Settings): void {
  const refuse = (flag: string, mend: string): GridquestError =>
    new GridquestError('conflicting-options', `${flag} does not apply to a map in the format "${format}". ${mend}`);
  if (wall !== undefined && ['maze', 'movingai', 'tiled'].includes(format)) throw wallWithoutNumbers();
  if (legend.size > 0 && format === 'maze') throw refuse('--legend', 'Use --format symbols.');
  if (legend.size > 0 && format === 'tiled') throw refuse('--legend', 'Give tiles a "collides" or "cost" property.');
  if (format !== 'tiled' && (layers?.length || wallLayers?.length)) {
    throw refuse(layers?.length ? '--layer' : '--wall-layer', 'Only Tiled maps have layers, so leave it out.');
  }
}
