// Small additions to a map that could spoil the estimate for every query, though hardly any query can use them.
import { baselines } from '../baseline.ts';
import { type Entrant, ours } from '../entrant.ts';
import { type Heat, printHeats, race, SEED } from '../race.ts';
import { named, printRatios, ratioOf } from '../ratios.ts';
import { printAim } from '../report.ts';
import { type CostMap, makeMap, makeQueries, type Query } from '../workloads.ts';

const SIDE = 512;
const QUERIES = 50;
const GRASS = 2;
const STAIR_EXTRA = 4;

function withCells(map: CostMap, cells: readonly number[], cost: number): CostMap {
  const costs = Float64Array.from(map.costs);
  for (const cell of cells) costs[cell] = cost;
  return { ...map, costs };
}

/** Each costs as much as walking straight over grass. */
function withIdleLinks(map: CostMap, count: number): CostMap {
  const apart = ({ from, to }: Query): number => Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  const links = makeQueries(map, count, SEED + 5).filter((ends) => apart(ends) > 2);
  return { ...map, steps: links.map((ends) => ({ ...ends, extra: GRASS * apart(ends) })) };
}

/** Four floors, drawn in the quarters of the map. Each stair joins the same place on two floors, in both directions. */
function asFloors(map: CostMap, stairs: number): CostMap {
  const half = SIDE / 2;
  const costs = Uint8Array.from(map.costs, (cost, cell) => (cell % half && Math.floor(cell / SIDE) % half ? cost : 0));
  const steps = makeQueries(map, stairs, SEED + 6).flatMap(({ from: { x, y } }, at) => {
    const on = (floor: number) => ({ x: (x % half) + half * (floor & 1), y: (y % half) + half * (floor >> 1) });
    const [below, above] = [on(at % 3), on((at % 3) + 1)];
    return [
      { from: below, to: above, extra: STAIR_EXTRA },
      { from: above, to: below, extra: STAIR_EXTRA },
    ];
  });
  return { ...map, name: `${stairs} stairs`, costs, steps };
}

const grass = makeMap('grass', SIDE, SEED);
const strewn = makeQueries(grass, 8, SEED + 7).map(({ from }) => from.y * SIDE + from.x);
const variants: Entrant[] = [
  { ...ours('A cell of cost 1 in a corner'), reshape: (map) => withCells(map, [0], 1) },
  { ...ours('A cell of cost 1e-9 in a corner'), reshape: (map) => withCells(map, [0], 1e-9) },
  { ...ours('600 links that save nothing'), reshape: (map) => withIdleLinks(map, 600) },
  { ...ours('10,000 links that save nothing'), reshape: (map) => withIdleLinks(map, 10_000) },
];
/** Many of the queries can use these, so the aim does not cover them. */
const usable: Entrant = { ...ours('Eight cells of cost 1, anywhere'), reshape: (map) => withCells(map, strewn, 1) };

const heats: Heat[] = [];
const floors: Heat[] = [];
for (const [moves, diagonals] of [
  ['four-way', 'never'],
  ['eight-way', 'always'],
] as const) {
  heats.push(await race({ ...grass, name: moves }, diagonals, [ours('Plain grass'), ...variants, usable], QUERIES));
  for (const map of [asFloors(grass, 30), asFloors(grass, 300)]) {
    floors.push(await race({ ...map, name: `${map.name}, ${moves}` }, diagonals, [ours(), ...baselines()], QUERIES));
  }
}
const ratios = variants.map(({ name }) => ratioOf(name, heats, named(name)));
printHeats(`${SIDE} × ${SIDE} of grass`, heats);
printRatios(`${QUERIES} queries with seed ${SEED}`, 'Times plain grass', [
  ...ratios,
  ratioOf(usable.name, heats, named(usable.name)),
]);
printAim('\nAt worst', Math.max(...ratios.flatMap(({ byMap }) => byMap)), { atMost: 2 });
printHeats('Four floors of grass', floors);
