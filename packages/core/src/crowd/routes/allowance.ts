/** The work that `maxExpansions` leaves for this tick. What one tick overspends, the next ones go without. */
export class Allowance {
  left = 0;

  renew(limit: number): void {
    this.left = limit + Math.min(this.left, 0);
  }

  spend(expansions: number): void {
    this.left -= expansions;
  }
}
