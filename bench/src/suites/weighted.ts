// Four-way moves on the four weighted maps, with no preparing.
import { nativePeers } from '../peers/libtcod.ts';
import { raceWeighted } from '../weighted-race.ts';

await raceWeighted({ diagonals: 'never', queries: 60, alsoRacing: nativePeers(), aim: { overall: 24, onEach: 14 } });
