import type { Point } from '../grid/point.ts';

/** What the solver makes of a position, with the facts that explain its choice. */
export interface HuntSolution {
  /** A dig that keeps to `digsNeeded`, or `null` once the treasure is found. */
  readonly dig: Point | null;
  /** This many more digs are sure to find the treasure, counting `dig` and the winning one. */
  readonly digsNeeded: number;
  /** No strategy needs fewer. False only where the step budget ran out first. */
  readonly proven: boolean;
  /** How many squares can still hold the treasure. */
  readonly candidates: number;
  /** `dig` is one of them, so it may win. */
  readonly isCandidate: boolean;
  /** How many different answers `dig` can get, a win included. Equal to `candidates` when it tells them all apart. */
  readonly answers: number;
  /** The most candidates that a miss at `dig` can leave. */
  readonly mostLeft: number;
}

export const SOLVED: HuntSolution = {
  dig: null,
  digsNeeded: 0,
  proven: true,
  candidates: 1,
  isCandidate: false,
  answers: 0,
  mostLeft: 0,
};

/** `counts` has the number of candidates at each distance from the dig. */
export function describeDig(
  dig: Point,
  counts: ReadonlyMap<number, number>,
  digsNeeded: number,
  proven: boolean,
): HuntSolution {
  let candidates = 0;
  let mostLeft = 0;
  for (const [distance, count] of counts) {
    candidates += count;
    if (distance > 0) mostLeft = Math.max(mostLeft, count);
  }
  return { dig, digsNeeded, proven, candidates, isCandidate: counts.has(0), answers: counts.size, mostLeft };
}

/** How often each distance occurs. */
export function tally(distances: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const distance of distances) counts.set(distance, (counts.get(distance) ?? 0) + 1);
  return counts;
}
