import type { Scratch } from '../memory/scratch.ts';
import type { Movement } from '../movement/movement.ts';
import { BandSpread } from './bands/band-spread.ts';
import { bandWidth } from './bands/band-width.ts';
import { HeapSearch } from './heap/heap-search.ts';
import type { Spread, SpreadQuestion } from './kernel.ts';

/** The quickest search outwards that can answer the question. */
export function spread(movement: Movement, scratch: Scratch, question: SpreadQuestion): Spread {
  const width = question.originCosts ? undefined : bandWidth(movement, question.ends && question.origins[0]);
  if (width !== undefined) return new BandSpread(movement, scratch, question, width);
  return new HeapSearch(movement, scratch, { ...question, coversAllRoutes: true });
}
