import type { Point } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/object.ts';
import { integerIn, numberIn, objectsIn, textIn } from '../level/fields.ts';
import type { Thing } from '../level/rules.ts';
import { tooLarge } from '../options/limits.ts';
import { quote } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';
import type { Links } from './context.ts';
import { NO_TRAITS, type Traits, thingOf, traitsOf } from './properties.ts';

/** Clears the four flags for flips and rotation. */
export const GID_MASK = 0x0fffffff;

const MAX_TILESETS = 10_000;

/** What a tileset says about one of its tiles. */
export interface TileEntry {
  readonly source: JsonObject;
  /** With the defaults of its class, and without them. An object that shows it may have another class. */
  readonly traits: Traits;
  readonly ownTraits: Traits;
  /** The objects from the collision editor. */
  readonly shapes: readonly JsonObject[];
}

/** Stands for all the tiles that their tileset says nothing about. */
export const PLAIN_TILE: TileEntry = { source: {}, traits: NO_TRAITS, ownTraits: NO_TRAITS, shapes: [] };

export class Tileset {
  readonly name: string;
  /** Its path, where it is in a file that was not read. */
  readonly unread: string | undefined;
  readonly #source: JsonObject;
  readonly #links: Links;
  readonly #sources = new Map<number, JsonObject>();
  readonly #entries = new Map<number, TileEntry>();
  /** The first id past the last tile. */
  readonly #count: number;

  constructor(source: JsonObject, links: Links, unread?: string) {
    this.#links = links;
    this.#source = source;
    this.unread = unread;
    this.name = unread ?? textIn(source, 'name');
    // In a collection of images, ids may run past the count.
    this.#count = source.image && toNumber(source.tilecount) >= 0 ? toNumber(source.tilecount) : Infinity;
    const [sources, owner] = [this.#sources, this.owner];
    // Before Tiled 1.2, tiles and their properties were two objects keyed by id.
    for (const [id, properties] of Object.entries(isObject(source.tileproperties) ? source.tileproperties : {})) {
      sources.set(Number(id), { properties });
    }
    const tiles = isObject(source.tiles)
      ? Object.entries(source.tiles).map(([id, tile]) => ({ ...(isObject(tile) && tile), id }))
      : objectsIn(source, 'tiles', owner);
    for (const tile of tiles) {
      const id = integerIn(tile, 'id', `a tile in ${owner}`, 0);
      sources.set(id, sources.has(id) ? { ...sources.get(id), ...tile } : tile);
    }
  }

  /** As a message names it. */
  get owner(): string {
    return `the tileset ${quote(this.name)}`;
  }

  has(id: number): boolean {
    return id < this.#count || this.#sources.has(id);
  }

  tile(id: number): TileEntry {
    const source = this.#sources.get(id);
    if (!source) return PLAIN_TILE;
    if (!this.#entries.has(id)) this.#entries.set(id, entryOf(source, this.#links));
    return this.#entries.get(id)!;
  }

  /** Every tile that has an entry. */
  *allTiles(): Iterable<Thing> {
    yield { names: [], aliases: [this.name] };
    for (const id of this.#sources.keys()) yield thingOf(this.tile(id).traits);
  }

  /** Where a tile object's position lies within it, as a share of its width and height, if the tileset says. */
  anchor(): Point | undefined {
    const alignment = textIn(this.#source, 'objectalignment').slice(0, 'bottomright'.length);
    if (alignment === '' || alignment === 'unspecified') return undefined;
    const share = (low: string, high: string): number =>
      alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
    return { y: share('top', 'bottom'), x: share('left', 'right') };
  }

  /** How far its tiles are drawn from their place, in pixels. */
  drawingOffset(): Point {
    const offset = isObject(this.#source.tileoffset) ? this.#source.tileoffset : {};
    const owner = `the tile offset of ${this.owner}`;
    return { y: numberIn(offset, 'y', owner, 0), x: numberIn(offset, 'x', owner, 0) };
  }

  /** The width or height of a tile's picture in pixels, or 0 where the file does not say. */
  sizeOf(id: number, side: 'width' | 'height'): number {
    const { source } = this.tile(id);
    return toNumber(source[side]) || toNumber(source[`image${side}`]) || toNumber(this.#source[`tile${side}`]) || 0;
  }
}

function entryOf(source: JsonObject, links: Links): TileEntry {
  // TMX holds a tile's shapes as an object layer inside it.
  const shapes = source.objectgroup ?? objectsIn(source, 'layers', 'a tile')[0];
  const ownTraits = traitsOf(source);
  const traits = links.withDefaults(ownTraits);
  return { source, traits, ownTraits, shapes: isObject(shapes) ? objectsIn(shapes, 'objects', 'a tile') : [] };
}

/** A tile by its place in a tileset. It has none if its number is below the first tileset's. */
export interface TileRef {
  readonly tileset: Tileset | undefined;
  readonly id: number;
  readonly gid: number;
}

interface Reference {
  readonly firstGid: number;
  readonly source: JsonObject;
  /** `''` for a tileset that is embedded. */
  readonly path: string;
  tileset?: Tileset;
}

/** The tilesets of a map or a template. An external one is loaded when one of its tiles is first needed. */
export class Tilesets {
  readonly #references: Reference[];
  readonly #links: Links;

  constructor(sources: readonly JsonObject[], links: Links) {
    if (sources.length > MAX_TILESETS) throw tooLarge(`The map is past the limit of ${MAX_TILESETS} tilesets.`);
    this.#references = sources
      .map((source) => ({
        firstGid: integerIn(source, 'firstgid', 'a tileset', 1),
        source,
        path: textIn(source, 'source'),
      }))
      .sort((a, b) => a.firstGid - b.firstGid);
    this.#links = links;
  }

  /** Unless the tile `isNeeded` for the grid, a tileset that fails to load is left unread. */
  find(gid: number, isNeeded: boolean): TileRef {
    const references = this.#references;
    let low = 0;
    for (let high = references.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (references[middle]!.firstGid <= gid) low = middle + 1;
      else high = middle;
    }
    const reference = references[low - 1];
    return { tileset: reference && this.#open(reference, isNeeded), id: gid - (reference?.firstGid ?? 1), gid };
  }

  /** The tiles of every tileset that can be read. */
  *allTiles(): Iterable<Thing> {
    for (const tileset of new Set(this.#references.map((reference) => this.#open(reference, false)))) {
      yield* tileset.allTiles();
    }
  }

  #open(reference: Reference, isNeeded: boolean): Tileset {
    if (reference.path) return this.#links.tilesetAt(reference.path, isNeeded);
    reference.tileset ??= new Tileset(reference.source, this.#links);
    return reference.tileset;
  }
}
