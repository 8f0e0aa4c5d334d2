import type { Diagonals, Point } from '@gridquest/core';
import type { Option } from 'commander';
import { flag, oneOf, position, repeatable, single, wholeNumber } from './values.ts';

const DIAGONALS: readonly Diagonals[] = ['never', 'no-walls', 'one-wall', 'always'];

export interface MovingFlags {
  readonly diagonals?: Diagonals;
  readonly blocked?: Point[];
  readonly noStop?: Point[];
}

export function movingOptions(): Option[] {
  return [
    oneOf('--diagonals <rule>', 'how many walls a diagonal step may pass', DIAGONALS),
    repeatable('--blocked <r,c>', 'treat this cell as a wall', position),
    repeatable('--no-stop <r,c>', 'this cell may be crossed but not ended on', position),
  ];
}

export interface RouteFlags extends MovingFlags {
  readonly countStart?: true;
  readonly closest?: true;
  readonly within?: number;
  readonly fewestTurns?: true;
  readonly maxExpansions?: number;
}

export function routeOptions(): Option[] {
  return [
    ...movingOptions(),
    flag('--count-start', 'charge for the first cell too'),
    flag('--count-goal', 'charge for the last cell on a map of letters too'),
    flag('--closest', 'if there is no path, go as near to the end as possible'),
    single('--within <n>', 'stop within this Manhattan distance of the end', wholeNumber(0)),
    flag('--fewest-turns', 'of the cheapest routes, take one with the fewest turns'),
    single('--max-expansions <n>', 'give up after searching this many cells', wholeNumber(1)),
  ];
}
