import { type Grid, type Point, WALL } from '@gridquest/core';
import { tooLarge } from '../options/limits.ts';
import { rowAndColumn } from '../read/messages.ts';
import { corners, type DefaultEnds } from './ends.ts';

const MAX_MARKERS = 100_000;

/** The cells that a file marks as its starts and ends. */
export class Markers {
  readonly start: Point[] = [];
  readonly end: Point[] = [];

  add(role: 'start' | 'end', cell: Point): void {
    if (this[role].push(cell) <= MAX_MARKERS) return;
    throw tooLarge(`The map is past the limit of ${MAX_MARKERS} ${role}s.`, 'Mark fewer.');
  }
}

/** The marker that a name or a class stands for, in any case. */
export function markerNamed(name: string): 'start' | 'end' | undefined {
  const word = name.trim().toLowerCase();
  return word === 'start' || word === 'end' ? word : undefined;
}

/** The first and last open cells, row by row, for a format whose maps mostly have walls in their corners. */
export function openCorners(grid: Grid): DefaultEnds {
  const { width, height } = grid;
  const cellAt = (at: number): Point => ({ x: at % width, y: Math.floor(at / width) });
  const lastCell = width * height - 1;
  let [first, last] = [0, lastCell];
  while (first <= lastCell && grid.getCost(cellAt(first)) === WALL) first++;
  const plain = corners(grid);
  if (first > lastCell) return plain;
  while (grid.getCost(cellAt(last)) === WALL) last--;
  return {
    start: cellAt(first),
    startName: first === 0 ? plain.startName : `the first open cell (${rowAndColumn(cellAt(first))})`,
    ends: [cellAt(last)],
    endName: last === lastCell ? plain.endName : `the last open cell (${rowAndColumn(cellAt(last))})`,
  };
}
