// The properties with which Phaser's plugin Grid Engine makes a tile a wall, or dear, from one side only.
import { WALL } from '@gridquest/core';
import type { Member } from '../level/members.ts';
import { isYes } from '../level/words.ts';
import { quote } from '../read/messages.ts';
import type { Context } from './context.ts';

/** The cost of entering a cell from its left, right, top and bottom, with 0 where nothing is said. */
export type SideCosts = readonly number[];

const ONE_SIDED = /^ge_(collide|cost)_(.{1,10})$/;

// On an isometric map, Grid Engine's pathfinder names sides as the map's rows and columns do, but its characters name
// them as they look on the screen.
const SIDES = ['left', 'right', 'up', 'down'];
const ISOMETRIC_SIDES = ['up-left', 'down-right', 'up-right', 'down-left'];

/** Gives `undefined` where every side has the tile's own `cost`. */
export function sideCostsOf(
  members: readonly Member[],
  cost: number,
  owner: string,
  { rules, geometry }: Context,
): SideCosts | undefined {
  const names = geometry.hex ? [] : geometry.orientation === 'isometric' ? [...SIDES, ...ISOMETRIC_SIDES] : SIDES;
  const sides = SIDES.map(() => cost);
  for (const member of members) {
    const [, kind, direction = ''] = ONE_SIDED.exec(member.key) ?? [];
    const sideCost = kind === 'cost' ? rules.costIn(member, owner) : kind && isYes(member.text) ? WALL : 0;
    if (sideCost === 0) continue;
    const side = names.indexOf(direction) % SIDES.length;
    if (side < 0) rules.note(`Ignored the property ${quote(member.name)}, which names no side of this map's cells.`);
    else if (sides[side] !== WALL) sides[side] = sideCost;
  }
  return sides.every((side) => side === cost) ? undefined : sides;
}
