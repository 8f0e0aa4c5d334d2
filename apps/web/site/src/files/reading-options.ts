// The fields of "How to read it". Kept maps hold their values by these names, so a name never changes its meaning.
import type { Point } from '@gridquest/core';
import { HEX_LAYOUTS, WRAPS } from '@gridquest/core/internal';
import { MAP_FORMATS, type ReadOptions } from '@gridquest/formats';

/** What the fields hold. An option that is not set is absent. */
export type ReadingFields = Readonly<Record<string, string>>;

export interface Field {
  /** The command's name for the option, so that one manual serves both. */
  readonly flag: string;
  readonly kind: 'text' | 'number' | 'list' | 'point' | 'tick' | 'choice';
  readonly example?: string;
  readonly choices?: readonly string[];
}

export const FIELDS: Readonly<Record<string, Field>> = {
  format: { flag: '--format', kind: 'choice', choices: MAP_FORMATS },
  wall: { flag: '--wall', kind: 'number', example: 'number' },
  legend: { flag: '--legend', kind: 'text', example: 'X=wall,O=1,A=start,B=end' },
  from: { flag: '--from', kind: 'point', example: 'row,column' },
  to: { flag: '--to', kind: 'point', example: 'row,column' },
  skipLines: { flag: '--skip-lines', kind: 'number', example: 'lines' },
  threshold: { flag: '--threshold', kind: 'number', example: '0 to 255' },
  layers: { flag: '--layer', kind: 'list', example: 'Ground,Roads' },
  wallLayers: { flag: '--wall-layer', kind: 'list', example: 'Walls' },
  wallTiles: { flag: '--wall-tiles', kind: 'list', example: 'solid,Rock' },
  costProperty: { flag: '--cost-property', kind: 'text', example: 'weight' },
  ignore: { flag: '--ignore', kind: 'list', example: 'Walls,shapes' },
  empty: { flag: '--empty', kind: 'choice', choices: ['open', 'wall'] },
  level: { flag: '--level', kind: 'text', example: 'Level_0' },
  hex: { flag: '--hex', kind: 'choice', choices: HEX_LAYOUTS },
  wrap: { flag: '--wrap', kind: 'choice', choices: WRAPS },
  allOpen: { flag: '--all-open', kind: 'tick' },
  countGoal: { flag: '--count-goal', kind: 'tick' },
} satisfies { [Name in keyof ReadOptions]?: Field };

function optionOf({ kind }: Field, text: string): string | number | string[] | Point | true {
  const items = text.split(',').map((item) => item.trim());
  if (kind === 'list') return items;
  if (kind === 'point') return { x: Number(items[1]), y: Number(items[0]) };
  if (kind === 'number') return Number(text);
  return kind === 'tick' || text;
}

export function readingOptions(fields: ReadingFields): ReadOptions {
  return Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, optionOf(FIELDS[name]!, text)]));
}

/** Drops the fields that were left blank. */
export function filledIn(values: Record<string, string | undefined>): ReadingFields {
  return Object.fromEntries(
    Object.keys(FIELDS).flatMap((name) => (values[name]?.trim() ? [[name, values[name]]] : [])),
  );
}

/** As in `--wall 0 --count-goal`. */
export function asFlags(fields: ReadingFields): string {
  const worded = Object.entries(fields).map(([name, text]) => {
    const { flag, kind } = FIELDS[name]!;
    return kind === 'tick' || !text ? flag : `${flag} ${text}`;
  });
  return worded.join(' ');
}
