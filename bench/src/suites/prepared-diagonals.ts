// Eight-way moves after `prepare`, on the four weighted maps and on `town`.
import { prepare } from '@gridquest/core/prepare';
import { ours } from '../entrant.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { lead, printLeads, setUpInPeerQueries } from '../ratios.ts';
import { figure, printAim } from '../report.ts';
import { FAMILIES, makeMap } from '../workloads.ts';

const entrants = [ours('gridquest, prepared', prepare), ...WEIGHTED_PEERS];
const heats: Heat[] = [];
for (const family of FAMILIES) heats.push(await race(makeMap(family, 512, SEED), 'always', entrants, 40));
const town = await race(makeMap('town', 512, SEED), 'always', entrants, 40);

printHeats('512 × 512, eight-way (always)', [...heats, town]);
printLeads(heats, { overall: 200, onEach: 40 });
printAim("Preparing, in that peer's queries, at worst", Math.max(...heats.map(setUpInPeerQueries)), { atMost: 200 });
console.log(`On town: ${figure(lead(town))} times, for ${figure(setUpInPeerQueries(town))} of the peer's queries`);
