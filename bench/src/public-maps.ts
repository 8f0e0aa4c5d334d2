// The Moving AI Lab's maps (N. Sturtevant, 2012), which are not ours to ship.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CostMap } from './workloads.ts';

const NAMES = ['brc202d', 'maze512-1-0', 'random512-10-0', '8room_000'];

/** A folder of the public data, or undefined, with a word of what is not run, where it is not at hand. */
export function publicFolder(name: string, notRun: string): string | undefined {
  const folder = join(process.env.GRIDQUEST_PUBLIC_DATA ?? '../shared/data', name);
  if (existsSync(folder)) return folder;
  console.log(`\nNot run: ${notRun}. Set GRIDQUEST_PUBLIC_DATA to a folder that holds ${name}/.`);
  return undefined;
}

export function readPublicMap(folder: string, name: string): CostMap {
  const rows = readFileSync(join(folder, `${name}.map`), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(4);
  const costs = Uint8Array.from(rows.join(''), (symbol) => ('.GS'.includes(symbol) ? 1 : 0));
  return { name, width: rows[0]!.length, height: rows.length, costs };
}

/** The four unweighted maps, or none where the data is not at hand. */
export function publicMaps(): CostMap[] {
  const folder = publicFolder('movingai', `the unweighted maps ${NAMES.join(', ')}`);
  return folder ? NAMES.map((name) => readPublicMap(folder, name)) : [];
}
