import type { Scratch } from '../../memory/scratch.ts';
import type { Estimate } from '../../movement/estimate.ts';
import type { Guide } from '../../movement/guide.ts';
import { type Box, EVERYWHERE } from '../../movement/ruler.ts';

/** No step moves further than this on the plane, so the gaps run this far past the area that they cover. */
const OVERHANG = 2;
const LEAST_GROWTH = 12;

/** Room for the two fronts' tables of gaps. */
class GapTables {
  readonly byFront: Int32Array[] = [];
}

/**
 * What a front adds to a cell's cost to make its key: a share of the estimate ahead less the estimate behind. Two
 * fronts take a half each, so that a cell's two keys add up to the cost of a route through it.
 */
export class FrontEstimate {
  readonly ahead: Estimate;
  readonly behind: Estimate;
  readonly share: number;
  /** If there is a guide, it replaces both estimates. The backward front takes a negative share of it. */
  readonly guide: Guide | undefined;
  readonly guideShare: number;
  /** How far each column of the plane, and then each row, lies from the targets ahead and from those behind. */
  readonly gaps: Int32Array;
  readonly firstRow: number;
  /** The part of the plane that `gaps` is filled for. It grows with the search, so a short one fills little. */
  readonly covered: Box;
  private readonly width: number;
  private readonly height: number;

  /** @param number 0 for the forward front, and 1 for the backward one. */
  constructor(scratch: Scratch, number: number, ahead: Estimate, behind: Estimate, share: number, guide?: Guide) {
    const { cells } = scratch;
    this.ahead = ahead;
    this.behind = behind;
    this.share = share;
    this.guide = guide;
    this.guideShare = number === 0 ? share : -share;
    this.covered = guide ? { ...EVERYWHERE } : { left: 1, right: 0, top: 1, bottom: 0 };
    this.width = cells.width << cells.shiftsRows;
    this.height = cells.height << cells.shiftsColumns;
    this.firstRow = this.width + 2 * OVERHANG;
    const { byFront } = scratch.parts.get(GapTables);
    byFront[number] ??= new Int32Array(2 * (this.firstRow + this.height + 2 * OVERHANG));
    this.gaps = byFront[number];
  }

  at(cell: number): number {
    const { guide } = this;
    if (guide) return guide.differenceAt(cell) * this.guideShare;
    return (this.ahead.at(cell) - this.behind.at(cell)) * this.share;
  }

  /** Fills `gaps` as far as a place on the plane, and some way beyond. */
  cover(x: number, y: number): void {
    const { covered, ahead, behind, gaps, firstRow } = this;
    if (x >= covered.left && x <= covered.right && y >= covered.top && y <= covered.bottom) return;
    const isEmpty = covered.left > covered.right;
    const growth = Math.max(LEAST_GROWTH, covered.right - covered.left, covered.bottom - covered.top);
    covered.left = Math.max(0, Math.min(isEmpty ? x : covered.left, x - growth));
    covered.top = Math.max(0, Math.min(isEmpty ? y : covered.top, y - growth));
    covered.right = Math.min(this.width - 1, Math.max(covered.right, x + growth));
    covered.bottom = Math.min(this.height - 1, Math.max(covered.bottom, y + growth));
    for (let at = covered.left - OVERHANG; at <= covered.right + OVERHANG; at++) {
      gaps[2 * (at + OVERHANG)] = ahead.across(at);
      gaps[2 * (at + OVERHANG) + 1] = behind.across(at);
    }
    for (let at = covered.top - OVERHANG; at <= covered.bottom + OVERHANG; at++) {
      gaps[2 * (firstRow + at + OVERHANG)] = ahead.down(at);
      gaps[2 * (firstRow + at + OVERHANG) + 1] = behind.down(at);
    }
  }
}
