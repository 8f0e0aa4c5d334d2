// What hexes, steps, wrapping and kinds of unit cost, against our own plain four-way search over the same costs.
import { ours } from '../entrant.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { named, printRatios, ratioOf } from '../ratios.ts';
import { printAim } from '../report.ts';
import { FAMILIES, makeMap } from '../workloads.ts';
import { asHexes, eroded, largeUnitOn, roomyMap, throughCostOf, withSteps, wrapped } from '../worlds.ts';

const QUERIES = 48;

const hexes = { ...ours('Hexes'), reshape: asHexes };
const steps = { ...ours('1,000 thin walls and 16 links'), reshape: withSteps };
const wrapping = { ...ours('Wrapping'), reshape: wrapped };
const LARGE = '`size: 2`';

const maps = FAMILIES.map((family) => makeMap(family, 512, SEED));
const worlds: Heat[] = [];
for (const map of maps)
  worlds.push(await race(map, 'never', [ours('Plain'), hexes, steps, wrapping, throughCostOf], QUERIES));
const sizes: Heat[] = [];
for (const map of FAMILIES.map(roomyMap)) {
  sizes.push(await race(eroded(map), 'never', [ours('Eroded by hand'), largeUnitOn(map, LARGE)], QUERIES));
}
printHeats('512 × 512, with no diagonals', worlds);
printHeats('A unit of 2 × 2', sizes);

const aims: [string, Heat[], number][] = [
  [hexes.name, worlds, 3],
  [steps.name, worlds, 3],
  [wrapping.name, worlds, 2],
  [throughCostOf.name, worlds, 1.3],
  [LARGE, sizes, 1.3],
];
const ratios = aims.map(([name, heats]) => ratioOf(name, heats, named(name)));
printRatios(`${QUERIES} queries a map`, 'Times the plain search', ratios);
console.log();
for (const [at, [name, , atMost]] of aims.entries()) printAim(name, ratios[at]!.overall, { atMost });
