// Hexes and links against ngraph.path, with no preparing.
import { ours } from '../entrant.ts';
import { ngraphNba } from '../peers/weighted.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { named, printRatios, type Ratio, ratioOf } from '../ratios.ts';
import { type CostMap, FAMILIES, makeMap } from '../workloads.ts';
import { asHexes, withSteps } from '../worlds.ts';

const QUERIES = 12;

async function leadOn(name: string, reshape: (map: CostMap) => CostMap): Promise<Ratio> {
  const heats: Heat[] = [];
  for (const family of FAMILIES) {
    heats.push(await race(reshape(makeMap(family, 512, SEED)), 'never', [ours(), ngraphNba], QUERIES));
  }
  printHeats(`512 × 512. ${name}`, heats);
  return ratioOf(name, heats, named(ngraphNba.name));
}

printRatios(`${QUERIES} queries a map`, `Times faster than ${ngraphNba.name}`, [
  await leadOn('Hexes', asHexes),
  await leadOn('1,000 thin walls and 16 links', withSteps),
]);
