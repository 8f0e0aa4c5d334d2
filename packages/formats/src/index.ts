export { MAX_BYTES } from './limits.ts';
export type { GridMap, Limits, MapFormat, ReadOptions, RouteMap, Tile, TiledMap, TiledOptions } from './map.ts';
export { MAP_FORMATS } from './map.ts';
export { readPlainMaze } from './own-maze.ts';
export { type FileQuery, type QueryFile, readQueries } from './queries.ts';
export { readGrid, readMap } from './read-map.ts';
export { type MapResult, type MapSolver, mapSolver, type Query, type SolverOptions, solveMap } from './solve-map.ts';
export { readTiled } from './tiled/read-tiled.ts';
export { WRITE_FORMATS, type WriteFormat, writeMap } from './write-map.ts';
