// How a query's time and memory grow with the map. Peers stop where their memory would pass Node's default heap.
import { ours } from '../entrant.ts';
import { javascriptAstar } from '../peers/weighted.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { makeMap } from '../workloads.ts';

const heats: Heat[] = [];
for (let size = 128; size <= 4096; size *= 2) {
  const map = { ...makeMap('scatter', size, SEED), name: `${size} × ${size}` };
  heats.push(await race(map, 'never', size <= 2048 ? [ours(), javascriptAstar] : [ours()], size <= 512 ? 60 : 12));
}
printHeats('The scatter map, four-way', heats);
