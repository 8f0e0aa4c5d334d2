// Version 1 kept one file under `file`, as `{ version: 1, name, contents, fields }`, and edits under `draft:file` or
// `draft:SAMPLE`, as `{ version: 1, grid, start, ends, freeGoal }`.
import { promisifyRequest } from 'idb-keyval';
import type { FileBundle } from '../map-file.ts';
import { filledIn } from '../reading-options.ts';
import { type Edits, type Entry, keysUnder, type Records, randomId, VERSION } from './records.ts';

/** Moves any records of version 1 into version 2. A tab that has been open since then may write more at any time. */
export async function migrate(records: Records): Promise<void> {
  const { store } = records;
  const take = async <Value>(key: string): Promise<Value | undefined> => {
    const record = await records.get<Value & { version: number }>(key);
    if (record?.version !== 1) return undefined;
    store.delete(key);
    return record;
  };
  const put = (about: Pick<Entry, 'id' | 'name' | 'fields' | 'isCopy'>, draft: Edits | undefined) => {
    const revision = draft && randomId();
    store.put({ version: VERSION, ...about, revision, changedAt: Date.now(), isFromVersion1: true }, `map:${about.id}`);
    if (!draft) return;
    const { grid, start, ends, freeGoal } = draft;
    store.put({ grid, start, ends, freeGoal }, `edits:${about.id}`);
  };

  const [file, fileDraft] = [await take<FileBundle>('file'), await take<Edits>('draft:file')];
  if (file || fileDraft) {
    const id = randomId();
    put({ id, name: file?.name ?? 'An earlier file', fields: filledIn(file?.fields ?? {}) }, fileDraft);
    if (file) store.put(file.contents, `files:${id}`);
  }
  for (const key of await promisifyRequest(store.getAllKeys(keysUnder('draft')))) {
    const name = `${key}`.slice('draft:'.length);
    const isCopy = (await records.get(`map:${name}`)) !== undefined;
    const draft = await take<Edits>(`${key}`);
    if (draft) put({ id: isCopy ? randomId() : name, name, isCopy }, draft);
  }
}
