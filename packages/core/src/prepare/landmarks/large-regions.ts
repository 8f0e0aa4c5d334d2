import type { Movement } from '../../path/movement/movement.ts';
import { CHUNK, inChunks } from '../numbers.ts';

/** A set of cells that steps join, whichever way the steps go. */
export interface Region {
  readonly cells: Int32Array;
  /** Its first and last cell in each row and in each column. */
  readonly rim: Int32Array;
}

/** A region counts as large if the largest is at most this many times its size. A plain search does for the rest. */
const MOST_TIMES_SMALLER = 32;
const MOST_REGIONS = 64;

/** The regions that are worth landmarks, largest first. */
export function* largeRegions(movement: Movement): Generator<number, Region[]> {
  const all = yield* allRegions(movement);
  all.sort((one, other) => other.length - one.length);
  const regions: Region[] = [];
  for (const cells of all.slice(0, MOST_REGIONS)) {
    if (cells.length * MOST_TIMES_SMALLER < all[0]!.length) break;
    regions.push({ cells, rim: yield* rimOf(movement, cells) });
  }
  return regions;
}

function* allRegions(movement: Movement): Generator<number, Int32Array[]> {
  const { bytes } = movement.cells;
  const isSeen = new Uint8Array(bytes.length);
  const queue = new Int32Array(bytes.length);
  const regions: Int32Array[] = [];
  let end = 0;
  let largest = 0;
  const see = (cell: number): void => {
    if (isSeen[cell] === 0) queue[end++] = cell;
    isSeen[cell] = 1;
  };
  const seeAround = (cell: number, isBackward: boolean): void => {
    const { count, cells } = movement.stepsAt(cell, bytes, isBackward);
    for (let step = 0; step < count; step++) see(cells[step]!);
  };
  for (let seed = 0; seed < bytes.length; seed++) {
    if (seed % CHUNK === 0) yield CHUNK;
    if (bytes[seed] === 0 || isSeen[seed] !== 0) continue;
    const first = end;
    see(seed);
    for (let at = first; at < end; at++) {
      if (at % CHUNK === 0) yield CHUNK;
      seeAround(queue[at]!, false);
      if (!movement.isSymmetric) seeAround(queue[at]!, true);
    }
    largest = Math.max(largest, end - first);
    if (end - first > 1 && (end - first) * MOST_TIMES_SMALLER >= largest) regions.push(queue.subarray(first, end));
  }
  return regions;
}

function* rimOf({ cells: { stride, height } }: Movement, cells: Int32Array): Generator<number, Int32Array> {
  // The rows, then the columns. 0 is a cell of the border, and stands for none.
  const rows = height + 2;
  const firsts = new Int32Array(rows + stride);
  const lasts = new Int32Array(rows + stride);
  const widen = (line: number, cell: number): void => {
    firsts[line] = Math.min(firsts[line] || cell, cell);
    lasts[line] = Math.max(lasts[line]!, cell);
  };
  yield* inChunks(cells.length, (from, to) => {
    for (const cell of cells.subarray(from, to)) {
      widen(Math.floor(cell / stride), cell);
      widen(rows + (cell % stride), cell);
    }
  });
  return Int32Array.from([...firsts, ...lasts].filter((cell) => cell !== 0));
}
