import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { type Dig, type HuntBoard, parseCave, type SolveHuntOptions, solveHunt } from '../index.ts';
import type { Reference } from './reference.ts';

export function readFixture(path: string): string {
  return readFileSync(new URL(`../../../../../fixtures/${path}`, import.meta.url), 'utf8');
}

export function readCave(file: string): HuntBoard {
  return parseCave(readFixture(`cases/caves/${file}`));
}

/** Matches a `GridquestError`. */
export function refusal(code: string, message = /./): unknown {
  return expect.objectContaining({ name: 'GridquestError', code, message: expect.stringMatching(message) });
}

/** The digs that following every hint takes, for each place of the treasure. Each hint must keep its promise. */
export function followHints(board: HuntBoard, reference: Reference, options?: SolveHuntOptions): number[] {
  const follow = (digs: Dig[], set: number[]): number[] => {
    const { dig, digsNeeded } = solveHunt({ ...board, digs }, options);
    const scores = [...reference.answers(set, reference.squareOf(dig!))].flatMap(([distance, left]) =>
      distance === 0 ? digs.length + 1 : follow([...digs, { ...dig!, distance }], left),
    );
    expect(Math.max(...scores)).toBeLessThanOrEqual(digs.length + digsNeeded);
    return scores;
  };
  return follow([], reference.all);
}
