/** How the rows of a board are written. */
export interface Layout {
  readonly width: number;
  /** Whether separators stand between the squares. */
  readonly spaced: boolean;
}

/** The width that most rows have, or the greater of two that tie. With no rows it is 0. */
export function commonWidth(widths: readonly number[]): number {
  const votes = new Map<number, number>();
  let [best, most] = [0, 0];
  for (const width of widths) {
    const count = (votes.get(width) ?? 0) + 1;
    votes.set(width, count);
    if (count > most || (count === most && width > best)) [best, most] = [width, count];
  }
  return best;
}

/** The layout that most rows have, if there are any. */
export function commonLayout(layouts: readonly Layout[]): Layout | undefined {
  const usual = commonWidth(layouts.map(({ width }) => width));
  return layouts.findLast(({ width }) => width === usual);
}
