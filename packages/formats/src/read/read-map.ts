import { readBinaryImage, readTextImage } from '../image/detect.ts';
import { isObject } from '../json/object.ts';
import { parseJson } from '../json/parse.ts';
import { readJsonRows } from '../json/rows.ts';
import { isLdtk, LEVEL_CONTENT } from '../ldtk/project.ts';
import { ldtkReading } from '../ldtk/read-ldtk.ts';
import { documentOf } from '../level/files.ts';
import { type DefaultEnds, moveEnds, openCorners, type Reading, requireEnds } from '../map/ends.ts';
import { withShape } from '../map/shape.ts';
import type { GridMap, ReadOptions, RouteMap } from '../map/types.ts';
import { checkOptions } from '../options/kinds.ts';
import { READ_OPTIONS } from '../options/names.ts';
import { checkOptionsApply, type Settings, settingsOf } from '../options/settings.ts';
import { esriStart, readEsri } from '../raster/esri.ts';
import { textOf } from '../text/decode.ts';
import { emptyFile, withoutFirstLines } from '../text/lines.ts';
import { freeGoalNote, isPlainMaze, marksEnd } from '../text/own-maze.ts';
import { readText } from '../text/read-text.ts';
import { TILED } from '../tiled/read-tiled.ts';
import { tiledReading } from '../tiled/reading.ts';
import { inCallersWords } from './advice.ts';
import { markupOf, unwrapped } from './detect.ts';
import { nameOtherFormat } from './other-formats.ts';

/**
 * Reads a map in any format, ready to solve. Ends that the file does not mark come from the options or the format's
 * defaults. Throws a GridquestError for bad or ambiguous input, and where an end is missing or on a wall.
 * @example solveMap(readMap('1,5\n2,1')).cost // 3
 */
export function readMap(input: string | Uint8Array, options: ReadOptions = {}): RouteMap {
  checkOptions(options, READ_OPTIONS);
  return inCallersWords(options, () => {
    const { map, defaults } = read(input, options, true);
    return requireEnds(map, defaults, options);
  });
}

/** Reads a map in any format, with only the ends that the file or the options give. Use it to ask your own queries. */
export function readGrid(input: string | Uint8Array, options: ReadOptions = {}): GridMap {
  checkOptions(options, READ_OPTIONS);
  return inCallersWords(options, () => read(input, options, false).map);
}

interface Opened {
  readonly map: GridMap;
  readonly defaults?: DefaultEnds | undefined;
}

function read(input: string | Uint8Array, options: ReadOptions, needsEnds: boolean): Opened {
  const settings = settingsOf(options, needsEnds);
  try {
    const image = readBinaryImage(input, settings);
    const { map, defaults } = image ? settle(image, settings) : openText(textOf(input, settings), settings);
    return { map: withShape(map, settings), defaults };
  } catch (error) {
    throw nameOtherFormat(input, error) ?? error;
  }
}

function openText(whole: string, settings: Settings): Opened {
  if (!/\S/.test(whole)) throw emptyFile();
  const { format, legend, skipLines, to } = settings;
  const text = skipLines ? withoutFirstLines(whole, skipLines) : whole;
  const reading =
    !format && legend.size === 0 && isPlainMaze(text)
      ? readText(text, { ...settings, format: 'maze' })
      : (readSelfNamed(unwrapped(text), settings) ?? readText(text, settings));
  if ('starts' in reading) return settle(reading, settings);
  checkOptionsApply('maze', settings);
  return { map: withGoalRule(reading, { isMarked: !to || marksEnd(text, reading.start), isAtMarker: !to }, settings) };
}

/** Reads the formats that tell what they are by how they start, or gives `undefined`. */
function readSelfNamed(text: string, settings: Settings): Reading | undefined {
  const { format } = settings;
  const markup = format ? undefined : markupOf(text);
  if (format === 'tiled' || markup === 'xml') return tiledReading(documentOf(text, TILED, settings), settings, TILED);
  if (format === 'json' || format === 'ldtk' || markup === 'json') {
    const json = parseJson(text, settings, LEVEL_CONTENT);
    if (format === 'ldtk' || isLdtk(json)) return ldtkReading(isObject(json) ? json : {}, settings);
    const isTiled = isObject(json) && ['layers', 'tiledversion', 'tilecount'].some((key) => key in json);
    return isTiled ? tiledReading(json, settings, TILED) : readJsonRows(json, settings);
  }
  if (format ? format === 'esri' : esriStart(text) !== undefined) return readEsri(text, settings);
  return readTextImage(text, settings);
}

/** Applies the caller's options to what a reader found. */
function settle(reading: Reading, settings: Settings): Opened {
  checkOptionsApply(reading.format, settings);
  const { from, to } = settings;
  // Among numbers, a start moved off its marker stands on a cell that does have a cost.
  const isOnMarker = reading.starts.some(({ x, y }) => !from || (x === from.x && y === from.y));
  const moved = moveEnds({ ...reading, freeStart: reading.freeStart && (isOnMarker || !reading.defaults) }, settings);
  const isAtMarker = reading.ends.some(({ x, y }) => !to || (x === to.x && y === to.y));
  const map = withGoalRule(moved, { isMarked: reading.ends.length > 0, isAtMarker }, settings);
  const isLevel = reading.format === 'tiled' || reading.format === 'ldtk';
  return { map, defaults: isLevel ? openCorners(reading.grid) : reading.defaults };
}

/** Whether the file marks an end, and whether the route runs to that one. */
interface Goal {
  readonly isMarked: boolean;
  readonly isAtMarker: boolean;
}

/** Charges for the end where the caller asks, and says so where it is free though the file marks none. */
function withGoalRule(map: GridMap, { isMarked, isAtMarker }: Goal, settings: Settings): GridMap {
  const { countGoal, needsEnds } = settings;
  const noting = (note: string): GridMap => ({ ...map, notes: [...map.notes, note] });
  if (!map.freeGoal) return map;
  if (!countGoal) return needsEnds && !isMarked ? noting(freeGoalNote(settings)) : map;
  if (needsEnds && isAtMarker) return noting('The end is a marker that costs 0, so counting it adds nothing.');
  return { ...map, freeGoal: false };
}
