import { type Grid, WALL } from '@gridquest/core';

export type Colour = readonly [red: number, green: number, blue: number];

/** How cells of one cost look. */
export interface Terrain {
  readonly cost: number;
  readonly colour: Colour;
  readonly name?: string;
  /** An SVG path on a square 32 wide around 0, 0, drawn on each cell when there is room. */
  readonly detail?: string;
}

const STONE: Terrain = { cost: WALL, name: 'Wall', colour: [98, 108, 143] };

/** What the samples are made of, by the symbol that draws each. */
export const LAND = {
  '=': { cost: 1, name: 'Road', colour: [243, 227, 189] },
  '.': { cost: 2, name: 'Grass', colour: [176, 211, 134] },
  n: { cost: 3, name: 'Hills', colour: [205, 190, 128], detail: 'M-11 6q5-14 10 0M0 2q5-12 11 4' },
  T: { cost: 5, name: 'Forest', colour: [98, 166, 110], detail: 'M0-10l7 14H-7zM0 4v5' },
  ',': { cost: 8, name: 'Marsh', colour: [137, 190, 175], detail: 'M-5 6l-2-8M0 6v-11M5 6l2-8' },
  '~': { cost: 20, name: 'Water', colour: [112, 176, 226], detail: 'M-9 0q2.2-4 4.5 0t4.5 0 4.5 0 4.5 0' },
  '#': STONE,
} satisfies Record<string, Terrain>;

/** From the cheapest cost to the dearest. It darkens all the way, so it reads without colour too. */
const RAMP: Colour[] = [
  [245, 234, 203],
  [240, 199, 122],
  [224, 143, 92],
  [178, 88, 88],
];
/** With more costs than this, an even sample of them is offered for painting. */
const MOST_OFFERED = 7;

/** The colour of every cost on one map. */
export class Palette {
  /** What is offered for painting, cheapest first. */
  readonly offered: readonly Terrain[];
  readonly #known: Map<number, Terrain>;
  readonly #least: number;
  readonly #most: number;

  /** Costs that have no `named` terrain are coloured by how they compare with the grid's others. */
  constructor(grid: Grid, named: readonly Terrain[] = []) {
    const found = new Set(named.map(({ cost }) => cost));
    for (const row of grid.toRows()) for (const cost of row) found.add(cost);
    found.delete(WALL);
    // A map of one cost, or none, still needs something dearer to paint with.
    if (found.size === 0) found.add(1);
    if (found.size === 1) found.add([...found][0]! * 5);
    const costs = [...Float64Array.from(found).sort()];
    this.#least = costs[0]!;
    this.#most = costs.at(-1)!;
    this.#known = new Map([STONE, ...named].map((terrain) => [terrain.cost, terrain]));
    const count = Math.min(costs.length, MOST_OFFERED);
    const sample = Array.from(
      { length: count },
      (_, at) => costs[Math.round((at * (costs.length - 1)) / (count - 1))]!,
    );
    this.offered = [...sample, WALL].map((cost) => this.terrainOf(cost));
    for (const terrain of this.offered) this.#known.set(terrain.cost, terrain);
  }

  terrainOf(cost: number): Terrain {
    return this.#known.get(cost) ?? { cost, colour: this.#onRamp(cost) };
  }

  #onRamp(cost: number): Colour {
    const share = Math.max(0, Math.min(1, Math.log(cost / this.#least) / Math.log(this.#most / this.#least)));
    const along = share * (RAMP.length - 1);
    const stop = Math.min(Math.floor(along), RAMP.length - 2);
    const mix = (channel: 0 | 1 | 2) =>
      Math.round(RAMP[stop]![channel] + (RAMP[stop + 1]![channel] - RAMP[stop]![channel]) * (along - stop));
    return [mix(0), mix(1), mix(2)];
  }
}

export function cssColour({ colour }: Terrain): string {
  return `rgb(${colour.join(' ')})`;
}
