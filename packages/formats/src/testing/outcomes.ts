import { GridquestError } from '@gridquest/core';
import { type AdvisedOptions, ReadError, type ReadOptions, readGrid, readMap, solveMap } from '../index.ts';

export const W = Infinity;

export function rowsOf(input: string | Uint8Array, options?: ReadOptions): number[][] {
  return readGrid(input, options).grid.toRows();
}

export function costOf(input: string | Uint8Array, options?: ReadOptions): number | undefined {
  return solveMap(readMap(input, options)).cost;
}

/** The GridquestError that `work` throws, as plain data. Anything else fails the test. */
export function failure(work: () => unknown): { code: string; message: string; line?: number; column?: number } {
  try {
    work();
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    return { code: error.code, message: error.message, line: error.line, column: error.column };
  }
  throw new Error('Expected a GridquestError.');
}

export function refusal(input: string | Uint8Array, options?: ReadOptions): ReturnType<typeof failure> {
  return failure(() => readMap(input, options));
}

/** The options that a refusal advises. */
export function adviceOn(input: string | Uint8Array, options?: ReadOptions): AdvisedOptions[] {
  try {
    readMap(input, options);
  } catch (error) {
    if (error instanceof ReadError) return error.advice.map((advice) => advice.options);
    throw error;
  }
  throw new Error('Expected a refusal.');
}
