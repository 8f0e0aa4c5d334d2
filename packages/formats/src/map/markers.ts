import { Grid, type Point } from '@gridquest/core';
import type { Meaning } from '../options/legend.ts';
import { tooLarge } from '../options/limits.ts';
import type { Reading } from './ends.ts';

export type MarkedGrid = Pick<Reading, 'grid' | 'starts' | 'ends' | 'freeStart' | 'freeGoal'>;

const MAX_MARKERS = 100_000;

/** The cells that a file marks as its starts and ends. */
export class Markers {
  readonly start: Point[] = [];
  readonly end: Point[] = [];
  readonly ranks: Record<'start' | 'end', number> = { start: Infinity, end: Infinity };

  /** Where a file marks a role in several ways, only those of the lowest rank count. */
  add(role: 'start' | 'end', cell: Point, rank = 0): void {
    if (rank > this.ranks[role]) return;
    if (rank < this.ranks[role]) this[role].length = 0;
    this.ranks[role] = rank;
    if (this[role].push(cell) <= MAX_MARKERS) return;
    throw tooLarge(`The map is past the limit of ${MAX_MARKERS} ${role}s.`, 'Mark fewer.');
  }
}

/** A grid, and the markers on it. A marker's cell costs 1. Cells are asked for row by row. */
export function markedGrid(width: number, height: number, meaningAt: (x: number, y: number) => Meaning): MarkedGrid {
  const markers = new Markers();
  const grid = Grid.from(width, height, (x, y) => {
    const meaning = meaningAt(x, y);
    if (typeof meaning === 'number') return meaning;
    markers.add(meaning, { x, y });
    return 1;
  });
  const { start: starts, end: ends } = markers;
  return { grid, starts, ends, freeStart: starts.length > 0, freeGoal: ends.length > 0 };
}
