export { type ErrorCode, GridquestError } from './base/error.ts';
export type { Seed } from './base/random.ts';
export { runInSlices, type SliceOptions, type Task } from './base/task.ts';
export { WALL } from './grid/cost.ts';
export { Grid, type Step } from './grid/grid.ts';
export { MAX_CELLS } from './grid/limits.ts';
export type { Diagonals } from './grid/moves.ts';
export type { Point } from './grid/point.ts';
export type { GridShape, HexLayout, Wrap } from './grid/shape.ts';
export type { Field } from './path/areas/field.ts';
export type { Reach, ReachedCell } from './path/areas/reach.ts';
export { cuts } from './path/cuts/cuts.ts';
export type { Metric } from './path/movement/ruler.ts';
export { Pathfinder } from './path/pathfinder.ts';
export type {
  ExtraCost,
  FieldOptions,
  FindOptions,
  PathfinderOptions,
  PathResult,
  ReachOptions,
  SearchOptions,
} from './path/query.ts';
