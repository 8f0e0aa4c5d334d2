// A finder prepared with `live`, on maps that change afterwards. Its upkeep happens inside `find`, so it is timed too.
import { type Diagonals, Pathfinder, type Point, WALL } from '@gridquest/core';
import { prepare } from '@gridquest/core/prepare';
import type { Entrant } from '../entrant.ts';
import { geometricMean, milliseconds } from '../measure.ts';
import { WEIGHTED_PEERS } from '../peers/weighted.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { lead, printLeads, setUpInPeerQueries } from '../ratios.ts';
import { figure, printAim, printTable } from '../report.ts';
import { type CostMap, FAMILIES, gridOf, makeMap, makeQueries, type Query, seededRandom } from '../workloads.ts';

const SIDE = 512;
const BUILDINGS = { count: 100, side: 4 };
const BLOCKED = 200;
const CHEAPER_EDITS = 20;
/** How many queries are timed before the cheaper edits, and again straight after them. */
const AROUND_EDITS = 300;
const STREAM = { editsPerQuery: [1, 30, 1000], queries: 100 };
const ROUNDING = 1e-6;

const RULES = [
  { name: 'four-way', diagonals: 'never', queries: 60, aim: { overall: 60, onEach: 22 } },
  { name: 'eight-way', diagonals: 'always', queries: 40, aim: { overall: 40, onEach: 14 } },
] as const;

const random = seededRandom(SEED + 3);
const below = (bound: number): number => Math.floor(random() * bound);
const anyPoint = (): Point => ({ x: below(SIDE), y: below(SIDE) });

function buildingCells(): Point[] {
  const { count, side } = BUILDINGS;
  return Array.from({ length: count }).flatMap(() => {
    const [left, top] = [below(SIDE - side + 1), below(SIDE - side + 1)];
    return Array.from({ length: side * side }, (_, at) => ({ x: left + (at % side), y: top + Math.floor(at / side) }));
  });
}

/** Races on a map that got new walls after it was prepared. The peers and the referee see the blocked cells as walls. */
async function raceAfterBuilding(map: CostMap, diagonals: Diagonals, queries: number) {
  const walls = buildingCells();
  const blocked = Array.from({ length: BLOCKED }, anyPoint);
  const costs = Array.from(map.costs);
  for (const { x, y } of [...walls, ...blocked]) costs[y * SIDE + x] = 0;
  const finder = new Pathfinder(gridOf(map), { diagonals });
  const live: Entrant = {
    name: 'gridquest, live',
    role: 'ours',
    setUp() {
      prepare(finder, { live: true });
      for (const wall of walls) finder.grid.setCost(wall, WALL);
      return {
        solve({ from, to }) {
          const { path } = finder.find(from, to, { blocked });
          return () => path;
        },
      };
    },
  };
  return { finder, blocked, heat: await race({ ...map, costs }, diagonals, [live, ...WEIGHTED_PEERS], queries) };
}

/** The share of its speed that a finder keeps, straight after some walls are opened or costs lowered. */
function speedKept(finder: Pathfinder, blocked: readonly Point[], queries: readonly Query[]): number {
  const answerAll = (): void => {
    for (const { from, to } of queries) finder.find(from, to, { blocked });
  };
  const before = milliseconds(answerAll);
  for (let left = CHEAPER_EDITS; left > 0; ) {
    const point = anyPoint();
    if (finder.grid.getCost(point) === 1) continue;
    finder.grid.setCost(point, 1);
    left--;
  }
  return before / milliseconds(answerAll);
}

/** The time of a finder's queries as a multiple of an unprepared one's, while cells take the costs of random others. */
function timeUnderStream(finder: Pathfinder, queries: readonly Query[], editsPerQuery: number): number {
  const { grid, diagonals } = finder;
  const sides = [finder, new Pathfinder(grid, { diagonals })].map((one) => ({ finder: one, ms: 0, cost: 0 }));
  for (const [at, { from, to }] of queries.entries()) {
    for (let left = editsPerQuery; left > 0; left--) grid.setCost(anyPoint(), grid.getCost(anyPoint()));
    // They take turns to go first, as the second finds the grid in the cache.
    for (const side of at % 2 === 0 ? sides : sides.toReversed()) {
      const ms = milliseconds(() => {
        side.cost = side.finder.find(from, to).cost ?? -1;
      });
      // The unprepared finder sets itself up in its first query.
      if (at > 0) side.ms += ms;
    }
    if (Math.abs(sides[0]!.cost - sides[1]!.cost) > ROUNDING) throw new Error('The live finder gave a wrong answer.');
  }
  return sides[0]!.ms / sides[1]!.ms;
}

for (const { name, diagonals, queries, aim } of RULES) {
  const heats: Heat[] = [];
  const kept: number[] = [];
  const streams: number[][] = [];
  for (const family of FAMILIES) {
    const { finder, blocked, heat } = await raceAfterBuilding(makeMap(family, SIDE, SEED), diagonals, queries);
    const more = makeQueries(heat.map, AROUND_EDITS, SEED + 4);
    heats.push(heat);
    kept.push(speedKept(finder, blocked, more));
    streams.push(STREAM.editsPerQuery.map((edits) => timeUnderStream(finder, more.slice(0, STREAM.queries), edits)));
  }
  const { heat: town } = await raceAfterBuilding(makeMap('town', SIDE, SEED), diagonals, queries);
  printHeats(`${SIDE} × ${SIDE}, ${name}, with ${BUILDINGS.count} new buildings and ${BLOCKED} blocked cells`, [
    ...heats,
    town,
  ]);
  printLeads(heats, aim);
  console.log(`On town: ${figure(lead(town))}`);
  printTable('After more edits', [
    ['', ...FAMILIES],
    [`Speed kept after ${CHEAPER_EDITS} cheaper cells`, ...kept],
    ...STREAM.editsPerQuery.map((edits, at) => [
      `Time over an unprepared finder's, at ${edits} a query`,
      ...streams.map((times) => times[at]!),
    ]),
  ]);
  printAim('\nSpeed kept, geometric mean', geometricMean(kept), { atLeast: 0.5 });
  printAim("Time over an unprepared finder's, at worst", Math.max(...streams.flat()), { atMost: 1.3 });
  printAim("Preparing, in the peer's queries, at worst", Math.max(...heats.map(setUpInPeerQueries)), { atMost: 1000 });
  printAim('Bytes a cell, at worst', Math.max(...heats.map((heat) => heat.outcomes[0]!.bytesPerCell)), { atMost: 200 });
}
