// Finds the squares that a line can reach from one centre, without walking a line to each.
//
// Each eighth of the view is swept outwards a column at a time, keeping the ranges of slope that no wall has shaded.
// A square whose slope is strictly inside a range is in sight. At the very edge of a range the line grazes a corner,
// and the diagonal rule decides, so the caller walks that line. Each slope is one division of two whole numbers, so
// equal slopes compare equal.
import type { Point } from '../grid/point.ts';
import type { Ruler } from '../path/movement/ruler.ts';
import type { Ground } from './ground.ts';

/** Called once for each square that may be in sight, unless it is a wall. `isSure` says that nothing lies in between. */
export type Sighting = (x: number, y: number, isSure: boolean) => void;

/** Takes no account of forbidden steps, and so is for squares that do not wrap. It leaves out `eye` itself. */
export function castShadows(ground: Ground, eye: Point, ruler: Ruler, radius: number, see: Sighting): void {
  const { open } = ground;
  const { cells } = ground.movement;
  const { bytes } = cells;
  const origin = cells.cellAt(eye);
  const roomTowards = (x: number, y: number): number =>
    x > 0 ? cells.width - 1 - eye.x : x < 0 ? eye.x : y > 0 ? cells.height - 1 - eye.y : eye.y;

  /** A column lies a number of steps `out` from the eye, and its rows run `aside` from the axis to the diagonal. */
  function sweep(outX: number, outY: number, asideX: number, asideY: number): void {
    const out = outX + outY * cells.stride;
    const aside = asideX + asideY * cells.stride;
    const lastColumn = Math.min(roomTowards(outX, outY), radius);
    // Neighbouring eighths share an axis or a diagonal, which only one of them reports.
    const ownsAxis = asideX + asideY > 0;
    const ownsDiagonal = outX !== 0;
    let lastRow = Math.min(roomTowards(asideX, asideY), Math.floor(radius));
    let isDiagonalClear = true;
    // The least and the greatest slope of each lit range. The first begins below 0, so that the axis is inside it.
    let ranges = [-1, 2];
    for (let column = 1; column <= lastColumn && ranges.length > 0; column++) {
      while (ruler.measure(column, lastRow) > radius) lastRow--;
      const base = origin + column * out;
      if (column <= lastRow) {
        isDiagonalClear &&= open[base + (column - 1) * aside] !== 0 && open[base - out + column * aside] !== 0;
      }
      const lit: number[] = [];
      for (let at = 0; at < ranges.length; at += 2) {
        const low = ranges[at]!;
        const high = ranges[at + 1]!;
        const last = Math.min(column, lastRow, Math.ceil(high * (column + 0.5) + 0.5));
        let litFrom = low;
        for (let row = Math.max(0, Math.floor(low * (column - 0.5) - 0.5)); row <= last; row++) {
          const slope = row / column;
          const isLit = slope >= low && slope <= high && bytes[base + row * aside] !== 0;
          if (isLit && (row > 0 || ownsAxis) && (row < column || ownsDiagonal)) {
            const isSure = slope > low && slope < high && (row < column || isDiagonalClear);
            see(eye.x + column * outX + row * asideX, eye.y + column * outY + row * asideY, isSure);
          }
          if (open[base + row * aside] !== 0) continue;
          const shadowFrom = (2 * row - 1) / (2 * column + 1);
          if (litFrom <= Math.min(shadowFrom, high) && shadowFrom >= 0) lit.push(litFrom, Math.min(shadowFrom, high));
          litFrom = Math.max(litFrom, (2 * row + 1) / (2 * column - 1));
        }
        if (litFrom <= Math.min(high, 1)) lit.push(litFrom, high);
      }
      ranges = lit;
    }
  }

  for (const forward of [1, -1]) {
    for (const sideways of [1, -1]) {
      sweep(forward, 0, 0, sideways);
      sweep(0, forward, sideways, 0);
    }
  }
}
