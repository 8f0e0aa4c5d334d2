import { BandFront } from '../kernels/band-front.ts';
import { BandSpread } from '../kernels/band-spread.ts';
import { type HeapQuestion, HeapSearch } from '../kernels/heap-search.ts';
import type { Runner } from '../kernels/kernel.ts';
import type { Movement } from '../movement/movement.ts';
import type { Scratch } from '../scratch.ts';

/** The quickest search that leaves each cell's least cost from the origins in the scratch's keys, up to `ceiling`. */
export function spread(movement: Movement, scratch: Scratch, question: HeapQuestion, ceiling: number): Runner {
  const { origins, originCosts, isBackward = false } = question;
  if (!originCosts && BandFront.suits(movement)) return new BandSpread(movement, scratch, origins, isBackward, ceiling);
  const search = new HeapSearch(movement, scratch, question);
  search.ceiling = ceiling;
  return search;
}
