import { Grid } from '@gridquest/core';
import { type KeptMap, keepEdits, keepFile, keptEntries, keptMap, newMap, removeMap } from '../files/kept/kept-maps.ts';
import type { Entry } from '../files/kept/records.ts';
import type { FileBundle } from '../files/map-file.ts';
import { SAMPLES } from './samples/samples.ts';
import type { World } from './world.ts';

/** A map as this tab has it. */
export interface ShelvedMap {
  /** Its id changes if the edits have to go to a copy. */
  entry: Entry;
  readonly contents: KeptMap['contents'];
  edited: World | undefined;
  /** Whether it had edits that could not be read. */
  readonly isDamaged: boolean;
}

export type WriteOutcome = 'kept' | 'copied' | 'refused';

/** The maps on this device. Those that storage refuses stay here for as long as the tab is open. */
export class Shelf {
  readonly #unkept = new Set<ShelvedMap>();
  /** The maps with a write that has not begun yet, which will take in any later edit. */
  readonly #waiting = new Set<ShelvedMap>();
  /** Each write needs the revision that the last one made, so they take turns. */
  #writing: Promise<unknown> = Promise.resolve();
  readonly #written: (map: ShelvedMap, outcome: WriteOutcome) => void;

  constructor(written: (map: ShelvedMap, outcome: WriteOutcome) => void) {
    this.#written = written;
  }

  /** Whether closing the tab now would lose edits. */
  get hasUnkeptEdits(): boolean {
    return [...this.#unkept].some(({ edited }) => edited);
  }

  isKept(map: ShelvedMap): boolean {
    return !this.#unkept.has(map);
  }

  async entries(): Promise<Entry[]> {
    await this.#writing;
    const kept = await keptEntries().catch(() => []);
    const unkept = [...this.#unkept].map(({ entry }) => entry).reverse();
    return [...unkept, ...kept.filter(({ id }) => !unkept.some((entry) => entry.id === id))];
  }

  /** A sample is there even if nothing of it is kept. */
  async find(id: string): Promise<ShelvedMap | undefined> {
    await this.#writing;
    const unkept = [...this.#unkept].find(({ entry }) => entry.id === id);
    if (unkept) return unkept;
    const kept = (await keptMap(id).catch(() => undefined)) ?? (SAMPLES.has(id) ? newMap(id) : undefined);
    return kept && shelved(kept);
  }

  async add(bundle: FileBundle): Promise<ShelvedMap> {
    await this.#writing;
    try {
      const kept = await keepFile(bundle);
      return [...this.#unkept].find(({ entry }) => entry.id === kept.entry.id) ?? shelved(kept);
    } catch {
      const map = shelved(newMap(bundle));
      this.#unkept.add(map);
      return map;
    }
  }

  /** Keeps a map's edits, or drops them if there is no `world`. */
  keep(map: ShelvedMap, world: World | undefined): void {
    map.edited = world;
    this.#unkept.add(map);
    if (this.#waiting.has(map)) return;
    this.#waiting.add(map);
    this.#writing = this.#writing.then(() => this.#write(map));
  }

  async remove(map: ShelvedMap): Promise<void> {
    await this.#writing;
    this.#unkept.delete(map);
    await removeMap(map.entry.id).catch(() => undefined);
  }

  async #write(map: ShelvedMap): Promise<void> {
    const { entry, contents, edited } = map;
    this.#waiting.delete(map);
    const edits = edited && { ...edited, grid: edited.grid.toBytes() };
    // A map that is refused stays among the unkept, and its next edit tries again.
    const kept = await keepEdits({ entry, contents, edits }).catch(() => undefined);
    map.entry = kept ?? entry;
    if (kept && !this.#waiting.has(map)) this.#unkept.delete(map);
    this.#written(map, !kept ? 'refused' : kept.id === entry.id ? 'kept' : 'copied');
  }
}

function shelved({ entry, contents, edits }: KeptMap): ShelvedMap {
  const edited = edits && worldOf(edits);
  return { entry, contents, edited, isDamaged: entry.revision !== undefined && !edited };
}

function worldOf({ grid: bytes, start, ends, freeGoal }: NonNullable<KeptMap['edits']>): World | undefined {
  try {
    const grid = Grid.fromBytes(bytes);
    return [start, ends[0]!, ...ends].every((end) => grid.contains(end)) ? { grid, start, ends, freeGoal } : undefined;
  } catch {
    return undefined;
  }
}
