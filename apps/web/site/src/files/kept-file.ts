// Version 1, which never changes: in the IndexedDB database `gridquest`, store `maps`, key `file`, the last map file
// that was opened, as `{ version: 1, name, contents, fields }`.
import { createStore, del, get, set } from 'idb-keyval';
import type { FileBundle } from './map-file.ts';

const VERSION = 1;

export const mapStore = createStore('gridquest', 'maps');

/** Where the map page keeps the edits to a sample, or to the `'file'`. */
export function draftKey(source: string): string {
  return `draft:${source}`;
}

/** Keeps a file for the map page, in place of the one before and its edits. Rejects where storage is refused or full. */
export async function keepFile(bundle: FileBundle): Promise<void> {
  await del(draftKey('file'), mapStore);
  await set('file', { version: VERSION, ...bundle }, mapStore);
}

export async function keptFile(): Promise<FileBundle | undefined> {
  try {
    const kept = await get('file', mapStore);
    return kept?.version === VERSION ? kept : undefined;
  } catch {
    return undefined;
  }
}
