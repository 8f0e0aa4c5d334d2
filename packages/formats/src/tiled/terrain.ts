// What a tile's properties mean for a route: our own, and those of Phaser's plugin Grid Engine.
import { GridquestError, WALL } from '@gridquest/core';
import type { Notes } from '../level/notes.ts';
import { quote } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';
import { isTrue, type Member } from './properties.ts';
import type { Orientation } from './types.ts';

/** The cost of entering a cell from its left, right, top and bottom, with 0 where nothing is said. */
export type SideCosts = readonly number[];

export interface Terrain {
  /** 0 where the tile says nothing about cost. */
  readonly cost: number;
  /** Where these are given, they stand in for `cost`. */
  readonly sides?: SideCosts;
}

const COLLIDES = ['collides', 'collide', 'ge_collide'];
const ONE_SIDED = /^ge_(collide|cost)_(.{1,10})$/;

// On an isometric map, Grid Engine's pathfinder names sides as the map's rows and columns do, but its characters name
// them as they look on the screen.
const SIDES = ['left', 'right', 'up', 'down'];
const ISOMETRIC_SIDES = ['up-left', 'down-right', 'up-right', 'down-left'];

/** Whether a property is one that `terrainOf` reads, or notes that it does not. */
export function isTerrainProperty({ key }: Member): boolean {
  return COLLIDES.includes(key) || ONE_SIDED.test(key);
}

export function collides(members: readonly Member[]): boolean {
  return members.some(({ key, value }) => COLLIDES.includes(key) && isTrue(value));
}

/** `tileName` is the tile as a message names it. */
export function terrainOf(
  members: readonly Member[],
  tileName: string,
  orientation: Orientation,
  notes: Notes,
): Terrain {
  if (collides(members)) return { cost: WALL };
  const costOf = ({ name, key, value, within }: Member): number => {
    const cost = toNumber(value);
    // Grid Engine charges at least 1, and takes 0 as not set.
    if (key.startsWith('ge_') && Number.isFinite(cost)) return cost && Math.max(1, cost);
    if (cost > 0 && cost < WALL) return cost;
    if (key === 'cost' && within === undefined) {
      const mend = 'Give it a cost above 0, or for a wall a true "collides" property.';
      throw new GridquestError('invalid-cost', `The cost of ${tileName} is ${quote(value)}. ${mend}`);
    }
    notes.addIfRoom(`Ignored the ${quote(name)} of ${tileName}, since ${quote(value)} is no cost above 0.`);
    return 0;
  };
  const costs = members.filter(({ key, value }) => (key === 'cost' || key === 'ge_cost') && value !== undefined);
  // A tile's own cost overrides one that comes with a class.
  const own = costs.filter(({ within }) => within === undefined);
  const cost = (own[0] ? own : costs).reduce((most, member) => Math.max(most, costOf(member)), 0);

  const sides = SIDES.map(() => cost);
  for (const member of members) {
    const [, kind, direction = ''] = ONE_SIDED.exec(member.key) ?? [];
    const sideCost = kind === 'cost' ? costOf(member) : kind && isTrue(member.value) ? WALL : 0;
    if (sideCost === 0) continue;
    const side = sideNamed(direction, orientation);
    if (side < 0)
      notes.addIfRoom(`Ignored the property ${quote(member.name)}, which names no side of this map's cells.`);
    else if (sides[side] !== WALL) sides[side] = sideCost;
  }
  return sides.every((side) => side === cost) ? { cost } : { cost, sides };
}

function sideNamed(direction: string, orientation: Orientation): number {
  if (orientation === 'hexagonal' || orientation === 'staggered') return -1;
  return Math.max(SIDES.indexOf(direction), orientation === 'isometric' ? ISOMETRIC_SIDES.indexOf(direction) : -1);
}
