// An option that is quietly ignored would leave the user trusting a wrong answer.

import { GridquestError } from '@gridquest/core';
import { checkOptionNames } from '@gridquest/core/internal';
import { quote } from '../read/messages.ts';

/** A test of an option's value, and what passes it. */
type Kind = readonly [(value: unknown) => boolean, string];

const NAMES: Kind = [
  (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
  "a list of names, as in ['Walls']",
];
export const NAME: Kind = [(value) => typeof value === 'string', 'a name'];
export const FUNCTION: Kind = [(value) => typeof value === 'function', 'a function'];
export const BOOLEAN: Kind = [(value) => typeof value === 'boolean', 'true or false'];
/** These are checked where they are used. */
export const ANY: Kind = [() => true, ''];

export type Kinds = Readonly<Record<string, Kind>>;

export const LEVEL_OPTIONS: Kinds = {
  layers: NAMES,
  wallLayers: NAMES,
  wallTiles: NAMES,
  costProperty: NAME,
  ignore: NAMES,
  empty: [(value) => value === 'open' || value === 'wall', '"open" or "wall"'],
  allOpen: BOOLEAN,
  from: ANY,
  to: ANY,
  aimAtWall: ANY,
  maxCells: ANY,
  wordOptions: FUNCTION,
};

export function checkOptions(options: object, kinds: Kinds): void {
  checkOptionNames(options, Object.keys(kinds));
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !kinds[name]![0](value)) {
      throw new GridquestError('invalid-argument', `${name} must be ${kinds[name]![1]}, not ${quote(value)}.`);
    }
  }
}

/** An empty list and `false` ask for nothing. */
export function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
}
