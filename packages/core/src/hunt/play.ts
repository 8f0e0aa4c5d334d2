// Joins the rules to the solver, which a sly treasure needs for its answers.
import { finish, type Task, taskOf } from '../base/task.ts';
import { replay } from '../game/replay.ts';
import type { Work } from '../game/work.ts';
import type { Point } from '../grid/point.ts';
import { slyCaveAnswer } from './cave-solver.ts';
import { caveOf, distancesFrom } from './floor.ts';
import { slyOpenAnswer } from './open-solver.ts';
import { type Hunt, isNewDig, withDig } from './rules.ts';

/** Not an option, because the same digs must get the same answers for everyone. */
const SLY_STEPS = 10_000_000;

/**
 * The hunt after digging at `point`; the answer is the last of `view.digs`. A square already dug costs nothing and
 * gives back the same object. Throws `off-grid`, `on-wall`, or `game-over` for a new square after the win.
 *
 * A sly treasure gives the answer that leaves the most digs still needed, then the most candidates, then the largest
 * distance. In a cave too large to settle that within a fixed number of steps, it gives the hardest answer found so
 * far, trying those with the most candidates first.
 */
export function dig(hunt: Hunt, point: Point): Hunt {
  return finish(answer(hunt, point));
}

/** {@link dig} in slices, with the same result. A refused dig throws when the task is advanced. */
export function digTask(hunt: Hunt, point: Point): Task<Hunt> {
  return taskOf(answer(hunt, point));
}

/** The hunt after digging each point in turn. */
export function replayHunt(hunt: Hunt, points: Iterable<Point>): Hunt {
  return replay(hunt, points, dig);
}

function* answer(hunt: Hunt, point: Point): Work<Hunt> {
  const { view, treasure } = hunt;
  if (!isNewDig(view, point)) return hunt;
  if (treasure) return withDig(hunt, point, distancesFrom(view, treasure)(point));
  const cave = caveOf(view);
  const distance = cave
    ? yield* slyCaveAnswer(cave, view.digs, point, SLY_STEPS)
    : slyOpenAnswer(view, view.digs, point);
  return withDig(hunt, point, distance);
}
