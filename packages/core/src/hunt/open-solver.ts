// On an open board no position needs more than three digs: a corner leaves one diagonal, and a corner of that
// diagonal's bounding box tells its squares apart. So the only question is whether two are enough.
import type { Point, Size } from '../grid/point.ts';
import { openCandidates } from './candidates.ts';
import { manhattan } from './floor.ts';
import { describeDig, type HuntSolution, tally } from './solution.ts';
import type { Dig } from './view.ts';

export function solveOpen(size: Size, digs: readonly Dig[]): HuntSolution {
  if (digs.length === 0) {
    const corner = { x: 0, y: 0 };
    const { width, height } = size;
    return describeDig(corner, freshCounts(size, corner), 1 + Math.min(width - 1, 1) + Math.min(height - 1, 1), true);
  }
  const points = openCandidates(size, digs);
  const telling = tellingDig(points);
  const dig = telling ?? boxOf(points)[0];
  return describeDig(dig, countByDistance(points, dig), telling ? Math.min(points.length, 2) : 3, true);
}

/** What a sly treasure answers to a dig at `point`. */
export function slyOpenAnswer(size: Size, digs: readonly Dig[], point: Point): number {
  const points = digs.length > 0 ? openCandidates(size, digs) : undefined;
  const counts = points ? countByDistance(points, point) : freshCounts(size, point);
  const distances = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)! || b - a);
  const isCorner = [0, size.width - 1].includes(point.x) && [0, size.height - 1].includes(point.y);
  const needsThree = (distance: number): boolean =>
    counts.get(distance)! > 2 &&
    !tellingDig(
      points?.filter((other) => manhattan(point, other) === distance) ?? openCandidates(size, [{ ...point, distance }]),
    );
  return (isCorner ? undefined : distances.find(needsThree)) ?? distances[0]!;
}

/**
 * A square at a different distance from each of `points`, and one of them if possible, since that may win at once.
 *
 * Outside the points' bounding box, a square splits them as the nearest square on its rim does. Inside, nothing is
 * gained either: the points lie in diagonal runs that end on the rim, and only a square beyond one end of a run, both
 * across and up, tells its squares apart. Tests confirm this for every position on small boards, lone points included.
 */
function tellingDig(points: readonly Point[]): Point | undefined {
  const [low, high] = boxOf(points);
  const seenInTrial = new Int32Array(manhattan(low, high) + 1);
  let trial = 0;
  const areApart = (dig: Point, some: readonly Point[]): boolean => {
    trial++;
    for (const point of some) {
      const distance = manhattan(dig, point);
      if (seenInTrial[distance] === trial) return false;
      seenInTrial[distance] = trial;
    }
    return true;
  };
  const depth = ({ x, y }: Point): number => Math.min(x - low.x, high.x - x, y - low.y, high.y - y);
  // The few points at the ends of the runs rule most squares out.
  const ends = points.filter((point) => depth(point) < 2);
  const tellsApart = (dig: Point): boolean => areApart(dig, ends) && areApart(dig, points);
  let dig = ends.find(tellsApart);
  for (let x = low.x; !dig && x <= high.x; x++) dig = [low, high].map(({ y }) => ({ x, y })).find(tellsApart);
  for (let y = low.y; !dig && y <= high.y; y++) dig = [low, high].map(({ x }) => ({ x, y })).find(tellsApart);
  return dig;
}

function boxOf(points: readonly Point[]): [low: Point, high: Point] {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

function countByDistance(points: readonly Point[], dig: Point): Map<number, number> {
  return tally(points.map((point) => manhattan(dig, point)));
}

/** How many squares of a whole board lie at each distance from `dig`, without visiting them. */
function freshCounts({ width, height }: Size, dig: Point): Map<number, number> {
  // Each column adds one to a range of distances upwards and to another downwards.
  const changes = new Int32Array(width + height + 1);
  for (let x = 0; x < width; x++) {
    const across = Math.abs(x - dig.x);
    changes[across]!++;
    changes[across + height - dig.y]!--;
    changes[across + 1]!++;
    changes[across + 1 + dig.y]!--;
  }
  const counts = new Map<number, number>();
  let count = 0;
  for (const [distance, change] of changes.entries()) {
    count += change;
    if (count > 0) counts.set(distance, count);
  }
  return counts;
}
