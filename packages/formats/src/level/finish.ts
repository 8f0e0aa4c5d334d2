import { Grid, type GridShape } from '@gridquest/core';
import { checkOnGrid, type Reading } from '../map/ends.ts';
import type { Markers } from '../map/markers.ts';
import { advise, ReadError, withAdvice } from '../read/advice.ts';
import { listNames } from '../read/messages.ts';
import type { Canvas } from './canvas.ts';
import type { Notes } from './notes.ts';
import type { Rules } from './rules.ts';
import type { LevelSettings } from './types.ts';

/** A level whose layers have all been painted. */
export interface Painted {
  readonly format: 'tiled' | 'ldtk';
  readonly canvas: Canvas;
  readonly rules: Rules;
  readonly notes: Notes;
  readonly markers: Pick<Markers, 'start' | 'end'>;
  /** The layers that are walls only where the level has no others. */
  readonly lastResort: readonly string[];
  readonly shape?: GridShape;
  /** Whether the level shows how it marks walls in a way that the canvas does not hold, as with one-sided tiles. */
  readonly saysMore?: boolean;
}

/** Settles what the layers left open, and refuses a level from which nothing can be learned. */
export function finishLevel(painted: Painted, settings: LevelSettings): Reading {
  const { format, canvas, rules, notes, markers, lastResort } = painted;
  const { allOpen, tileCost, wallLayers, wallTiles, empty } = settings;
  if (!rules.hasWalls && canvas.takeMaybeWalls()) rules.list('walls', `the layer ${listNames(lastResort)}`);
  // A mistyped name is refused by itself. A number that makes no wall settles nothing.
  const namesWalls = wallTiles?.some((name) => /\D/.test(name));
  const isSettled = allOpen || tileCost || wallLayers?.length || namesWalls || empty === 'wall';
  if (!isSettled && !canvas.hasCosts && !painted.saysMore) throw rules.nothingSaid();

  const hasVoid = empty ? empty === 'wall' : canvas.hasVoid;
  const asFloor = advise('If it is floor', { empty: 'open' });
  if (hasVoid && !empty && format === 'tiled' && canvas.hasOnlyPatches) {
    const reason = 'The space where nothing is painted could be floor or wall.';
    throw new ReadError('ambiguous-input', reason, [asFloor, advise('If it is wall', { empty: 'wall' })]);
  }
  const isEmpty = hasVoid ? canvas.wallEmptySpace() : undefined;
  if (rules.found.walls.size > 0 && canvas.isAllWall) {
    const reason = `No cell of this level is open, once these are walls: ${listNames(rules.found.walls, String)}.`;
    throw new ReadError('ambiguous-input', reason, [advise('To undo one', { ignore: null })]);
  }
  const grid = Grid.from(canvas.width, canvas.height, (x, y) => canvas.costs[y * canvas.width + x] || 1, painted.shape);
  if (!settings.from) for (const start of markers.start) checkOnGrid(grid, start, 'start');
  if (!settings.to) for (const end of markers.end) checkOnGrid(grid, end, 'end');

  const opening = (reason: string): string => withAdvice(reason, [asFloor], settings);
  const has = empty ? undefined : isEmpty;
  if (has) notes.add(opening('Took the space where nothing is painted as wall.'));
  return {
    format,
    grid,
    starts: markers.start,
    ends: markers.end,
    freeStart: false,
    freeGoal: false,
    notes: [...notes.toArray(), ...rules.wallNotes()],
    emptySpace: has && {
      has,
      note: opening('Only empty space, where nothing is painted, joins the start to the end.'),
    },
  };
}
