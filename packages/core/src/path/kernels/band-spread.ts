// Dijkstra outwards from some origins, by bands. A band is narrower than any step, so each cell is expanded once.
import { ORIGIN } from '../../grid/directions.ts';
import { Estimate } from '../movement/estimate.ts';
import type { Movement } from '../movement/movement.ts';
import type { Scratch } from '../scratch.ts';
import { BandFront } from './band-front.ts';
import { EXHAUSTED, type Runner, SEARCHING } from './kernel.ts';
import { Lead } from './lead.ts';

export class BandSpread implements Runner {
  end: number = SEARCHING;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly front: BandFront;
  private readonly ceiling: number;

  constructor(movement: Movement, scratch: Scratch, origins: readonly number[], isBackward: boolean, ceiling: number) {
    const none = new Estimate(movement, []);
    const lead = new Lead(scratch, 0, none, none);
    this.movement = movement;
    this.scratch = scratch;
    this.ceiling = ceiling;
    scratch.bands.clear();
    this.front = new BandFront(movement, scratch, { number: 0, isBackward, lead, margin: 1 }, origins);
    for (const origin of origins) this.offer(origin, 0, ORIGIN, 0);
  }

  run(budget: number): number {
    const { front, scratch } = this;
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      // Rounding can put a cell one band late.
      if (!front.findBand() || front.floor - front.width > this.ceiling) this.end = EXHAUSTED;
      else left -= front.advance(left);
      const cell = front.handedBack;
      if (cell === 0) continue;
      front.handedBack = 0;
      const { count, cells, directions, costs } = this.movement.stepsAt(cell, scratch.marks, front.isBackward);
      for (let step = 0; step < count; step++) {
        this.offer(cells[step]!, scratch.keys[cell]! + costs[step]!, directions[step]!, cell);
      }
    }
    return budget - left;
  }

  private offer(cell: number, cost: number, entry: number, from: number): void {
    const { keys } = this.scratch;
    if (this.front.hasSeen(cell) && cost >= keys[cell]!) return;
    keys[cell] = cost;
    this.front.enter(cell, cost, entry, from);
  }
}
