/** How the rows of a board are written. */
export interface RowForm {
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

/** The form that most rows have, if there are any. */
export function commonForm(forms: readonly RowForm[]): RowForm | undefined {
  const usual = commonWidth(forms.map(({ width }) => width));
  return forms.findLast(({ width }) => width === usual);
}
