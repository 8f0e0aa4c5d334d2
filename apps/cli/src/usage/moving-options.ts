import type { Diagonals, Metric, Point } from '@gridquest/core';
import { DIAGONALS, HEX_LAYOUTS, METRICS, WRAPS } from '@gridquest/core/internal';
import type { Option } from 'commander';
import { decimal, flag, oneOf, position, repeatable, single, wholeNumber } from './values.ts';

/** How the map's cells fit together. `openMap` applies these. */
export function shapeOptions(): Option[] {
  return [
    oneOf('--hex <layout>', 'the cells are hexes, with these rows or columns shifted', HEX_LAYOUTS),
    oneOf('--wrap <axes>', 'opposite edges meet', WRAPS),
  ];
}

export interface UnitFlags {
  readonly diagonals?: Diagonals;
  readonly diagonalCost?: number;
  readonly size?: number;
}

/** The kind of unit that moves. */
export function unitOptions(): Option[] {
  return [
    oneOf('--diagonals <rule>', 'how many walls a diagonal step may pass', DIAGONALS),
    single('--diagonal-cost <n>', 'the length of a diagonal step, from 1 to 2 (default √2)', decimal),
    single('--size <n>', 'the unit covers n by n cells; positions name its top left', wholeNumber(1)),
  ];
}

export interface MovingFlags extends UnitFlags {
  readonly blocked?: Point[];
  readonly noStop?: Point[];
  readonly metric?: Metric;
}

export function movingOptions(): Option[] {
  return [
    ...unitOptions(),
    ...shapeOptions(),
    repeatable('--blocked <r,c>', 'treat this cell as a wall', position),
    repeatable('--no-stop <r,c>', 'this cell may be crossed but not ended on', position),
    oneOf('--metric <name>', 'how --within and --closest measure', METRICS),
  ];
}

export interface RouteFlags extends MovingFlags {
  readonly countStart?: true;
  readonly closest?: true;
  readonly within?: number;
  readonly fewestTurns?: true;
  readonly straight?: true;
  readonly budget?: number;
  readonly maxExpansions?: number;
}

export function routeOptions(): Option[] {
  return [
    ...movingOptions(),
    flag('--count-start', 'charge for the first cell too'),
    flag('--count-goal', 'charge for the last cell on a map of letters too'),
    flag('--closest', 'if there is no path, go as near to the end as possible'),
    single('--within <n>', 'stop within this distance of the end', wholeNumber(0)),
    flag('--fewest-turns', 'of the cheapest routes, take one with the fewest turns'),
    flag('--straight', 'of the cheapest routes, take one nearest the straight line').conflicts('fewestTurns'),
    single('--budget <cost>', 'give up if every route costs more', decimal),
    single('--max-expansions <n>', 'give up after searching this many cells', wholeNumber(1)),
  ];
}
