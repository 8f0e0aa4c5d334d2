import type { ReadOptions } from '@gridquest/formats';
import { readBytes } from '../../../src/shared.ts';
import { byId, onSubmit, setValue, valuesOf } from '../page/dom.ts';
import { kindOf } from './file-kinds.ts';
import type * as Readers from './readers.ts';
import { type ReadingFields, readingOptions } from './reading-options.ts';

/** A map file with all that is needed to read it again, as plain data. */
export interface FileBundle {
  readonly name: string;
  /** The map and its parts, by name. */
  readonly contents: Record<string, Uint8Array>;
  readonly fields: ReadingFields;
}

/** Not a fault: the files so far are kept, and the message asks for the next. */
export class WaitingForFile extends Error {}

interface Chosen {
  readonly bytes: Uint8Array;
  /** Absent where the bytes came from another page. */
  readonly file?: File;
}

/** The files that a person has chosen, in any order, and the form that says how to read them. */
export class MapFiles {
  readonly #form = byId<HTMLFormElement>('options');
  readonly #panel = byId<HTMLDetailsElement>('reading');
  readonly #parts = new Map<string, Chosen>();
  #map: (Chosen & { readonly name: string }) | undefined;
  /** The names of the parts that the map asked for when it was last read. */
  #asked = new Set<string>();
  #notes: string[] = [];

  /** Calls `open` with the files that are picked or dropped anywhere on the page, and with none for "Read it again". */
  constructor(open: (files: File[]) => unknown) {
    const picker = byId<HTMLInputElement>('files');
    byId('open').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      if (picker.files![0]) open([...picker.files!]);
      picker.value = '';
    });
    onSubmit(this.#form, () => open([]));
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.files[0]) return;
      event.preventDefault();
      open([...event.dataTransfer.files]);
    });
  }

  /** What the person should know about the choice of files. */
  get notes(): readonly string[] {
    return this.#notes;
  }

  get bundle(): FileBundle {
    const { name, bytes } = this.#map!;
    const parts = [...this.#parts].filter(([part]) => this.#asked.has(part)).map(([part, it]) => [part, it.bytes]);
    return { name, contents: { ...Object.fromEntries(parts), [name]: bytes }, fields: valuesOf(this.#form) };
  }

  /** Takes the files of another page or an earlier visit. */
  async restore({ name, contents, fields }: FileBundle): Promise<void> {
    this.#map = { name, bytes: contents[name]! };
    this.#asked = new Set(Object.keys(contents).filter((part) => part !== name));
    for (const part of this.#asked) this.#parts.set(part, { bytes: contents[part]! });
    this.#notes = [];
    await this.#loadReaders();
    this.#form.reset();
    for (const [field, value] of Object.entries(fields)) setValue(this.#form, field, value ?? '');
  }

  /** Takes newly chosen files. With none, looks for newer copies of those that it has. */
  async add(files: File[]): Promise<void> {
    this.#notes = [];
    if (files.length === 0) return this.#refresh();
    const chosen = [];
    for (const file of files) {
      const bytes = await bytesOf(file);
      chosen.push({ file, bytes, name: file.name, kind: kindOf(file.name, bytes) });
    }
    const parts = chosen.filter(({ kind }) => kind === 'part');
    const maps = chosen.filter(({ kind }) => kind === 'map');
    const isAwaited = parts.some(({ name }) => this.#asked.has(name));
    for (const part of parts) this.#parts.set(part.name, part);

    // An image that comes with or for a level is a tileset's picture, which says nothing of costs.
    const isLevelWaiting = [...this.#asked].some((name) => !this.#parts.has(name));
    const isForLevel = maps[0] || parts[0] || isLevelWaiting || chosen.every(({ name }) => this.#mentions(name));
    const [map, ...others] = isForLevel ? maps : chosen;
    if (map) this.#take(map);
    else if (!isAwaited && !isLevelWaiting) {
      const kept = `Kept ${namesOf(parts)}. Now choose or drop the map that uses it.`;
      throw new WaitingForFile(parts[0] ? kept : `${namesOf(chosen)} is a tileset’s picture, which is not needed.`);
    }
    if (map && others[0]) this.#notes.push(`Opened ${map.name}, and not ${namesOf(others)}: one map opens at a time.`);
  }

  /** Reads the map with the options in the form, which opens if the reader asks for one. */
  async read<Result>(
    reader: (readers: typeof Readers, bytes: Uint8Array, options: ReadOptions) => Result,
  ): Promise<Result> {
    const readers = await this.#loadReaders();
    const map = this.#map!;
    let missing: string | undefined;
    this.#asked = new Set();
    const loadFile = (path: string): Uint8Array | undefined => {
      const name = path.split(/[\\/]/).at(-1)!;
      this.#asked.add(name);
      if (!this.#parts.has(name)) missing = name;
      return this.#parts.get(name)?.bytes;
    };
    try {
      return reader(readers, map.bytes, { ...readingOptions(valuesOf(this.#form)), loadFile });
    } catch (error) {
      if (missing) throw new WaitingForFile(`${map.name} needs ${missing}. Choose or drop that file too.`);
      let { message } = error as Error;
      if (/--[a-z]/.test(message)) {
        this.#panel.open = true;
        message += ' You can set that under “How to read it”.';
      }
      throw new Error([message, ...this.#notes].join('\n'), { cause: error });
    }
  }

  /** Whether the map or a part names a file. */
  #mentions(name: string): boolean {
    const decoder = new TextDecoder();
    const named = (text: string) => text.includes(`"${name}"`) || text.includes(`/${name}"`);
    return [this.#map, ...this.#parts.values()].some((kept) => named(decoder.decode(kept?.bytes)));
  }

  /** Another map starts with no options, but a newer copy of the same one keeps them. */
  #take(map: Chosen & { readonly name: string }): void {
    if (map.name !== this.#map?.name) {
      this.#form.reset();
      this.#panel.open = false;
    }
    this.#map = map;
  }

  /** A browser may refuse to read a file that has changed since it was chosen. The copy from then is used instead. */
  async #refresh(): Promise<void> {
    const newest = async <Kept extends Chosen>(kept: Kept): Promise<Kept> => {
      if (!kept.file) return kept;
      try {
        return { ...kept, bytes: await bytesOf(kept.file) };
      } catch {
        const cause = `${kept.file.name} has changed or moved since you chose it, so this is the copy from then.`;
        this.#notes.push(`${cause} Open the file again to see the change. Your options will be kept.`);
        return kept;
      }
    };
    this.#map = await newest(this.#map!);
    for (const [name, part] of this.#parts) if (this.#asked.has(name)) this.#parts.set(name, await newest(part));
  }

  async #loadReaders(): Promise<typeof Readers> {
    const readers = await import('./readers.ts').catch(() => {
      throw new Error('The map reader could not be downloaded. Check your connection, and reload the page.');
    });
    const formats = this.#form.elements.namedItem('format') as HTMLSelectElement;
    if (formats.length === 1) formats.append(...readers.MAP_FORMATS.map((name) => new Option(name)));
    this.#panel.hidden = false;
    return readers;
  }
}

function namesOf(files: { readonly name: string }[]): string {
  return new Intl.ListFormat('en-GB').format(files.map(({ name }) => name));
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return await readBytes(file.stream());
  } catch (error) {
    if ((error as { code?: unknown }).code === 'too-large') throw error;
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`, { cause: error });
  }
}
