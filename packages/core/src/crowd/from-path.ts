// All that a crowd takes from the search, beyond a finder's public calls.
export { checkFinder } from '../path/check-finder.ts';
export { Goals } from '../path/ends/goals.ts';
export { Estimate } from '../path/movement/estimate.ts';
export type { Movement } from '../path/movement/movement.ts';
export { Ruler } from '../path/movement/ruler.ts';
export { StepList } from '../path/movement/step-list.ts';
export type { Pathfinder } from '../path/pathfinder.ts';
export type { PathResult, Points, RangeOptions, SearchOptions } from '../path/query.ts';
export { cellsOf } from '../path/question.ts';
export { Heap } from '../path/queues/heap.ts';
