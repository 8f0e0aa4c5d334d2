// The four weighted maps with costs that are not whole numbers, and no preparing.
import { raceWeighted } from '../weighted-race.ts';

await raceWeighted({ diagonals: 'never', queries: 24, fractions: true });
await raceWeighted({ diagonals: 'always', queries: 18, fractions: true });
