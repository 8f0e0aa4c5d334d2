// What games do between frames: steer a crowd, edit the map, and ask for short routes on a large one.
import { Grid, Pathfinder, type Point, WALL } from '@gridquest/core';
import { geometricMean, median, milliseconds } from '../measure.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { rankPeers, SEED } from '../race.ts';
import { pathCost } from '../referee.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, FAMILIES, gridOf, makeMap, makeQueries, type Query, seededRandom } from '../workloads.ts';

const UNITS = 1000;
/** The peer is asked for this many of the units, and its time is scaled up. */
const UNITS_SAMPLED = 50;

/** Builds a field and walks every unit all the way to the goal. */
function steer(finder: Pathfinder, units: readonly Point[], goal: Point): number {
  const field = finder.field(goal);
  let steps = 0;
  for (const unit of units) for (let at = field.next(unit); at; at = field.next(at)) steps++;
  return steps;
}

async function crowd(map: CostMap): Promise<[string, string, number, number, number]> {
  const queries = makeQueries(map, UNITS, SEED + 3);
  const units = queries.map((query) => query.from);
  const goal = queries[0]!.to;
  const finder = new Pathfinder(gridOf(map));
  for (const { to } of queries.slice(1, 11)) steer(finder, units, to);
  const fieldMs = median(Array.from({ length: 11 }, () => milliseconds(() => steer(finder, units, goal))));

  const { name, setUp } = (await rankPeers(map, 'never', WEIGHTED_PEERS))[0]!.peer;
  const peer = await setUp(map, 'never');
  const field = finder.field(goal);
  let peerMs = 0;
  for (const from of units.slice(0, UNITS_SAMPLED)) {
    const start = performance.now();
    const readPath = await peer.solve({ from, to: goal });
    peerMs += ((performance.now() - start) * UNITS) / UNITS_SAMPLED;
    if (pathCost(map, 'never', { from, to: goal }, readPath()) !== field.costAt(from)) {
      throw new Error(`The field and ${name} disagree on ${map.name}.`);
    }
  }
  return [map.name, name, fieldMs, peerMs, peerMs / fieldMs];
}

/** How much longer a query takes straight after an edit, which puts up a wall or takes it down again. */
function editPenalty(map: CostMap, queries: readonly Query[]): number {
  const finder = new Pathfinder(gridOf(map));
  const spots = makeQueries(map, queries.length, SEED + 4).map((query) => query.from);
  const totals = { edited: 0, still: 0 };
  for (const [at, { from, to }] of queries.entries()) {
    const spot = spots[at]!;
    const costs = [WALL, finder.grid.getCost(spot)];
    const edited: number[] = [];
    const still: number[] = [];
    for (let round = 0; round < 6; round++) {
      edited.push(
        milliseconds(() => {
          finder.grid.setCost(spot, costs[round % 2]!);
          finder.find(from, to);
        }),
      );
      still.push(milliseconds(() => finder.find(from, to)));
    }
    totals.edited += median(edited);
    totals.still += median(still);
  }
  return totals.edited / totals.still;
}

/** Microseconds for a query of up to 10 cells each way, in the middle of a grid tiled with one 64 × 64 map. */
function shortQuery(size: number, tile: CostMap, diagonals: 'never' | 'no-walls'): number {
  const grid = Grid.from(size, size, (x, y) => tile.costs[(y % 64) * 64 + (x % 64)]!);
  const finder = new Pathfinder(grid, { diagonals });
  const random = seededRandom(SEED);
  const near = (): number => ((size >> 7) << 6) + 27 + Math.floor(random() * 10);
  const queries = Array.from({ length: 5000 }, () => ({
    from: { x: near(), y: near() },
    to: { x: near(), y: near() },
  }));
  const pass = (): number =>
    milliseconds(() => {
      for (const { from, to } of queries) finder.find(from, to);
    });
  return (1000 * median(Array.from({ length: 7 }, pass))) / queries.length;
}

const noise = makeMap('noise', 64, SEED);
const open = { ...noise, costs: new Uint8Array(64 * 64).fill(1) };
printTable('A short query', [
  ['Map', 'Moves', 'µs on 64 × 64', 'µs on 4096 × 4096'],
  ['noise', 'four-way', shortQuery(64, noise, 'never'), shortQuery(4096, noise, 'never')],
  ['noise', 'eight-way', shortQuery(64, noise, 'no-walls'), shortQuery(4096, noise, 'no-walls')],
  ['open', 'four-way', shortQuery(64, open, 'never'), shortQuery(4096, open, 'never')],
  ['open', 'eight-way', shortQuery(64, open, 'no-walls'), shortQuery(4096, open, 'no-walls')],
]);

const maps = FAMILIES.map((family) => makeMap(family, 512, SEED));
const penalties = maps.map((map) => editPenalty(map, makeQueries(map, 40, SEED + 1)));
printAim('\nA find straight after setCost, against one without, on the worst map', Math.max(...penalties), {
  atMost: 1.2,
});

const crowds = [];
for (const map of maps) crowds.push(await crowd(map));
printTable(`${UNITS} units to one goal, every step walked`, [
  ['Map', 'Peer', 'Field ms', 'Peer ms', 'Times'],
  ...crowds,
]);
const leads = crowds.map((row) => row[4]);
printAim('\nTimes the fastest exact peer, geometric mean', geometricMean(leads), { atLeast: 1000 });
printAim('On the worst map', Math.min(...leads), { atLeast: 1000 });
