// An option that is quietly ignored would leave the user trusting a wrong answer.
import { GridquestError } from '@gridquest/core';
import { isObject } from '../json/parse.ts';
import { quote } from '../read/messages.ts';

const FUNCTIONS = ['tileCost', 'loadFile'];

export const TILED_OPTIONS: readonly string[] = [
  'layers',
  'wallLayers',
  'wallTiles',
  'empty',
  ...FUNCTIONS,
  'from',
  'to',
  'aimAtWall',
  'maxCells',
  'maxBytes',
];

export const READ_OPTIONS: readonly string[] = [
  'format',
  'legend',
  'wall',
  'skipLines',
  'countGoal',
  'hex',
  'wrap',
  'level',
  'threshold',
  ...TILED_OPTIONS,
];

export function checkOptionNames(options: unknown, known: readonly string[]): void {
  const refuse = (message: string): GridquestError => new GridquestError('invalid-argument', message);
  if (!isObject(options)) throw refuse(`Options must be an object, not ${quote(options)}.`);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!known.includes(name)) throw refuse(`This call has no option ${quote(name)}. It takes ${known.join(', ')}.`);
    if (FUNCTIONS.includes(name) && typeof value !== 'function')
      throw refuse(`${name} must be a function, not ${quote(value)}.`);
  }
}
