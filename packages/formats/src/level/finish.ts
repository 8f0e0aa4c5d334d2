import { Grid, type GridShape, WALL } from '@gridquest/core';
import { checkOnGrid, type Reading } from '../map/ends.ts';
import type { Markers } from '../map/markers.ts';
import { advise, ReadError, withAdvice } from '../read/advice.ts';
import { listNames } from '../read/messages.ts';
import type { Canvas } from './canvas.ts';
import type { Rules } from './rules.ts';
import type { LevelSettings } from './types.ts';

/** A level whose layers have all been painted. */
export interface Painted {
  readonly format: 'tiled' | 'ldtk';
  readonly canvas: Canvas;
  readonly rules: Rules;
  readonly markers: Pick<Markers, 'start' | 'end'>;
  /** The layers that are walls only where the level has no others. */
  readonly lastResort: readonly string[];
  readonly shape?: GridShape;
  /** Whether its floor could be left unpainted. LDtk's is named as floor, and an infinite map ends where its tiles do. */
  readonly mayHaveBareFloor?: boolean;
  /** Whether the level shows how it marks walls in a way that the canvas does not hold, as with one-sided tiles. */
  readonly saysMore?: boolean;
}

/** Settles what the layers left open, and refuses a level from which nothing can be learned. */
export function finishLevel(painted: Painted, settings: LevelSettings): Reading {
  const { format, canvas, rules, markers, lastResort } = painted;
  const { allOpen, tileCost, wallLayers, wallTiles, empty } = settings;
  if (!rules.hasWalls && canvas.takeMaybeWalls()) rules.list('walls', `the layer ${listNames(lastResort)}`);
  // A mistyped name is refused by itself. A number that makes no wall settles nothing.
  const namesWalls = wallTiles?.some((name) => /\D/.test(name));
  const isSettled = allOpen || tileCost || wallLayers?.length || namesWalls || empty === 'wall';
  if (!isSettled && !canvas.costs.some(Boolean) && !painted.saysMore) throw rules.nothingSaid();

  const space = empty ?? canvas.emptySpace;
  const asFloor = advise('If it is floor', { empty: 'open' });
  if (space === 'either' && painted.mayHaveBareFloor) {
    const reason = 'The space where nothing is painted could be floor or wall.';
    throw new ReadError('ambiguous-input', reason, [asFloor, advise('If it is wall', { empty: 'wall' })]);
  }
  const isEmpty = space === 'open' ? undefined : canvas.wallEmptySpace();
  // These were known by a name or a shape, which is less sure than a property.
  const [walls, undo] = [listNames(rules.found.walls, String), [advise('To undo one', { ignore: null })]];
  if (walls && canvas.costs.every((cost) => cost === WALL)) {
    throw new ReadError('ambiguous-input', `No cell of this level is open, once these are walls: ${walls}.`, undo);
  }
  const grid = Grid.from(canvas.width, canvas.height, (x, y) => canvas.costs[y * canvas.width + x] || 1, painted.shape);
  if (!settings.from) for (const start of markers.start) checkOnGrid(grid, start, 'start');
  if (!settings.to) for (const end of markers.end) checkOnGrid(grid, end, 'end');

  const has = empty ? undefined : isEmpty;
  if (has) rules.note('Took the space where nothing is painted as wall.', asFloor);
  return {
    format,
    grid,
    starts: markers.start,
    ends: markers.end,
    freeStart: false,
    freeGoal: false,
    notes: [...rules.found.notes, ...(walls ? [withAdvice(`Took as walls: ${walls}.`, undo, settings)] : [])],
    emptySpace: has && {
      has,
      note: withAdvice('Only empty space, where nothing is painted, joins the start to the end.', [asFloor], settings),
    },
  };
}
