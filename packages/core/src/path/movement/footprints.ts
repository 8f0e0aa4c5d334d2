import type { Cells } from '../../grid/cells.ts';
import { WALL } from '../../grid/cost.ts';
import { EAST, SOUTH } from '../../grid/directions.ts';

/** Some places where a unit's top left corner could be. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Turns a grid into the one that a large unit sees, on which it fills one cell. Each place costs the dearest cell
 * under the unit, and each side step takes the greatest extra of those cells. No link is carried over.
 */
export class Footprints {
  private readonly source: Cells;
  private readonly places: Cells;
  private readonly size: number;
  private readonly costAt: (cell: number) => number;

  constructor(source: Cells, places: Cells, size: number, costAt: (cell: number) => number) {
    this.source = source;
    this.places = places;
    this.size = size;
    this.costAt = costAt;
  }

  measureAll(): void {
    this.measure({ x: 0, y: 0, width: this.source.width, height: this.source.height });
  }

  /** Measures again the places at which the unit would stand on `cell`. */
  measureOver(cell: number): void {
    const { size } = this;
    const { x, y } = this.source.pointAt(cell);
    this.measure({ x: x - size + 1, y: y - size + 1, width: size, height: size });
  }

  private measure(patch: Patch): void {
    const { source, places, size } = this;
    if (size > source.width || size > source.height) return;
    const costs = this.greatest(patch, size, size, (cell) => (cell === 0 ? WALL : this.costAt(cell)));
    if (source.steps) {
      // A unit as long as a wrapped side also lies across the step from its last cell to its first.
      const across = source.wrapsX && size === source.width ? size : size - 1;
      const down = source.wrapsY && size === source.height ? size : size - 1;
      const splitAcross = this.greatest(patch, across, size, (cell) => this.isSplit(cell, EAST));
      const splitDown = this.greatest(patch, size, down, (cell) => this.isSplit(cell, SOUTH));
      for (let at = 0; at < costs.length; at++) if (splitAcross[at]! + splitDown[at]! > 0) costs[at] = WALL;
      for (let side = 0; side < source.sides; side++) {
        const extras = this.greatest(patch, size, size, (cell) => source.side(cell, side));
        this.forEachPlace(patch, extras, (place, extra) => {
          if (extra === places.side(place, side)) return;
          const { x, y } = places.pointAt(place);
          const next = places.cellWrapped(x + places.stepsX[side]!, y + places.stepsY[side]!);
          if (next !== 0) places.setStep(place, next, extra);
        });
      }
    }
    this.forEachPlace(patch, costs, (place, cost) => places.set(place, cost));
  }

  /** 1 if the step across a side is forbidden in either direction. */
  private isSplit(cell: number, side: number): number {
    const { source } = this;
    if (cell === 0) return 0;
    return Number(source.side(cell, side) === WALL || source.side(source.neighbour(cell, side), side ^ 1) === WALL);
  }

  /** For each place of the patch, the greatest value over the `across` by `down` cells that begin there. */
  private greatest(patch: Patch, across: number, down: number, valueAt: (cell: number) => number): Float64Array {
    const stride = patch.width + this.size - 1;
    const values = new Float64Array(stride * (patch.height + this.size - 1));
    for (let at = 0, y = patch.y; at < values.length; y++) {
      for (let x = 0; x < stride; x++) values[at++] = valueAt(this.source.cellWrapped(patch.x + x, y));
    }
    spreadGreatest(values, across, 1);
    spreadGreatest(values, down, stride);
    return values;
  }

  private forEachPlace(patch: Patch, values: Float64Array, visit: (place: number, value: number) => void): void {
    const stride = patch.width + this.size - 1;
    for (let y = 0; y < patch.height; y++) {
      for (let x = 0; x < patch.width; x++) {
        const place = this.places.cellWrapped(patch.x + x, patch.y + y);
        if (place !== 0) visit(place, values[y * stride + x]!);
      }
    }
  }
}

/** Makes each value the greatest of `count` that begin there, `apart` from each other. Each pass doubles the run. */
function spreadGreatest(values: Float64Array, count: number, apart: number): void {
  for (let run = 1; run < count; run *= 2) {
    const ahead = Math.min(run, count - run) * apart;
    for (let at = 0; at + ahead < values.length; at++) values[at] = Math.max(values[at]!, values[at + ahead]!);
  }
}
