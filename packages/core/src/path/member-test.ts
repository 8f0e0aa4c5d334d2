/** A list this short, or one that is asked about this few times, is quicker to scan than to make into a Set. */
const FEW = 8;

/** Tests whether a cell is in a list. */
export function memberTest(cells: readonly number[]): (cell: number) => boolean {
  let scans = 0;
  let set: ReadonlySet<number> | undefined;
  return (cell) => {
    if (cells.length <= FEW || scans++ < FEW) return cells.includes(cell);
    set ??= new Set(cells);
    return set.has(cell);
  };
}

/** A list with its repeats left out. */
export function unique(cells: readonly number[]): readonly number[] {
  return cells.length > 1 ? [...new Set(cells)] : cells;
}
