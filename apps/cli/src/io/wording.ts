/** A cost to six decimals, or to six significant digits if that shows more. */
export function costText(cost: number): string {
  return String(Number(cost < 1 ? cost.toPrecision(6) : cost.toFixed(6)));
}

/** A maze position as people read and type it: (row, column). */
export function rowColumn({ x, y }: { readonly x: number; readonly y: number }): string {
  return `(${y}, ${x})`;
}
