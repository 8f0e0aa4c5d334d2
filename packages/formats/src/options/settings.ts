import { GridquestError } from '@gridquest/core';
import { MAP_FORMATS, type MapFormat, type ReadOptions } from '../map/types.ts';
import { quote } from '../read/messages.ts';
import { type Legend, parseLegend } from './legend.ts';
import { checkOptionNames, READ_OPTIONS } from './names.ts';

/** The caller's options, checked and with the legend read. */
export interface Settings extends Omit<ReadOptions, 'legend'> {
  readonly legend: Legend;
  /** Whether the caller wants a route's ends, and not only the grid. */
  readonly needsEnds: boolean;
}

export function settingsOf(options: ReadOptions, needsEnds: boolean): Settings {
  checkOptionNames(options, READ_OPTIONS);
  const refuse = (message: string): GridquestError => new GridquestError('invalid-argument', message);
  const { format, wall, skipLines = 0, countGoal = false } = options;
  if (format !== undefined && !MAP_FORMATS.includes(format)) {
    throw refuse(`There is no format ${quote(format)}. Choose from ${MAP_FORMATS.join(', ')}.`);
  }
  if (wall !== undefined && !Number.isFinite(wall)) {
    throw refuse(`The wall must be a number, not ${quote(wall)}. For a symbol, use --legend.`);
  }
  if (!Number.isInteger(skipLines) || skipLines < 0) {
    throw refuse(`skipLines must be a whole number, 0 or more, not ${quote(skipLines)}.`);
  }
  if (typeof countGoal !== 'boolean') throw refuse(`countGoal must be true or false, not ${quote(countGoal)}.`);
  const legend = parseLegend(options.legend);
  if (wall !== undefined && (legend.get(String(wall)) ?? Infinity) !== Infinity) {
    throw new GridquestError('conflicting-options', `--wall and --legend give ${wall} different meanings. Keep one.`);
  }
  return { ...options, legend, needsEnds };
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

/** Throws if an option was given that this format has no use for. */
export function checkOptionsApply(format: MapFormat, settings: Settings): void {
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
    if (!isGiven || (formats as readonly string[]).includes(format)) continue;
    throw refuse(flag, `It is for ${formats.join(' and ')}, so leave it out.`);
  }
}

export function wallWithoutNumbers(): GridquestError {
  const mend = 'Leave it out, or use --legend for symbols and --wall-layer for a Tiled map.';
  return new GridquestError('conflicting-options', `--wall is for a grid of numbers, and this map is not one. ${mend}`);
}
