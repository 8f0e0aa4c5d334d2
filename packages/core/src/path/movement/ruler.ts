import type { Layout } from '../../grid/layout.ts';

export const METRICS = ['manhattan', 'chebyshev', 'euclidean'] as const;

/** How `within` and `closest` measure on squares. On hexes, distance always counts steps. */
export type Metric = (typeof METRICS)[number];

/** A rectangle on the layout's plane, edges included. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Stands for the length of a side that does not wrap: no way round it is ever the shorter. */
const ENDLESS = 1 << 29;

export const EVERYWHERE: Readonly<Box> = { left: 0, right: ENDLESS, top: 0, bottom: ENDLESS };

/** Measures distances on a layout's plane, the short way round where it wraps. */
export class Ruler {
  readonly layout: Layout;
  /** How far it is right round each side. */
  readonly periodX: number;
  readonly periodY: number;
  private readonly metric: Metric;

  constructor(layout: Layout, metric: Metric = 'manhattan') {
    this.layout = layout;
    this.metric = metric;
    this.periodX = layout.wrapsX ? layout.width << layout.shiftsRows : ENDLESS;
    this.periodY = layout.wrapsY ? layout.height << layout.shiftsColumns : ENDLESS;
  }

  /** The distance between two places that are `across` and `down` apart. It never falls as either grows. */
  measure(across: number, down: number): number {
    const { layout, metric } = this;
    if (layout.hex) return Math.max(layout.shiftsRows ? down : across, (across + down) / 2);
    if (metric === 'manhattan') return across + down;
    return metric === 'chebyshev' ? Math.max(across, down) : Math.sqrt(across * across + down * down);
  }

  toBox(x: number, y: number, { left, right, top, bottom }: Box): number {
    return this.measure(gap(x, left, right, this.periodX), gap(y, top, bottom, this.periodY));
  }
}

/** How many columns and rows apart two cells are, which is a rough length for a trip. */
export function stepsBetween(layout: Layout, one: number, other: number): number {
  const [from, to] = [layout.pointAt(one), layout.pointAt(other)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** The smallest box round some cells. */
export function boxAround(layout: Layout, cells: readonly number[]): Box {
  const box = { left: ENDLESS, right: 0, top: ENDLESS, bottom: 0 };
  for (const cell of cells) {
    const { x, y } = layout.pointAt(cell);
    box.left = Math.min(box.left, layout.planeX(x, y));
    box.right = Math.max(box.right, layout.planeX(x, y));
    box.top = Math.min(box.top, layout.planeY(x, y));
    box.bottom = Math.max(box.bottom, layout.planeY(x, y));
  }
  return box;
}

/** How far `at` lies outside the range from `low` to `high`, the short way round. It has no branch to mispredict. */
export function gap(at: number, low: number, high: number, period: number): number {
  const direct = ((low - at) & ((at - low) >> 31)) | ((at - high) & ((high - at) >> 31));
  const saved = period - (high - low) - 2 * direct;
  const shortest = direct + (saved & (saved >> 31));
  return shortest & ~(shortest >> 31);
}
