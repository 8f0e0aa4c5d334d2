// An end is known by its number: 0 is the start, and the goals follow.
import { type Pathfinder, type Point, WALL } from '@gridquest/core';
import type { World } from './world.ts';

export const START = 0;

export function endsOf({ start, ends }: World): Point[] {
  return [start, ...ends];
}

export function withEnd(world: World, end: number, cell: Point): World {
  return end === START ? { ...world, start: cell } : { ...world, ends: world.ends.with(end - 1, cell) };
}

export function canStand(finder: Pathfinder, cell: Point): boolean {
  return finder.reach(cell, 0).cells.length > 0;
}

/** The next cell that way where the unit can stand, so that a key takes an end across a wall and never onto one. */
export function nextStand(finder: Pathfinder, from: Point, by: Point): Point | undefined {
  let cell = from;
  do cell = { x: cell.x + by.x, y: cell.y + by.y };
  while (finder.grid.contains(cell) && !canStand(finder, cell));
  return finder.grid.contains(cell) ? cell : undefined;
}

/**
 * The world as one unit is asked about it. Where the unit is too large for the start, or for every goal, it stands at
 * the nearest place with room. The map's own ends stay where they are, for the next unit and for saving.
 */
export function asUnitStands(world: World, finder: Pathfinder): World {
  const moved = (cell: Point) => (world.grid.getCost(cell) === WALL ? cell : (finder.nearestOpen(cell) ?? cell));
  if (finder.size === 1) return world;
  const started = withEnd(world, START, moved(world.start));
  return world.ends.some((end) => canStand(finder, end)) ? started : withEnd(started, 1, moved(world.ends[0]!));
}
