import { finish } from '../base/task.ts';
import type { Work } from '../game/work.ts';
import type { Point, Size } from '../grid/point.ts';
import { isFloor } from './board.ts';
import type { Cave } from './cave.ts';
import { caveOf, floorOf, manhattan } from './floor.ts';
import { READS_PER_SQUARE, READS_PER_STEP } from './step-costs.ts';
import { type Dig, digsOf, type HuntPosition, impossibleDigs } from './view.ts';

/** The squares that can still hold the treasure. Once it is found, that is its own square. */
export interface Candidates {
  readonly count: number;
  has(point: Point): boolean;
  /** All of them, along each row from the bottom row up. */
  list(): Point[];
}

/** The squares that fit every dig so far. Throws if there are none, which no real hunt leads to. */
export function findCandidates(position: HuntPosition): Candidates {
  const cave = caveOf(position);
  const floor = floorOf(position);
  const digs = digsOf(position);
  if (digs.length === 0) {
    return {
      count: floor.count,
      has: (point) => isFloor(position, point),
      list: () => Array.from({ length: floor.count }, (_, square) => floor.pointOf(square)),
    };
  }
  const squares = new Set(
    cave ? finish(caveCandidates(cave, digs)) : openCandidates(position, digs).map(floor.squareOf),
  );
  return {
    count: squares.size,
    has: (point) => isFloor(position, point) && squares.has(floor.squareOf(point)),
    list: () => [...squares].map((square) => floor.pointOf(square)),
  };
}

/** On an open board, after at least one dig. They lie on the first dig's diamond, so the rest is never looked at. */
export function openCandidates({ width, height }: Size, digs: readonly Dig[]): Point[] {
  const first = digs[0]!;
  const points: Point[] = [];
  for (let y = Math.max(0, first.y - first.distance); y < height && y <= first.y + first.distance; y++) {
    const across = first.distance - Math.abs(y - first.y);
    if (first.x >= across) points.push({ x: first.x - across, y });
    if (across > 0 && first.x + across < width) points.push({ x: first.x + across, y });
  }
  return atLeastOne(points.filter((point) => digs.every((dig) => manhattan(dig, point) === dig.distance)));
}

export function* caveCandidates(cave: Cave, digs: readonly Dig[]): Work<number[]> {
  const stepsPerWalk = (cave.count * READS_PER_SQUARE) / READS_PER_STEP;
  let squares = Array.from({ length: cave.count }, (_, square) => square);
  for (const [done, dig] of digs.entries()) {
    if (squares.length < digs.length - done) {
      // A walk is as long in either direction, so measure from the candidates once they are fewer than the digs left.
      const fitting: number[] = [];
      for (const square of squares) {
        const distances = cave.walk(square);
        if (digs.every((other) => distances[cave.squareOf(other)] === other.distance)) fitting.push(square);
        yield stepsPerWalk;
      }
      return atLeastOne(fitting);
    }
    const distances = cave.walk(cave.squareOf(dig));
    squares = squares.filter((square) => distances[square] === dig.distance);
    yield stepsPerWalk;
  }
  return atLeastOne(squares);
}

function atLeastOne<Square>(squares: Square[]): Square[] {
  if (squares.length === 0) throw impossibleDigs();
  return squares;
}
