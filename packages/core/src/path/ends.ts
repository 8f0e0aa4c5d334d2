// Works out the cells on which a route may end, so that every kernel sees `within` and `closest` as plain goals.
// Ends known to be out of reach stay in a list: dropping them would let past queries decide between equal routes.
import type { Cells } from '../grid/cells.ts';
import type { Question } from './question.ts';

type CellTest = (cell: number) => boolean;

function mayEndOn(cells: Cells, { blocked, noStop }: Question): CellTest {
  const taken = blocked.length + noStop.length > 0 ? new Set([...blocked, ...noStop]) : undefined;
  return (cell) => cells.bytes[cell] !== 0 && !taken?.has(cell);
}

/** The cells where a cheapest route could first be within range of a goal. */
export function endsInRange(cells: Cells, question: Question): number[] {
  const { starts, goals, within, noStop } = question;
  const allowed = mayEndOn(cells, question);
  if (within === 0) return goals.filter(allowed);
  const inRange: CellTest = (cell) => {
    const { x, y } = cells.pointAt(cell);
    return goals.some((goal) => {
      const point = cells.pointAt(goal);
      return Math.abs(point.x - x) + Math.abs(point.y - y) <= within;
    });
  };
  const there = starts.filter((start) => allowed(start) && inRange(start));
  if (there.length > 0) return there;
  // A route comes into range at the rim, two cells thick for diagonals, and goes deeper only to get off a noStop cell.
  const ends = new Set([...ring(cells, goals, within, allowed), ...ring(cells, goals, within - 1, allowed)]);
  for (const cell of noStop) {
    for (const step of cells.offsets) if (allowed(cell + step) && inRange(cell + step)) ends.add(cell + step);
  }
  return [...ends];
}

/** The cells at the least distance from a goal, beyond its range, at which one may be reached. */
export function nearestEnds(cells: Cells, question: Question, mayReach: CellTest): number[] {
  const allowed = mayEndOn(cells, question);
  for (let distance = question.within + 1; distance < cells.width + cells.height; distance++) {
    const ends = ring(cells, question.goals, distance, allowed);
    if (ends.some(mayReach)) return [...new Set(ends)];
  }
  return [];
}

/** The allowed cells at a Manhattan distance from each goal, some of them more than once. */
function ring(cells: Cells, goals: readonly number[], distance: number, allowed: CellTest): number[] {
  const found: number[] = [];
  for (const goal of goals) {
    const { x, y } = cells.pointAt(goal);
    // Only the rows in which the ring is on the grid, which matters on a long thin one.
    const nearest = Math.max(0, distance - Math.max(x, cells.width - 1 - x));
    const farthest = Math.min(distance, Math.max(y, cells.height - 1 - y));
    for (let down = nearest; down <= farthest; down++) {
      const across = distance - down;
      for (let corner = 0; corner < 4; corner++) {
        const stepX = corner & 1 ? -across : across;
        const stepY = corner & 2 ? -down : down;
        if (x + stepX < 0 || x + stepX >= cells.width || y + stepY < 0 || y + stepY >= cells.height) continue;
        const cell = goal + stepX + stepY * cells.stride;
        if (allowed(cell)) found.push(cell);
      }
    }
  }
  return found;
}
