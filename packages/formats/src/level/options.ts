import { GridquestError } from '@gridquest/core';
import type { TiledOptions } from '../map/types.ts';
import { quote } from '../read/messages.ts';
import { listNames } from './notes.ts';

/** The options that Tiled and LDtk share. */
export type LevelOptions = Omit<TiledOptions, 'tileCost'>;

export function checkLevelOptions({ layers, wallLayers, wallTiles, empty }: LevelOptions): void {
  for (const [option, names] of Object.entries({ layers, wallLayers, wallTiles })) {
    if (names === undefined || (Array.isArray(names) && names.every((name) => typeof name === 'string'))) continue;
    throw new GridquestError('invalid-argument', `Give ${option} as a list of names, as in ['Walls'].`);
  }
  if (empty !== undefined && empty !== 'open' && empty !== 'wall') {
    throw new GridquestError('invalid-argument', `Empty cells are "open" or "wall", not ${quote(empty)}.`);
  }
}

/** For a name in the options that the file does not have. */
export function noSuchName(kind: string, name: string, choices: Iterable<string>): GridquestError {
  const listed = listNames(choices);
  const mend = listed ? `Choose from: ${listed}.` : 'It has none, so leave the option out.';
  return new GridquestError('invalid-argument', `The map has no ${kind} ${quote(name)}. ${mend}`);
}
