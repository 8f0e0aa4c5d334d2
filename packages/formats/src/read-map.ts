import { GridquestError } from '@gridquest/core';
import { detectText, markupOf, unwrapped } from './detect.ts';
import { type DefaultEnds, moveEnds, type Reading, requireEnds } from './ends.ts';
import { readBinaryImage, readTextImage } from './image/detect.ts';
import { isObject, parseJson } from './json.ts';
import { readJsonRows } from './json-rows.ts';
import { isLdtk } from './ldtk/project.ts';
import { ldtkReading } from './ldtk/read-ldtk.ts';
import { parseLegend } from './legend.ts';
import { textOf } from './limits.ts';
import { type GridMap, MAP_FORMATS, type MapFormat, type ReadOptions, type RouteMap } from './map.ts';
import { quote } from './messages.ts';
import { readMovingAi } from './moving-ai.ts';
import { checkOptionNames, READ_OPTIONS } from './options.ts';
import { isPlainMaze, readOwnMaze } from './own-maze.ts';
import { esriStart, readEsri } from './raster/esri.ts';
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
  return requireEnds(map, defaults, options);
}

/** Reads a map in any format, with only the ends that the file or the options give. Use it to ask your own queries. */
export function readGrid(input: string | Uint8Array, options: ReadOptions = {}): GridMap {
  return read(input, options, false).map;
}

interface Opened {
  readonly map: GridMap;
  readonly defaults?: DefaultEnds | undefined;
}

const TABLE_READERS: Partial<Record<MapFormat, typeof readSeparated>> = {
  csv: readSeparated,
  digits: readDigits,
  pacman: readPacman,
  spaces: readSpaces,
  symbols: readSymbols,
};

function read(input: string | Uint8Array, options: ReadOptions, needsEnds: boolean): Opened {
  const settings = checkOptions(options);
  const opened = (reading: Reading): Opened => {
    checkOptionsApply(reading.format, settings);
    return { map: moveEnds(reading, settings), defaults: reading.defaults };
  };
  const image = readBinaryImage(input, settings);
  if (image) return opened(image);
  const text = textOf(input, settings);
  if (text.trim() === '') throw emptyFile();
  const isMaze = settings.format ? settings.format === 'maze' : settings.legend.size === 0 && isPlainMaze(text);
  const reading = isMaze ? undefined : readOtherFormat(text, settings);
  if (reading) return opened(reading);
  checkOptionsApply('maze', settings);
  try {
    return { map: readOwnMaze(text, settings) };
  } catch (error) {
    // What is no maze for want of an end may still be a grid.
    const code = error instanceof GridquestError && error.code;
    const isExcused = code === 'no-end' ? settings.to || !needsEnds : code === 'no-start' && !needsEnds;
    if (!isExcused) throw error;
    const body = findBody(splitLines(text), commonSymbols(settings.legend));
    return { map: moveEnds(readSymbols(body, { ...settings, format: 'symbols' }), settings) };
  }
}

/** Gives `undefined` where the text turns out to be Gridquest's own maze text. */
function readOtherFormat(text: string, settings: Settings): Reading | undefined {
  const bare = unwrapped(text);
  const markup = settings.format ? undefined : markupOf(bare);
  if (settings.format === 'tiled' || markup === 'xml') return tiledReading(parseTiledText(bare, settings), settings);
  if (settings.format === 'json' || settings.format === 'ldtk' || markup === 'json') {
    const json = parseJson(bare, settings);
    if (settings.format === 'ldtk' || isLdtk(json)) return ldtkReading(isObject(json) ? json : {}, settings);
    const isTiled = isObject(json) && ['layers', 'tiledversion', 'tilecount'].some((key) => key in json);
    return isTiled ? tiledReading(json, settings) : readJsonRows(json, settings);
  }

  if (settings.format ? settings.format === 'esri' : esriStart(bare) !== undefined) return readEsri(bare, settings);
  const image = readTextImage(bare, settings);
  if (image) return image;

  const lines = joinQuotedLines(splitLines(text));
  const body = findBody(lines, commonSymbols(settings.legend));
  if (body.rows.length === 0) throw emptyFile();
  if (/^\s*version \d/.test(lines[0]!.text) && /\.map\b/.test(lines[1]?.text ?? '')) {
    const cause = 'This is a Moving AI scenario, which lists queries.';
    throw new GridquestError('unsupported-format', `${cause} Give its .map file as the map.`);
  }
  const format = settings.format ?? detectText(lines, body, settings.legend);
  if (format === 'movingai') return readMovingAi(lines, settings);
  return format === 'lines' ? readLineDrawn(lines, settings) : TABLE_READERS[format]?.(body, settings);
}

function checkOptions(options: ReadOptions): Settings {
  checkOptionNames(options, READ_OPTIONS);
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

/** The options that only some formats take: each one's flag, and those formats. */
const FORMAT_OPTIONS = [
  ['layers', '--layer', ['tiled', 'ldtk']],
  ['wallLayers', '--wall-layer', ['tiled', 'ldtk']],
  ['wallTiles', '--wall-tiles', ['tiled', 'ldtk']],
  ['empty', '--empty', ['tiled', 'ldtk']],
  ['level', '--level', ['ldtk']],
  ['threshold', '--threshold', ['png', 'pgm']],
] as const;

function checkOptionsApply(format: MapFormat, settings: Settings): void {
  const { legend, wall, tileCost } = settings;
  const refuse = (flag: string, mend: string): GridquestError =>
    new GridquestError('conflicting-options', `${flag} does not apply to a map in the format "${format}". ${mend}`);
  if (wall !== undefined && ['maze', 'movingai', 'tiled'].includes(format)) throw wallWithoutNumbers();
  if (legend.size > 0 && format === 'maze') throw refuse('--legend', 'Use --format symbols.');
  if (legend.size > 0 && format === 'tiled') throw refuse('--legend', 'Give tiles a "collides" or "cost" property.');
  if (format !== 'tiled' && tileCost) throw refuse('tileCost', 'Give costs with a legend.');
  for (const [name, flag, formats] of FORMAT_OPTIONS) {
    const value = settings[name];
    const isGiven = Array.isArray(value) ? value.length > 0 : value !== undefined;
    if (!isGiven || formats.some((other) => other === format)) continue;
    throw refuse(flag, `It is for ${formats.join(' and ')}, so leave it out.`);
  }
}
