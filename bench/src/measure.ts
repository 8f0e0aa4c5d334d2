import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** The bytes that live objects and buffers hold, whether or not their pages have been touched. */
export function bytesInUse(): number {
  // Buffers are freed one collection after their owners.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The clock, in milliseconds. `CLOCK=cpu` counts only this process's time, for a rough figure on a busy machine. */
export const now: () => number = process.env.CLOCK === 'cpu' ? processorTime : () => performance.now();

export function milliseconds(work: () => void): number {
  const start = now();
  work();
  return now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
