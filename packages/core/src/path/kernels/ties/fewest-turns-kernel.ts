// Picks, among all cheapest routes, one with the fewest turns.
//
// It searches breadth first, and one move is a whole straight line of tight steps. That finds the fewest lines, and so
// the fewest turns. A link is a line by itself.
import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { entryOf } from '../../memory/scratch.ts';
import { StepList } from '../../movement/step-list.ts';
import { TieBreaker } from './tie-breaker.ts';

export class FewestTurnsKernel extends TieBreaker {
  protected *choose(ends: ReadonlyMap<number, number>): Iterator<void> {
    const { movement, scratch } = this.trip;
    const { tails } = this;
    const [turns, onward] = [new StepList(), new StepList()];
    for (const [end, missed] of ends) tails.add(end, ORIGIN, -1, missed);
    // The tails before `layerEnd` have no more turns than the one being extended.
    for (let next = 0, layerEnd = 0; ; next++) {
      if (next === layerEnd) layerEnd = tails.count;
      movement.stepsAt(tails.cells[next]!, scratch.marks, true, turns);
      yield;
      for (let turn = 0; turn < turns.count; turn++) {
        const back = turns.directions[turn]!;
        let to = tails.cells[next]!;
        let missed = tails.misses[next]!;
        for (let steps = turns, step = turn; step >= 0 && step < steps.count; step = steps.directions.indexOf(back)) {
          missed = this.missWith(steps, step, to, missed);
          if (missed === Infinity) break;
          to = steps.cells[step]!;
          if (!tails.has(to)) tails.add(to, back === LINK ? LINK : back ^ 1, next, missed);
          if (entryOf(scratch.marks[to]!) === ORIGIN) {
            this.end = to;
            return;
          }
          // A cell of this layer or an earlier one draws the rest of the line itself.
          if (back === LINK || tails.numbers[to]! < layerEnd) break;
          steps = movement.stepsAt(to, scratch.marks, true, onward);
          yield;
        }
      }
    }
  }
}
