import type { ReadOptions } from '@gridquest/formats';
import { readBytes } from '../../../src/shared.ts';
import { wordOptions } from './advice.ts';
import { type ReadingFields, readingOptions } from './reading-options.ts';

/** The key of a Tiled project, whatever its name: a map does not name its project, and has only one. */
const PROJECT = '.tiled-project';

/** A map file with all that is needed to read it again, as plain data. */
export interface FileBundle {
  readonly name: string;
  /** The map and its parts, by name. Parts that share a name go by their paths, after a slash. */
  readonly contents: Readonly<Record<string, Uint8Array>>;
  readonly fields: ReadingFields;
}

export interface Chosen {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Absent where the bytes were kept from an earlier visit. */
  readonly file?: File;
}

export async function readChosen(file: File): Promise<Chosen> {
  try {
    return { name: file.name, bytes: await readBytes(file.stream()), file };
  } catch (error) {
    if ((error as { code?: unknown }).code === 'too-large') throw error;
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`, { cause: error });
  }
}

export function isSameBytes(these: Uint8Array, those: Uint8Array): boolean {
  return these.length === those.length && these.every((byte, at) => byte === those[at]);
}

/** Not a fault: the message asks for the next file. */
export class WaitingForFile extends Error {}

/**
 * One map and the parts that were chosen for it: tilesets, templates and external levels. A browser tells only a file's
 * name, and two games often use the same names, so parts are never lent from one map to another.
 */
export class MapFile {
  #map: Chosen;
  readonly #parts = new Map<string, Chosen>();
  /** The names that stand for more than one of the map's parts, in different folders. */
  readonly #sharedNames = new Set<string>();
  /** The keys of the parts that the last reading asked for, and of the one that it waits for. */
  #asked = new Set<string>();
  #awaited: string | undefined;
  /** Whether one of its files has changed on disk since it was chosen. */
  #isStale = false;
  #isRefused = false;

  constructor(map: Chosen, parts: readonly Chosen[] = []) {
    this.#map = map;
    this.add(parts);
  }

  static from({ name, contents }: FileBundle): MapFile {
    const file = new MapFile({ name, bytes: contents[name]! });
    for (const [key, bytes] of Object.entries(contents)) {
      if (key !== name) file.#parts.set(key, { name: nameIn(key), bytes });
      if (key.startsWith('/')) file.#sharedNames.add(nameIn(key));
    }
    return file;
  }

  get name(): string {
    return this.#map.name;
  }

  /** Whether its last reading failed, perhaps for want of one of these. */
  isWaitingFor(parts: readonly Chosen[]): boolean {
    return this.#awaited !== undefined || (this.#isRefused && parts.some(({ name }) => this.uses(name)));
  }

  /** Whether a file of this name is surely this map: it has the same bytes, or the person was asked to open it again. */
  isExpecting({ bytes }: Chosen): boolean {
    return this.#isStale || isSameBytes(bytes, this.#map.bytes);
  }

  uses(name: string): boolean {
    return this.#asked.has(keyOf(name));
  }

  /** Whether the map or a part names an image, or the image is named after a tileset that is still to come. */
  hasPicture(name: string): boolean {
    if (this.#awaited && stemOf(this.#awaited) === stemOf(name)) return true;
    const texts = [this.#map, ...this.#parts.values()].map(({ bytes }) => new TextDecoder().decode(bytes));
    return texts.some((text) => text.includes(`"${name}"`) || text.includes(`/${name}"`));
  }

  add(parts: readonly Chosen[]): void {
    const awaited = this.#awaited;
    for (const part of parts)
      this.#parts.set(awaited && nameIn(awaited) === part.name ? awaited : keyOf(part.name), part);
  }

  /** The same map with other copies of some parts. */
  with(parts: readonly Chosen[]): MapFile {
    const file = new MapFile(this.#map);
    for (const [key, part] of this.#parts) file.#parts.set(key, part);
    file.add(parts);
    return file;
  }

  /** Looks for newer copies on disk, and gives the names of those that the browser refuses because they have changed. */
  async refresh(): Promise<string[]> {
    const refused: string[] = [];
    const newest = async (kept: Chosen): Promise<Chosen> => {
      const fresh = kept.file ? await readChosen(kept.file).catch(() => undefined) : kept;
      if (!fresh) refused.push(kept.name);
      return fresh ?? kept;
    };
    this.#map = await newest(this.#map);
    for (const [key, part] of this.#parts) if (this.#asked.has(key)) this.#parts.set(key, await newest(part));
    this.#isStale = refused.length > 0;
    return refused;
  }

  /** Throws `WaitingForFile`, or the reader's own error. */
  read<Result>(reader: (bytes: Uint8Array, options: ReadOptions) => Result, fields: ReadingFields): Result {
    const sharedBefore = this.#sharedNames.size;
    const paths = new Map<string, string>();
    let missing: string | undefined;
    this.#asked = new Set();
    this.#awaited = undefined;
    this.#isRefused = false;
    const loadFile = (path: string): Uint8Array => {
      const name = nameIn(path);
      if ((paths.get(name) ?? path) !== path) this.#sharedNames.add(name);
      paths.set(name, path);
      const key = this.#sharedNames.has(name) ? `/${path}` : name;
      this.#asked.add(key);
      if (this.#parts.has(key)) return this.#parts.get(key)!.bytes;
      missing = key;
      throw new Error('it was not among the files chosen');
    };
    const loadProject = (): Uint8Array | undefined => {
      this.#asked.add(PROJECT);
      return this.#parts.get(PROJECT)?.bytes;
    };
    const metSharedName = () => this.#sharedNames.size > sharedBefore;
    try {
      const result = reader(this.#map.bytes, { ...readingOptions(fields), loadFile, loadProject, wordOptions });
      if (!metSharedName()) return result;
    } catch (error) {
      this.#isRefused = true;
      if (!metSharedName())
        throw missing && (error as { code?: unknown }).code === 'unreadable-file'
          ? this.#waitFor(missing, error)
          : error;
    }
    // One of two parts with the same name was given before the other came to light, and may be the wrong one.
    return this.read(reader, fields);
  }

  /** The files that the last reading used. */
  bundle(fields: ReadingFields): FileBundle {
    const used = [...this.#parts].filter(([key]) => this.#asked.has(key)).map(([key, { bytes }]) => [key, bytes]);
    return { name: this.name, contents: Object.fromEntries([...used, [this.name, this.#map.bytes]]), fields };
  }

  #waitFor(key: string, cause: unknown): WaitingForFile {
    this.#awaited = key;
    return new WaitingForFile(
      key.startsWith('/')
        ? `${this.name} uses more than one ${nameIn(key)}. Choose or drop ${key.slice(1)} by itself.`
        : `${this.name} needs ${key}. Choose or drop that file too.`,
      { cause },
    );
  }
}

function keyOf(name: string): string {
  return name.endsWith(PROJECT) ? PROJECT : name;
}

function nameIn(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

function stemOf(path: string): string {
  return nameIn(path).replace(/\.\w+$/, '');
}
