import type { Point } from '@gridquest/core';
import { tooLarge } from '../options/limits.ts';

const MAX_MARKERS = 100_000;

/** The cells that a file marks as its starts and ends. */
export class Markers {
  readonly start: Point[] = [];
  readonly end: Point[] = [];
  readonly #ranks = { start: Infinity, end: Infinity };

  /** Where a file marks a role in several ways, only those of the lowest rank count. */
  add(role: 'start' | 'end', cell: Point, rank = 0): void {
    if (rank > this.#ranks[role]) return;
    if (rank < this.#ranks[role]) this[role].length = 0;
    this.#ranks[role] = rank;
    if (this[role].push(cell) <= MAX_MARKERS) return;
    throw tooLarge(`The map is past the limit of ${MAX_MARKERS} ${role}s.`, 'Mark fewer.');
  }

  rankOf(role: 'start' | 'end'): number {
    return this.#ranks[role];
  }
}
