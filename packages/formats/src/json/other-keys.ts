import { type Grid, WALL } from '@gridquest/core';
import { isCostWord, nameSays } from '../level/words.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';
import { pointOn } from './ends.ts';
import { isObject } from './object.ts';

/**
 * Puts a JSON map's lists of walls on its grid, and refuses any other key that seems to hold walls or costs. Gives a note
 * on the keys that are not used.
 */
export function readOtherKeys(entries: readonly [string, unknown][], grid: Grid, settings: Settings): string[] {
  const { ignore = [], legend, wall } = settings;
  const unused: string[] = [];
  for (const [key, value] of entries) {
    if (ignore.includes(key)) continue;
    const holdsWalls = nameSays(key) === 'wall';
    const isPoint = (item: unknown): boolean =>
      isObject(item) && Object.keys(item).every((name) => /^(x|y|row|col|column)$/.test(name));
    if (holdsWalls && Array.isArray(value) && value.every(isPoint)) {
      for (const point of value) grid.setCost(pointOn(grid, point, 'wall'), WALL);
      continue;
    }
    // A table such as {"2": 5} says what symbols mean, as the caller's legend does.
    const isTable = legend.size === 0 && wall === undefined && (isObject(value) || (holdsWalls && key === 'wall'));
    const holdsCosts = isCostWord(key.replace(/s$/, '')) || /^(weights|terrain|legend)$/i.test(key);
    if ((holdsWalls || holdsCosts) && (isTable || (Array.isArray(value) && value.length > 0))) {
      const mend = holdsWalls ? 'List walls as points, such as { "x": 2, "y": 0 }.' : 'Put costs in the rows.';
      throw new ReadError(
        'ambiguous-input',
        `The JSON's ${quote(key)} may change the map, and cannot be read. ${mend}`,
        [
          advise('If it does not matter', { ignore: [...ignore, key] }),
          ...(isTable ? [advise('If it says what cells mean', { legend: null })] : []),
        ],
      );
    }
    unused.push(key);
  }
  return unused[0] === undefined ? [] : [`Did not use ${listNames(unused)} in the JSON.`];
}
