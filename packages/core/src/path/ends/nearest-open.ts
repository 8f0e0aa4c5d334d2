import { finish } from '../../base/task.ts';
import type { Meter } from '../jobs/meter.ts';
import type { Movement } from '../movement/movement.ts';
import type { EndsQuestion } from '../question.ts';
import { Ends, ringWidth } from './ends.ts';

/** The cell nearest the question's goal on which the unit may stand. Ties go to the first, row by row. */
export function nearestOpen(movement: Movement, question: EndsQuestion, meter: Meter): number | undefined {
  if (movement.cells.openCount === 0) return undefined;
  const ends = new Ends(movement, question, meter);
  const { goals } = ends;
  for (let least = 0, most = 0; least <= goals.furthest; least = most, most += ringWidth(most)) {
    const cells = finish(ends.between(least, most));
    const distance = finish(ends.leastDistance(cells));
    if (distance === Infinity) continue;
    return cells.reduce(
      (first, cell) => (cell < first && goals.distanceFrom(cell) === distance ? cell : first),
      Infinity,
    );
  }
  return undefined;
}
