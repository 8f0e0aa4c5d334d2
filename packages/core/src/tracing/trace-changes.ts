// Records a search as a log of changes to its squares, from which any step can be shown without playing it again.
import { taskOf } from '../base/task.ts';
import { isInside, type Point } from '../grid/point.ts';
import { type Maze, squareAt } from '../maze/maze.ts';
import { cellOf, type Observer, pointOf, type SquareState } from '../maze/terrain.ts';
import { checkStepRecorded, type Trace, type TraceResult } from './trace-frame.ts';

// The log is one flat list of changes, each with these fields. Changes are known by where they start in it.
const CELL = 0;
const STATE = 1;
const COST = 2;
/** The change to the same cell before this one. */
const EARLIER = 3;
/** The change, to a neighbour, that this one follows from. */
const PARENT = 4;
const FIELDS = 5;

const STATES: readonly SquareState[] = ['frontier', 'explored', 'measured'];

/** How many numbers are kept for each step. */
const STEP_FIELDS = 4;

/** Sets up a search that reports to `observe`, and gives it. Setting up may itself pause. */
type SearchStarter = (observe: Observer) => Generator<number, Iterator<number>>;

/** A recursive search works on every square that it reports. The others only queue some of them. */
export function traceChanges(maze: Maze, startSearch: SearchStarter, isRecursive: boolean): Trace {
  // Position 0 is left empty, to stand for no change.
  let log = new Int32Array(FIELDS * 1024);
  let end = FIELDS;
  const latest = new Int32Array(maze.width * maze.height);
  // For each step in turn: the log's end, the change that it is about, and the two counts.
  const steps = [end, 0, 0, 0];
  let current = 0;
  let explored = 0;
  let frontier = 0;

  const observe: Observer = (cell, state, cost, from) => {
    if (end === log.length) {
      const longer = new Int32Array(end * 2);
      longer.set(log);
      log = longer;
    }
    const earlier = latest[cell]!;
    const was = earlier ? STATES[log[earlier + STATE]!] : undefined;
    log[end + CELL] = cell;
    log[end + STATE] = STATES.indexOf(state);
    log[end + COST] = cost;
    log[end + EARLIER] = earlier;
    log[end + PARENT] = state === 'explored' ? log[earlier + PARENT]! : from < 0 ? 0 : latest[from]!;
    frontier += Number(state === 'frontier') - Number(was === 'frontier');
    if (isRecursive ? !was : state === 'explored') explored++;
    if (isRecursive || state === 'explored') current = end;
    latest[cell] = end;
    end += FIELDS;
  };

  const routeTo = (last: number): Point[] => {
    const route = [];
    for (let change = last; change; change = log[change + PARENT]!) route.push(pointOf(maze, log[change + CELL]!));
    return route.reverse();
  };

  function* record(): Generator<number, TraceResult> {
    const search = yield* startSearch(observe);
    while (!search.next().done) {
      if (end > steps.at(-STEP_FIELDS)!) steps.push(end, current, explored, frontier);
      yield 1;
    }
    const path = routeTo(current);
    if (squareAt(maze, path.at(-1)!) !== 'E' || cellOf(maze, path[0]!) !== cellOf(maze, maze.start)) {
      return { status: 'unreachable', explored };
    }
    return { status: 'found', cost: log[current + COST]!, path, explored };
  }

  return {
    ...taskOf(record()),
    get length() {
      return steps.length / STEP_FIELDS - 1;
    },
    frame(step) {
      checkStepRecorded(step, steps.length / STEP_FIELDS - 1);
      const [logEnd, focus, exploredThen, frontierThen] = steps.slice(step * STEP_FIELDS, (step + 1) * STEP_FIELDS);
      const fieldAt = (point: Point, field: number): number | undefined => {
        let change = isInside(maze, point) ? latest[cellOf(maze, point)]! : 0;
        while (change >= logEnd!) change = log[change + EARLIER]!;
        return change ? log[change + field] : undefined;
      };
      return {
        current: focus ? pointOf(maze, log[focus + CELL]!) : undefined,
        explored: exploredThen!,
        frontier: frontierThen!,
        stateAt: (point) => STATES[fieldAt(point, STATE) ?? STATES.length],
        costAt: (point) => fieldAt(point, COST),
        route: () => routeTo(focus!),
      };
    },
  };
}
