// How much `prepare` gains on hexes and for a large unit, beside its gain on squares.
import { prepare } from '@gridquest/core/prepare';
import { type Entrant, ours } from '../entrant.ts';
import { type Heat, race, SEED } from '../race.ts';
import { named, printRatios, type Ratio, ratioOf } from '../ratios.ts';
import { type CostMap, FAMILIES, type Family, makeMap } from '../workloads.ts';
import { asHexes, eroded, largeUnitOn, roomyMap } from '../worlds.ts';

const QUERIES = 48;

async function gain(name: string, raceOn: (family: Family) => [CostMap, Entrant[]]): Promise<Ratio> {
  const heats: Heat[] = [];
  for (const [map, entrants] of FAMILIES.map(raceOn)) heats.push(await race(map, 'never', entrants, QUERIES));
  return ratioOf(name, heats, named('plain'), named('prepared'));
}

const pair = [ours('plain'), ours('prepared', prepare)];
printRatios(`512 × 512, with no diagonals, ${QUERIES} queries a map`, 'Times faster once prepared', [
  await gain('Squares', (family) => [makeMap(family, 512, SEED), pair]),
  await gain('Hexes', (family) => [asHexes(makeMap(family, 512, SEED)), pair]),
  await gain('`size: 2`', (family) => {
    const map = roomyMap(family);
    return [eroded(map), [largeUnitOn(map, 'plain'), largeUnitOn(map, 'prepared', prepare)]];
  }),
]);
