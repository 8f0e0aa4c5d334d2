import { GridquestError, WALL } from '@gridquest/core';
import type { MapFormat, ReadOptions } from '../map/types.ts';
import { needless } from '../read/advice.ts';
import { isGiven } from './kinds.ts';
import { type Legend, parseLegend } from './legend.ts';

/** The caller's options, with the legend read. */
export interface Settings extends Omit<ReadOptions, 'legend'> {
  readonly legend: Legend;
  /** Whether the caller wants a route's ends, and not only the grid. */
  readonly needsEnds: boolean;
}

export function settingsOf(options: ReadOptions, needsEnds: boolean): Settings {
  const { wall } = options;
  const legend = parseLegend(options.legend);
  if (wall !== undefined && (legend.get(String(wall)) ?? WALL) !== WALL) {
    throw new GridquestError('conflicting-options', `${wall} is the wall, but not in the legend. Keep one of the two.`);
  }
  return { ...options, legend, needsEnds };
}

const LEVELS = ['tiled', 'ldtk'];

/** The options that only some formats take. */
const FORMATS_TAKING: Partial<Record<keyof ReadOptions, readonly string[]>> = {
  layers: LEVELS,
  wallLayers: LEVELS,
  wallTiles: LEVELS,
  costProperty: LEVELS,
  allOpen: LEVELS,
  ignore: [...LEVELS, 'json', 'esri'],
  empty: [...LEVELS, 'png', 'pgm'],
  tileCost: ['tiled'],
  level: ['ldtk'],
  threshold: ['png', 'pgm'],
};

/** Throws if an option was given that this format has no use for. */
export function checkOptionsApply(format: MapFormat, settings: Settings): void {
  if (settings.wall !== undefined && ['maze', 'movingai', 'tiled'].includes(format)) throw wallWithoutNumbers();
  if (settings.legend.size > 0 && (format === 'maze' || format === 'tiled')) {
    throw needless('legend', `A map in the format "${format}" takes no legend.`);
  }
  for (const [name, formats] of Object.entries(FORMATS_TAKING) as [keyof ReadOptions, string[]][]) {
    if (!isGiven(settings[name]) || formats.includes(format)) continue;
    throw needless(name, `This map's format is ${format}, and an option was given that is for ${formats.join(', ')}.`);
  }
}

export function wallWithoutNumbers(): GridquestError {
  return needless('wall', 'A number was named as the wall, and this map is no grid of numbers.');
}
