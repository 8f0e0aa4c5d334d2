import type { Movement } from '../movement/movement.ts';
import type { Scratch } from '../scratch.ts';
import { BandFront } from './band-front.ts';
import { BandSpread } from './band-spread.ts';
import { HeapSearch } from './heap-search.ts';
import type { Spread, SpreadQuestion } from './kernel.ts';

/** The quickest search outwards that can answer the question. */
export function spread(movement: Movement, scratch: Scratch, question: SpreadQuestion): Spread {
  if (!question.originCosts && BandFront.suits(movement)) return new BandSpread(movement, scratch, question);
  return new HeapSearch(movement, scratch, { ...question, coversAllRoutes: true });
}
