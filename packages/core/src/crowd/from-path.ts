// All that a crowd takes from the search, beyond a finder's public calls.
export { checkFinder } from '../path/check-finder.ts';
export { Goals } from '../path/ends/goals.ts';
export type { Slices } from '../path/jobs/meter.ts';
export { Estimate } from '../path/movement/estimate.ts';
export { Movement } from '../path/movement/movement.ts';
export { Ruler } from '../path/movement/ruler.ts';
export { StepList } from '../path/movement/step-list.ts';
export type { Pathfinder } from '../path/pathfinder.ts';
export type { AsyncOptions, PathResult, Points, RangeOptions, SearchOptions } from '../path/query.ts';
export { cellsOf } from '../path/question.ts';
export { Heap } from '../path/queues/heap.ts';
