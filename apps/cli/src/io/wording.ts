/** A whole number with commas between the thousands. Loading `Intl` for this would double the start-up time. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 dig", "2 digs". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** A cost to six decimals, or to six significant digits if that shows more. */
export function costText(cost: number): string {
  return String(Number(cost < 1 ? cost.toPrecision(6) : cost.toFixed(6)));
}

/** A maze position as people read and type it: (row, column). */
export function rowColumn({ x, y }: { readonly x: number; readonly y: number }): string {
  return `(${y}, ${x})`;
}
