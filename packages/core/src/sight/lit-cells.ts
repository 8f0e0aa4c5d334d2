import { GridquestError } from '../base/error.ts';
import type { Layout } from '../grid/layout.ts';
import { MAX_LISTED_CELLS } from '../grid/limits.ts';
import type { Point } from '../grid/point.ts';

/** A stretch of columns or of rows. On a wrapped side it may begin below 0 or run past the edge. */
export interface Span {
  readonly first: number;
  readonly length: number;
}

/** The cells of a view, as a list and as flags over the box that its radius covers. */
export class LitCells {
  readonly list: Point[] = [];
  readonly columns: Span;
  readonly rows: Span;
  private readonly layout: Layout;
  private readonly flags: Uint8Array;

  constructor(layout: Layout, eye: Point, radius: number) {
    this.layout = layout;
    this.columns = spanAround(eye.x, Math.floor(radius), layout.width, layout.wrapsX);
    this.rows = spanAround(eye.y, Math.floor(radius), layout.height, layout.wrapsY);
    this.flags = new Uint8Array(this.columns.length * this.rows.length);
  }

  /** Whether a cell of the grid is lit. */
  has(x: number, y: number): boolean {
    const at = this.flagAt(x, y);
    return at >= 0 && this.flags[at] === 1;
  }

  /** Lights a cell that is in range and not yet lit. */
  add(x: number, y: number): void {
    this.flags[this.flagAt(x, y)] = 1;
    if (this.list.push({ x, y }) <= MAX_LISTED_CELLS) return;
    throw new GridquestError(
      'too-large',
      `This view holds more than ${MAX_LISTED_CELLS} cells, which is too many to list. Use a smaller radius.`,
    );
  }

  private flagAt(x: number, y: number): number {
    const { layout, columns, rows } = this;
    const column = layout.wrapsX ? (x - columns.first + layout.width) % layout.width : x - columns.first;
    const row = layout.wrapsY ? (y - rows.first + layout.height) % layout.height : y - rows.first;
    return column < 0 || column >= columns.length || row < 0 || row >= rows.length ? -1 : row * columns.length + column;
  }
}

function spanAround(middle: number, reach: number, side: number, wraps: boolean): Span {
  if (wraps) return 2 * reach < side ? { first: middle - reach, length: 2 * reach + 1 } : { first: 0, length: side };
  const first = Math.max(0, middle - reach);
  return { first, length: Math.min(side - 1, middle + reach) - first + 1 };
}
