/** Every cost and extra is below 2 to this power. */
const POWERS = 1024;

/** Counts numbers by their power of two, to bound the greatest of them as they come and go. */
export class Magnitudes {
  private counts: Int32Array | undefined = undefined;
  private highest = 0;

  /** Counts a positive number in, or with a change of -1, out. */
  count(value: number, change: 1 | -1): void {
    // Costs under 1 are counted as 1, which only loosens the bound.
    const power = value <= 1 ? 0 : Math.ceil(Math.log2(value));
    this.counts ??= new Int32Array(POWERS);
    this.counts[power]! += change;
    if (power > this.highest) this.highest = power;
    while (this.highest > 0 && this.counts[this.highest] === 0) this.highest--;
  }

  /** The least power of two, 1 or more, that no counted number is above. */
  bound(): number {
    return 2 ** this.highest;
  }

  copyFrom(other: Magnitudes): void {
    this.counts = other.counts?.slice();
    this.highest = other.highest;
  }
}
