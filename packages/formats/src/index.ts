export { type LdtkOptions, readLdtk } from './ldtk/read-ldtk.ts';
export type { Level, LevelObject } from './level/types.ts';
export {
  type MapResult,
  type MapSolver,
  mapSolver,
  type Query,
  type SolverOptions,
  solveMap,
} from './map/solve-map.ts';
export type {
  Advice,
  AdvisedOptions,
  GridMap,
  Limits,
  MapFormat,
  ReadOptions,
  RouteMap,
  Tile,
  TiledOptions,
} from './map/types.ts';
export { MAP_FORMATS } from './map/types.ts';
export { MAX_BYTES } from './options/limits.ts';
export type { FileQuery, QueryFile } from './queries/query-row.ts';
export { readQueries } from './queries/read-queries.ts';
export { ReadError } from './read/advice.ts';
export { readGrid, readMap } from './read/read-map.ts';
export { type MazeFile, readMaze } from './read/read-maze.ts';
export { readPlainMaze } from './text/own-maze.ts';
export { readTiled } from './tiled/read-tiled.ts';
export type { TiledMap } from './tiled/types.ts';
export { WRITE_FORMATS, type WriteFormat, writeMap } from './write/write-map.ts';
