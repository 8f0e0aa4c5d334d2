// Works out the cells on which a route may end, so that every kernel sees `within` and `closest` as plain goals.
// Ends known to be out of reach stay in a list: dropping them would let past queries decide between equal routes.
import type { Cells } from '../grid/cells.ts';
import type { Point } from '../grid/point.ts';
import type { Question } from './question.ts';
import type { Scratch } from './scratch.ts';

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
  const points = goals.map((goal) => cells.pointAt(goal));
  const inRange: CellTest = (cell) => distanceTo(points, cells.pointAt(cell)) <= within;
  const there = starts.filter((start) => allowed(start) && inRange(start));
  if (there.length > 0) return there;
  // A route comes into range at the rim, two cells thick for diagonals, and goes deeper only to get off a noStop cell.
  const ends = new Set([...ring(cells, goals, within, allowed), ...ring(cells, goals, within - 1, allowed)]);
  for (const cell of noStop) {
    for (const step of cells.offsets) if (allowed(cell + step) && inRange(cell + step)) ends.add(cell + step);
  }
  return [...ends];
}

/**
 * The cells at the least distance from a goal, beyond its range, at which one may be reached. It looks ring by ring,
 * yielding the cells that each took, and gives none once it has looked at `patience` cells.
 */
export function* nearestEndsByRings(
  cells: Cells,
  question: Question,
  mayReach: CellTest,
  patience: number,
): Generator<number, number[]> {
  const { goals, within } = question;
  const allowed = mayEndOn(cells, question);
  for (let distance = within + 1, left = patience; left > 0; distance++) {
    const ends = ring(cells, goals, distance, allowed);
    if (ends.some(mayReach)) return [...new Set(ends)];
    left -= 4 * distance * goals.length;
    yield 4 * distance * goals.length;
  }
  return [];
}

/** As `nearestEndsByRings`, from a search that has seen every cell that can be reached. */
export function* nearestEndsSeen({ cells, log, logEnd }: Scratch, question: Question): Generator<number, number[]> {
  const allowed = mayEndOn(cells, question);
  const goals = question.goals.map((goal) => cells.pointAt(goal));
  let least = Infinity;
  for (let entry = 1; entry < logEnd; entry++) {
    if (allowed(log[entry]!)) least = Math.min(least, distanceTo(goals, cells.pointAt(log[entry]!)));
    if (entry % 256 === 0) yield 256 * goals.length;
  }
  return [...new Set(ring(cells, question.goals, least, allowed))];
}

function distanceTo(goals: readonly Point[], { x, y }: Point): number {
  let least = Infinity;
  for (const goal of goals) least = Math.min(least, Math.abs(goal.x - x) + Math.abs(goal.y - y));
  return least;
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
