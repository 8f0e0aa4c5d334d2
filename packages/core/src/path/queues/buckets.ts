import type { Scratch } from '../memory/scratch.ts';
import { Heap } from './heap.ts';

/** Three rings of 256 buckets for each of two fronts. */
const BUCKETS = 1536;

/**
 * Buckets of cells, for whole costs. A cell is queued only once, so a bucket is a list of entries of the scratch's log.
 * Making this moves the log, so read `scratch.log` afterwards.
 */
export class Buckets {
  /** The log, then `nexts`, then `firsts`. A hot loop reads one array faster than three. */
  readonly pool: Int32Array;
  /** For each entry of the log, the entry after it in its bucket, or 0. */
  readonly nexts: Int32Array;
  /** For each bucket, its newest entry, or 0. */
  readonly firsts: Int32Array;
  /** For each front, the cells with a step that may be too long for a ring. */
  readonly heaps: readonly [Heap, Heap] = [new Heap(), new Heap()];

  constructor(scratch: Scratch) {
    const { length } = scratch.log;
    this.pool = new Int32Array(2 * length + BUCKETS);
    this.nexts = this.pool.subarray(length, 2 * length);
    this.firsts = this.pool.subarray(2 * length);
    scratch.log = this.pool.subarray(0, length);
  }
}
