// Eight-way moves on the four weighted maps under each rule, with no preparing.
import { nativePeers } from '../peers/libtcod.ts';
import { raceWeighted } from '../weighted-race.ts';

// With diagonals libtcod is about as slow as the JavaScript peers, and not always exact.
const alsoRacing = process.env.PEERS === 'all' ? nativePeers() : [];
await raceWeighted({ diagonals: 'always', queries: 50, alsoRacing, aim: { overall: 14, onEach: 9 } });
await raceWeighted({ diagonals: 'one-wall', queries: 15 });
await raceWeighted({ diagonals: 'no-walls', queries: 15 });
