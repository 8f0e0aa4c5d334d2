import type { Random } from '../../base/random.ts';
import type { Work } from '../../game/work.ts';
import { CELLS_A_PAUSE, type Course, DRAGON, OPEN, RABBIT, stepsOf } from './plot.ts';

/** Wider than this is open ground, which nothing guards. */
const WIDEST_PASSAGE = 5;

const STEPS_A_GUARD = 80;

/** The cells from wall to wall through a cell, across or down, whichever are fewer. */
function passageAt({ cells, stride }: Course, cell: number): number[] {
  const [across, down] = [1, stride].map((step) => {
    const span = [cell];
    for (const outwards of [step, -step]) {
      for (let at = cell + outwards; cells[at] && span.length <= WIDEST_PASSAGE; at += outwards) span.push(at);
    }
    return span;
  }) as [number[], number[]];
  return down.length < across.length ? down : across;
}

/** Whether a monster here would stand apart from other monsters and from both ends. */
function isQuiet(course: Course, cell: number): boolean {
  const { cells, start, end } = course;
  return [0, ...stepsOf(course)].every(
    (step) => cells[cell + step]! <= OPEN && cell + step !== start && cell + step !== end,
  );
}

function place({ cells, start, end }: Course, squares: readonly number[], monster: number): void {
  for (const cell of squares) if (cell !== start && cell !== end) cells[cell] = Math.max(cells[cell]!, monster);
}

/**
 * Posts monsters across `guarded` in a hundred narrow places, where they must be paid or gone around, and lets
 * `roaming` in a hundred other squares hold one. A third are dragons, and none stands on a `spared` cell.
 */
export function* scatter(
  course: Course,
  random: Random,
  guarded: number,
  roaming: number,
  spared = new Set<number>(),
): Work<void> {
  const { cells } = course;
  for (let cell = 1; cell < cells.length; cell++) {
    if (cell % CELLS_A_PAUSE === 0) yield CELLS_A_PAUSE;
    const draw = cells[cell] ? random(100) : 100;
    if (draw >= Math.max(guarded, roaming) || !isQuiet(course, cell)) continue;
    const passage = passageAt(course, cell);
    const isNarrow = passage.length < 3;
    const post = isNarrow ? passage : [cell];
    if (draw >= (isNarrow ? guarded : roaming) || post.some((square) => spared.has(square))) continue;
    place(course, post, random(3) ? RABBIT : DRAGON);
  }
}

/** A copy of the course with a monster across a route, at the narrowest of a few places. A long route gets several. */
export function withGuard(course: Course, route: readonly number[], monster: number, random: Random): Course {
  const guarded = { ...course, cells: course.cells.slice() };
  for (let guards = 0; guards * STEPS_A_GUARD < route.length; guards++) {
    let best: number[] = [];
    let least = Infinity;
    for (let tries = 0; tries < 6; tries++) {
      const cell = route[random(route.length)]!;
      const passage = passageAt(course, cell);
      const awkwardness = passage.length + (isQuiet(course, cell) ? 0 : 2);
      if (awkwardness < least) [least, best] = [awkwardness, passage];
    }
    // Dragons right across a thin board would stand on every route alike.
    const isWall = monster === DRAGON && best.length >= Math.min(course.width, course.height);
    place(guarded, isWall ? best.slice(0, 1) : best, monster);
  }
  return guarded;
}
