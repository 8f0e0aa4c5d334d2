import { finish } from '../../base/task.ts';
import { WALL } from '../../grid/cost.ts';
import { Meter } from '../jobs/meter.ts';
import { memberTest } from '../member-test.ts';
import type { EndsQuestion } from '../question.ts';
import type { Workspace } from '../workspace.ts';
import { Ends, ringWidth } from './ends.ts';

/** The cell nearest the question's goal on which the unit may stand. */
export function nearestOpen(space: Workspace, question: EndsQuestion): number | undefined {
  if (space.movement.cells.openCount === 0) return undefined;
  const ends = new Ends(space.movement, question, new Meter(space));
  for (let least = 0, most = 0; least <= ends.goals.furthest; least = most, most += ringWidth(most)) {
    const cells = finish(ends.between(least, most));
    if (cells.length > 0) return nearestOf(cells, ends);
  }
  return undefined;
}

/** The same, among the first open places that the unit comes to as it leaves the goal across these walls alone. */
export function nearestThrough(space: Workspace, question: EndsQuestion, walls: readonly number[]): number | undefined {
  const { movement } = space;
  const [origin] = question.goals as [number];
  const ends = new Ends(movement, question, new Meter(space));
  const isCrossable = memberTest([...walls, ...movement.covered(origin)]);
  const isBlocked = memberTest(question.blocked);
  const scratch = space.borrow(question.blocked);
  for (const place of new Set([origin, ...walls.flatMap((wall) => movement.covering(wall))])) {
    if (place === origin || (!isBlocked(place) && fitsAt(space, place, isCrossable))) scratch.pin(place, 1);
  }
  const found: number[] = [];
  const seen = new Set([origin]);
  for (const place of seen) {
    if (ends.mayEndOn(place)) found.push(place);
    else {
      const steps = movement.stepsAt(place, scratch.marks, false);
      for (let step = 0; step < steps.count; step++) seen.add(steps.cells[step]!);
    }
  }
  space.giveBack(scratch);
  return found.length > 0 ? nearestOf(found, ends) : undefined;
}

/** Whether the unit could stand at a place if the crossable cells were open. */
function fitsAt(
  { movement, pool: { grid } }: Workspace,
  place: number,
  isCrossable: (cell: number) => boolean,
): boolean {
  const { size, costOf } = movement.unit;
  const under = movement.covered(place);
  const isOpen = (cell: number): boolean =>
    isCrossable(cell) || (costOf?.(grid.cost(cell)) ?? grid.cost(cell)) !== WALL;
  const isWhole = (cell: number): boolean =>
    [0, 1, 2, 3].every((side) => grid.side(cell, side) !== WALL || !under.includes(grid.neighbour(cell, side)));
  return under.length === size * size && under.every((cell) => isOpen(cell) && isWhole(cell));
}

/** Ties go to the first, row by row. */
function nearestOf(cells: readonly number[], ends: Ends): number {
  const distance = finish(ends.leastDistance(cells));
  return cells.reduce(
    (first, cell) => (cell < first && ends.goals.distanceFrom(cell) === distance ? cell : first),
    Infinity,
  );
}
