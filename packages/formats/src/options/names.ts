// The options that each reader takes.
import { MAP_FORMATS, type MapFormat } from '../map/types.ts';
import { ANY, BOOLEAN, FUNCTION, type Kinds, LEVEL_OPTIONS, NAME } from './kinds.ts';

const LEVEL_FILE_OPTIONS: Kinds = { ...LEVEL_OPTIONS, loadFile: FUNCTION, maxBytes: ANY };

export const TILED_OPTIONS: Kinds = { ...LEVEL_FILE_OPTIONS, tileCost: FUNCTION, loadProject: FUNCTION };

export const LDTK_OPTIONS: Kinds = {
  ...LEVEL_FILE_OPTIONS,
  level: NAME,
  legend: ANY,
  wall: [Number.isFinite, 'a number'],
};

export const READ_OPTIONS: Kinds = {
  format: [(value) => MAP_FORMATS.includes(value as MapFormat), `one of ${MAP_FORMATS.join(', ')}`],
  skipLines: [(value) => Number.isInteger(value) && (value as number) >= 0, 'a whole number, 0 or more'],
  countGoal: BOOLEAN,
  hex: ANY,
  wrap: ANY,
  threshold: ANY,
  ...LDTK_OPTIONS,
  ...TILED_OPTIONS,
};
