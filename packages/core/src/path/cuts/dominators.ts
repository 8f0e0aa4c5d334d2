// Finds the cells that every route from some start to the goals must pass: its dominators, in a graph's terms.
//
// A depth-first search runs backwards from the goals, and numbers the cells as it meets them. Its tree gives each cell
// one route. A cell's `bypass` is the lowest number that it can get to by way of higher-numbered cells alone, which
// Lengauer and Tarjan (1979) call its semidominator. A cell on a start's route can be avoided exactly when some cell
// before it on that route has a bypass that lands beyond it.
import type { Movement } from '../movement/movement.ts';
import { StepList } from '../movement/step-list.ts';

/** The number of a root that lies one step beyond every goal. Cells that were never met have 0. */
const ROOT = 1;

interface Tree {
  readonly numberOf: Int32Array;
  /** These two are indexed by number. */
  readonly cellOf: Int32Array;
  readonly parent: Int32Array;
  readonly lastNumber: number;
}

/** `movement` is a simplest one, in which no diagonal depends on the cells that it passes between. */
export function cellsOnEveryRoute(movement: Movement, starts: readonly number[], goals: readonly number[]): number[] {
  const { numberOf, cellOf, parent, lastNumber } = growTree(movement, goals);
  const bypass = new Int32Array(lastNumber + 1).fill(lastNumber);
  // How far the worst-placed start behind a cell can jump ahead before it gets there. 0 where there is no such start.
  const escapeOf = new Int32Array(lastNumber + 1);
  for (const goal of goals) bypass[numberOf[goal]!] = ROOT;
  for (const start of starts) escapeOf[numberOf[start]!] = numberOf[start]!;

  const list = new StepList();
  const found: number[] = [];
  for (let number = lastNumber; number > ROOT; number--) {
    const cell = cellOf[number]!;
    const { count, cells } = neighboursOf(movement, cell, false, list);
    let lowest = bypass[number]!;
    for (let step = 0; step < count; step++) {
      const next = numberOf[cells[step]!]!;
      if (next !== 0) lowest = Math.min(lowest, next < number ? next : lowestBypass(parent, bypass, next, number));
    }
    bypass[number] = lowest;
    if (escapeOf[number] === number) found.push(cell);
    const up = parent[number]!;
    escapeOf[up] = Math.max(escapeOf[up]!, Math.min(escapeOf[number]!, lowest));
  }
  return found;
}

/**
 * The lowest bypass among a cell and its ancestors that are numbered above `floor`. Each cell on the way then points
 * to its grandparent and answers for the one skipped, which keeps later climbs short.
 */
function lowestBypass(parent: Int32Array, bypass: Int32Array, first: number, floor: number): number {
  let lowest = floor;
  for (let number = first; number > floor; number = parent[number]!) {
    const up = parent[number]!;
    if (up > floor) {
      bypass[number] = Math.min(bypass[number]!, bypass[up]!);
      parent[number] = parent[up]!;
    }
    lowest = Math.min(lowest, bypass[number]!);
  }
  return lowest;
}

/** The cells one step away. Among ordinary squares it spares working out what each step costs, which is most of the work. */
function neighboursOf(movement: Movement, cell: number, isBackward: boolean, list: StepList): StepList {
  const { bytes, offsets, irregular, hex } = movement.cells;
  if (hex !== undefined || (irregular !== undefined && irregular[cell] !== 0)) {
    return movement.stepsAt(cell, bytes, isBackward, list);
  }
  const { cells } = list;
  let count = 0;
  for (let direction = 0; direction < movement.directionCount; direction++) {
    const other = cell + offsets[direction]!;
    if (bytes[other] !== 0) cells[count++] = other;
  }
  list.count = count;
  return list;
}

function growTree(movement: Movement, goals: readonly number[]): Tree {
  const { bytes, openCount } = movement.cells;
  const numberOf = new Int32Array(bytes.length);
  const cellOf = new Int32Array(openCount + ROOT + 1);
  const parent = new Int32Array(cellOf.length);
  // A waiting cell holds minus the number of the last cell to find it, which is its parent in a depth-first search.
  let waiting = Int32Array.from(goals).filter((goal) => bytes[goal] !== 0);
  for (const goal of waiting) numberOf[goal] = -ROOT;
  const list = new StepList();
  let lastNumber = ROOT;
  for (let top = waiting.length; top > 0; ) {
    const cell = waiting[--top]!;
    if (numberOf[cell]! > 0) continue;
    parent[++lastNumber] = -numberOf[cell]!;
    numberOf[cell] = lastNumber;
    cellOf[lastNumber] = cell;
    const { count, cells } = neighboursOf(movement, cell, true, list);
    if (top + count > waiting.length) {
      const full = waiting;
      waiting = new Int32Array(4 * (top + count));
      waiting.set(full);
    }
    // The first steps listed run along a row. Pushing them last makes the search follow the order of memory.
    for (let step = count - 1; step >= 0; step--) {
      const before = cells[step]!;
      if (numberOf[before]! > 0) continue;
      numberOf[before] = -lastNumber;
      waiting[top++] = before;
    }
  }
  return { numberOf, cellOf, parent, lastNumber };
}
