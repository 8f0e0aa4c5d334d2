import { Magnitudes } from './magnitudes.ts';

export function fitsByte(cost: number): boolean {
  return (cost & 255) === cost;
}

/**
 * Keeps count of the costs of a grid's open cells, which is how a kernel knows whether it can serve. Every answer
 * depends on the costs alone and never on past edits, so that a route does not either.
 */
export class CostCensus {
  openCount = 0;
  /** How many costs are not whole numbers up to 255. */
  wideCount = 0;
  private readonly byteCounts = new Int32Array(256);
  private readonly wideMagnitudes = new Magnitudes();
  /** It stays a lower bound when its last cell goes, so a count of 0 means that the least must be looked for. */
  private leastWide = Infinity;
  private leastWideCount = 0;

  count(cost: number, change: 1 | -1): void {
    this.openCount += change;
    if (fitsByte(cost)) this.byteCounts[cost]! += change;
    else {
      this.wideCount += change;
      this.wideMagnitudes.count(cost, change);
      this.countLeastWide(cost, change);
    }
  }

  /** @param wide Every cost, with 0 for a wall. */
  least(wide: Float64Array | undefined): number {
    let least = 1;
    while (least < 256 && this.byteCounts[least] === 0) least++;
    if (this.wideCount === 0) return least;
    if (this.leastWideCount === 0) {
      this.leastWide = Infinity;
      for (const cost of wide!) if (cost > 0 && !fitsByte(cost)) this.countLeastWide(cost, 1);
    }
    return least < 256 ? Math.min(least, this.leastWide) : this.leastWide;
  }

  /** No cost is above this. */
  bound(): number {
    let greatest = 255;
    while (greatest > 0 && this.byteCounts[greatest] === 0) greatest--;
    return this.wideCount === 0 ? greatest : Math.max(greatest, this.wideMagnitudes.bound());
  }

  countOf(least: number): number {
    return fitsByte(least) ? this.byteCounts[least]! : this.leastWideCount;
  }

  copyFrom(other: CostCensus): void {
    this.openCount = other.openCount;
    this.wideCount = other.wideCount;
    this.byteCounts.set(other.byteCounts);
    this.wideMagnitudes.copyFrom(other.wideMagnitudes);
    this.leastWide = other.leastWide;
    this.leastWideCount = other.leastWideCount;
  }

  private countLeastWide(cost: number, change: 1 | -1): void {
    if (cost < this.leastWide) {
      this.leastWide = cost;
      this.leastWideCount = 0;
    }
    if (cost === this.leastWide) this.leastWideCount += change;
  }
}
