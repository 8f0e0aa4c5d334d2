import type { Kind } from '../kind.ts';
import type { Unit } from '../unit.ts';

/** Some places and the cells a step from them, and a quick way to tell which trails come there. */
export class Surroundings {
  private readonly kind: Kind;
  private readonly near: Set<number>;
  /** For each column and row, how far off the nearest is that has one of the cells, or an end of a link. */
  private readonly across: Int32Array;
  private readonly down: Int32Array;

  constructor(kind: Kind, places: readonly number[]) {
    const { cells } = kind;
    this.kind = kind;
    this.near = new Set(places);
    for (const place of places) cells.forEachTouching(place, (cell) => this.near.add(cell));
    const stops = [...this.near];
    cells.steps?.linksOut.forEach((from, { cell }) => {
      stops.push(from, cell);
    });
    const points = stops.map((cell) => cells.pointAt(cell));
    this.across = gapsTo(
      points.map(({ x }) => x),
      cells.width,
    );
    this.down = gapsTo(
      points.map(({ y }) => y),
      cells.height,
    );
  }

  /** Whether any step of a unit's trail from one of the cells passes a test. */
  hasStep({ cell, trail }: Unit, test: (from: number, to: number) => boolean): boolean {
    const last = trail.remaining - Math.max(1, this.stepsAway(trail.end));
    for (let steps = this.stepsAway(cell); steps <= last; ) {
      const from = trail.ahead(steps);
      const away = this.stepsAway(from);
      if (away === 0 && this.near.has(from) && test(from, trail.ahead(steps + 1))) return true;
      steps += Math.max(1, away);
    }
    return false;
  }

  /** No walk between this cell and those has fewer steps. */
  private stepsAway(cell: number): number {
    const { x, y } = this.kind.cells.pointAt(cell);
    return Math.max(this.across[x]!, this.down[y]!);
  }
}

/** For each number below `length`, the gap to the nearest of some, as if the ends were joined. */
function gapsTo(marked: readonly number[], length: number): Int32Array {
  const gaps = new Int32Array(length).fill(length);
  for (const at of marked) gaps[at] = 0;
  for (let sweep = 0; sweep < 2; sweep++, gaps.reverse()) {
    for (let at = 1; at < 2 * length; at++)
      gaps[at % length] = Math.min(gaps[at % length]!, gaps[(at - 1) % length]! + 1);
  }
  return gaps;
}
