import { type FileBundle, isSameBytes } from '../map-file.ts';
import { asFlags } from '../reading-options.ts';
import { type Edits, type Entry, inTransaction, type Records, randomId, VERSION } from './records.ts';
import { migrate } from './version-1.ts';

/** Past this many, the oldest files that have no edits are dropped. A map with edits stays until it is removed. */
const MOST_UNEDITED = 20;

export interface KeptMap {
  readonly entry: Entry;
  readonly contents?: FileBundle['contents'] | undefined;
  readonly edits?: Edits | undefined;
}

function withRecords<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
  return inTransaction((records) => migrate(records).then(() => work(records)));
}

/** A map that has not been kept yet. */
export function newMap(source: string | FileBundle): KeptMap {
  const entry = { version: VERSION, changedAt: Date.now() };
  if (typeof source === 'string') return { entry: { ...entry, id: source, name: source } };
  const { name, fields, contents } = source;
  return { entry: { ...entry, id: randomId(), name, fields }, contents };
}

/** The newest first. Like the rest of this module, it rejects where storage is refused or full. */
export function keptEntries(): Promise<Entry[]> {
  return withRecords((records) => records.entries());
}

export function keptMap(id: string): Promise<KeptMap | undefined> {
  return withRecords(async (records) => {
    const entry = await records.get<Entry>(`map:${id}`);
    if (entry?.version !== VERSION) return undefined;
    return { entry, contents: await records.get(`files:${id}`), edits: await records.get(`edits:${id}`) };
  });
}

/** Keeps a file. The same bytes, read with the same options, are the same map, which comes back with its edits. */
export function keepFile(bundle: FileBundle): Promise<KeptMap> {
  return withRecords(async (records) => {
    const entries = await records.entries();
    let map = newMap(bundle);
    for (const entry of entries) {
      if (entry.name !== bundle.name || !entry.fields || asFlags(entry.fields) !== asFlags(bundle.fields)) continue;
      if (!isSameFiles(bundle.contents, await records.get(`files:${entry.id}`))) continue;
      map = { ...map, entry: { ...entry, changedAt: Date.now() }, edits: await records.get(`edits:${entry.id}`) };
      break;
    }
    const { id } = map.entry;
    records.store.put(map.entry, `map:${id}`);
    records.store.put(map.contents, `files:${id}`);
    const unedited = entries.filter((entry) => !entry.revision && entry.id !== id);
    for (const old of unedited.slice(MOST_UNEDITED - 1)) records.remove(old.id);
    return map;
  });
}

/**
 * Keeps a map's edits, or drops them if it has none, and gives its new entry. `entry` is the one that the edits began
 * from. If another tab has edited the map since, they go to a copy with an id of its own, and neither tab loses any.
 */
export function keepEdits({ entry, contents, edits }: KeptMap): Promise<Entry> {
  return withRecords(async (records) => {
    const { store } = records;
    const kept = await records.get<Entry>(`map:${entry.id}`);
    const isTaken = kept && (kept.version !== VERSION || (kept.revision && kept.revision !== entry.revision));
    const copy = isTaken ? { id: randomId(), isCopy: true } : {};
    const next = { ...entry, ...copy, revision: edits && randomId(), changedAt: Date.now() };
    store.put(next, `map:${next.id}`);
    if (contents && (isTaken || !kept)) store.put(contents, `files:${next.id}`);
    if (edits) store.put(edits, `edits:${next.id}`);
    else store.delete(`edits:${next.id}`);
    return next;
  });
}

export function removeMap(id: string): Promise<void> {
  return withRecords(async (records) => records.remove(id));
}

/** The part of an address that names a map. The name is for people, and for a message where the map is not kept. */
export function linkPartsOf({ id, name, fields }: Entry): Record<string, string> {
  return { [fields ? 'file' : 'sample']: name, ...(id !== name && { id }) };
}

function isSameFiles(these: FileBundle['contents'], those: FileBundle['contents'] = {}): boolean {
  const names = Object.keys(these);
  const isSame = (name: string) => Object.hasOwn(those, name) && isSameBytes(these[name]!, those[name]!);
  return names.length === Object.keys(those).length && names.every(isSame);
}
