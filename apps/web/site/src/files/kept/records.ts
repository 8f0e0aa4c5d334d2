// Version 2, which never changes. In the IndexedDB database `gridquest`, store `maps`, each map has up to three records:
// an `Entry` under `map:ID`, a file's `contents` under `files:ID`, and `Edits` under `edits:ID`. They are apart so that
// listing the maps reads no large record, and an edit writes only one.
import type { Point } from '@gridquest/core';
import { createStore, promisifyRequest } from 'idb-keyval';
import type { ReadingFields } from '../reading-options.ts';

export const VERSION = 2;

export interface Entry {
  readonly version: number;
  /** A sample's name for its first edits, and otherwise random. */
  readonly id: string;
  /** The name of a sample, or of a file. */
  readonly name: string;
  /** How the file is read. A sample has none. */
  readonly fields?: ReadingFields | undefined;
  /** Random, and new with every edit. Absent where there are no edits. */
  readonly revision?: string | undefined;
  /** In milliseconds since 1970, when it was last opened from disk or edited. */
  readonly changedAt: number;
  /** Whether it was made to keep one tab's edits apart from another's. */
  readonly isCopy?: boolean | undefined;
  readonly isFromVersion1?: boolean | undefined;
}

/** A whole map, so that it opens whatever later readers make of its file. */
export interface Edits {
  /** What `Grid.toBytes` gives. */
  readonly grid: Uint8Array;
  readonly start: Point;
  readonly ends: readonly Point[];
  readonly freeGoal: boolean;
}

const withStore = createStore('gridquest', 'maps');

/** The records, within one transaction. */
export class Records {
  readonly store: IDBObjectStore;

  constructor(store: IDBObjectStore) {
    this.store = store;
  }

  get<Value>(key: string): Promise<Value | undefined> {
    return promisifyRequest(this.store.get(key));
  }

  /** The newest first. Those of a later version are left out. */
  async entries(): Promise<Entry[]> {
    const all = await promisifyRequest<Entry[]>(this.store.getAll(keysUnder('map')));
    return all.filter((entry) => entry?.version === VERSION).sort((a, b) => b.changedAt - a.changedAt);
  }

  remove(id: string): void {
    for (const kind of ['map', 'files', 'edits']) this.store.delete(`${kind}:${id}`);
  }
}

/** All of `work` happens or none of it, and no other tab comes between. Rejects where storage is refused or full. */
export async function inTransaction<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
  return withStore('readwrite', async (store) => {
    const working = work(new Records(store)).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
    return result;
  });
}

export function keysUnder(kind: string): IDBKeyRange {
  return IDBKeyRange.bound(`${kind}:`, `${kind}:\uffff`);
}

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
