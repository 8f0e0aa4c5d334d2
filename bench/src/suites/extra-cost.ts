// `extraCost` against the same queries on a grid that was edited beforehand.
import { type Diagonals, type ExtraCost, Pathfinder } from '@gridquest/core';
import { prepare } from '@gridquest/core/prepare';
import { median, milliseconds } from '../measure.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, gridOf, makeMap, makeQueries, type Query, seededRandom } from '../workloads.ts';

const SIDE = 512;
const ROUNDS = 7;
const TOWERS = 15;
const TOWER_RANGE = 8;
/** How far apart the ends of a short query lie at most, each way. */
const SHORT = 24;

/** About 3,000 cells in range of towers. */
function danger(): Uint8Array {
  const random = seededRandom(SEED);
  const extras = new Uint8Array(SIDE * SIDE);
  for (let tower = 0; tower < TOWERS; tower++) {
    const [x, y] = [random() * SIDE, random() * SIDE];
    for (let cell = 0; cell < extras.length; cell++) {
      if (((cell % SIDE) - x) ** 2 + (cell / SIDE - y) ** 2 <= TOWER_RANGE ** 2) extras[cell] = 20;
    }
  }
  return extras;
}

function shortQueries(map: CostMap): Query[] {
  const ends = makeQueries(map, 4000, SEED + 2).map(({ from }) => from);
  return ends.slice(0, 300).flatMap((from) => {
    const to = ends.find(
      (end) => end !== from && Math.max(Math.abs(end.x - from.x), Math.abs(end.y - from.y)) <= SHORT,
    );
    return to ? [{ from, to }] : [];
  });
}

/** Microseconds a query on the edited grid, and how many times as long it takes with each form of `extraCost`. */
function compare(edited: Pathfinder, plain: Pathfinder, queries: Query[], extras: Uint8Array): number[] {
  const forms: ExtraCost[] = [extras, (x, y) => extras[y * SIDE + x]!];
  const rounds = Array.from({ length: ROUNDS }, () => {
    let expected = 0;
    const editedMs = milliseconds(() => {
      for (const { from, to } of queries) expected += edited.find(from, to).cost!;
    });
    const ratios = forms.map((extraCost) => {
      let total = 0;
      const ms = milliseconds(() => {
        for (const { from, to } of queries) total += plain.find(from, to, { extraCost }).cost!;
      });
      if (!(Math.abs(total - expected) < 1e-6)) throw new Error('extraCost and the edited grid disagree.');
      return ms / editedMs;
    });
    return [(1000 * editedMs) / queries.length, ...ratios];
  });
  return rounds[0]!.map((_, column) => median(rounds.map((round) => round[column]!)));
}

const extras = danger();
const rows: (string | number)[][] = [];
for (const family of ['town', 'scatter'] as const) {
  const map = makeMap(family, SIDE, SEED);
  const editedMap = { ...map, costs: Uint8Array.from(map.costs, (cost, cell) => cost && cost + extras[cell]!) };
  const [short, long] = [shortQueries(map), makeQueries(map, 20, SEED + 1)];
  for (const diagonals of ['never', 'no-walls'] satisfies Diagonals[]) {
    const edited = new Pathfinder(gridOf(editedMap), { diagonals });
    const plain = new Pathfinder(gridOf(map), { diagonals });
    rows.push([family, diagonals, 'short', ...compare(edited, plain, short, extras)]);
    rows.push([family, diagonals, 'long', ...compare(edited, plain, long, extras)]);
    if (family !== 'town') continue;
    for (const finder of [edited, plain]) prepare(finder, { live: true });
    rows.push([family, diagonals, 'long, both live', ...compare(edited, plain, long, extras)]);
  }
}

printTable(`extraCost on ${SIDE} × ${SIDE}, as a multiple of the time on an edited grid`, [
  ['Map', 'Diagonals', 'Queries', 'Edited grid, µs', 'Array', 'Function'],
  ...rows,
]);
printAim('\nAt worst', Math.max(...rows.flatMap((row) => row.slice(4) as number[])), { atMost: 2 });
