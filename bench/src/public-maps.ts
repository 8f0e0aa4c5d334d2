// The Moving AI Lab's maps (N. Sturtevant, 2012), which are not ours to ship.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CostMap } from './workloads.ts';

const NAMES = ['brc202d', 'maze512-1-0', 'random512-10-0', '8room_000'];

/** The four unweighted maps, or none, with a word of why, where the data is not at hand. */
export function publicMaps(): CostMap[] {
  const folder = join(process.env.GRIDQUEST_PUBLIC_DATA ?? '../shared/data', 'movingai');
  if (!existsSync(folder)) {
    console.log(
      `\nNot run: the unweighted maps. Set GRIDQUEST_PUBLIC_DATA to a folder with movingai/${NAMES.join('.map, ')}.map.`,
    );
    return [];
  }
  return NAMES.map((name) => {
    const rows = readFileSync(join(folder, `${name}.map`), 'utf8')
      .trim()
      .split(/\r?\n/)
      .slice(4);
    const costs = Uint8Array.from(rows.join(''), (symbol) => ('.GS'.includes(symbol) ? 1 : 0));
    return { name, width: rows[0]!.length, height: rows.length, costs };
  });
}
