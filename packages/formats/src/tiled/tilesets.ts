import { GridquestError, WALL } from '@gridquest/core';
import { isObject, type JsonObject } from '../json.ts';
import { MAX_NOTES } from '../limits.ts';
import type { Tile, TiledOptions } from '../map.ts';
import { quote } from '../messages.ts';
import { type Loader, unreadFile } from './document.ts';
import { tileHint } from './hints.ts';
import { damaged, integerIn, isTrue, objectsIn, propertiesOf, textIn, toNumber } from './values.ts';

/** Clears the four flags for flips and rotation. */
export const GID_MASK = 0x0fffffff;

type TileKind = Omit<Tile, 'layer'>;

/** A kind of tile, and what has been worked out about it. */
interface Known {
  readonly tile: TileKind;
  cost?: number;
  collides?: boolean;
}

interface Tileset {
  readonly name: string;
  readonly source: JsonObject;
  readonly tiles: ReadonlyMap<number, JsonObject>;
  /** Its path, where it is in a file that the caller does not load. */
  readonly unread?: string;
}

/** A map's tilesets. An external one is loaded when one of its tiles is first needed. */
export class Tilesets {
  private readonly entries: { firstGid: number; reference: JsonObject; tileset?: Tileset }[];
  private readonly known = new Map<number, Known>();
  private readonly load: Loader;
  private readonly options: TiledOptions;
  private readonly notes: Set<string>;

  constructor(map: JsonObject, load: Loader, options: TiledOptions, notes: Set<string>) {
    this.entries = objectsIn(map, 'tilesets', 'the map')
      .map((reference) => ({ firstGid: integerIn(reference, 'firstgid', 'a tileset', 1), reference }))
      .sort((a, b) => a.firstGid - b.firstGid);
    this.load = load;
    this.options = options;
    this.notes = notes;
  }

  /** What a tile costs, or 0 where it says nothing about cost. */
  costOf(gid: number, layer: string): number {
    const known = this.kindOf(gid);
    const chosen = this.options.tileCost?.({ ...known.tile, layer });
    if (chosen === undefined) {
      known.cost ??= this.ownCost(known.tile);
      return known.cost;
    }
    if (typeof chosen === 'number' && chosen > 0) return chosen;
    const cause = `tileCost gave ${quote(chosen)} for ${nameOf(known.tile)}.`;
    throw new GridquestError('invalid-cost', `${cause} Return a cost above 0, WALL or undefined.`);
  }

  /** Where a tile object's position lies within it, as a share of its width and height. */
  anchorOf(gid: number): { x: number; y: number } {
    const entry = this.entryOf(gid & GID_MASK);
    const path = entry ? textIn(entry.reference, 'source') : '';
    const alignment = textIn((path ? this.load(path) : entry?.reference) ?? {}, 'objectalignment').slice(0, 20);
    if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
    const share = (low: string, high: string): number =>
      alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
    return { x: share('left', 'right'), y: share('top', 'bottom') };
  }

  /** Whether a tile object shows a tile that would be a wall in a tile layer. No file is opened to tell. */
  isWallTile(flaggedGid: number): boolean {
    const gid = flaggedGid & GID_MASK;
    const entry = this.entryOf(gid);
    const isAtHand = entry && (entry.tileset || !entry.reference.source);
    if (!isAtHand) return false;
    const known = this.kindOf(gid);
    known.collides ??= collides(known.tile);
    return known.collides;
  }

  private kindOf(gid: number): Known {
    const known = this.known.get(gid) ?? { tile: this.describe(gid) };
    this.known.set(gid, known);
    return known;
  }

  private ownCost(tile: TileKind): number {
    const unread = this.entryOf(tile.gid)?.tileset?.unread;
    if (unread) throw unreadFile('tileset', unread, 'choose Embed Tileset and save the map again');
    const cost = costByProperties(tile);
    const hint = cost === 0 && tileHint(tile);
    if (hint && this.notes.size < MAX_NOTES) this.notes.add(hint);
    return cost;
  }

  private entryOf(gid: number): Tilesets['entries'][number] | undefined {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle]!.firstGid <= gid) low = middle + 1;
      else high = middle;
    }
    return this.entries[low - 1];
  }

  private describe(gid: number): TileKind {
    const entry = this.entryOf(gid);
    if (entry) entry.tileset ??= this.open(entry.reference);
    const { name = '', source = {}, tiles } = entry?.tileset ?? {};
    const id = gid - (entry?.firstGid ?? 1);
    const tile = tiles?.get(id) ?? {};
    // In a collection of images, ids may run past the count.
    if (!entry || (source.image && id >= toNumber(source.tilecount) && !tiles?.has(id))) {
      this.notes.add('The map uses tiles that are in no tileset. They have no properties.');
    }
    const olderProperties = isObject(source.tileproperties) ? source.tileproperties[id] : undefined;
    const properties = propertiesOf({ properties: olderProperties, ...tile });
    // TMX holds a tile's shapes as an object layer inside it.
    const shapes = tile.objectgroup ?? objectsIn(tile, 'layers', 'a tile')[0];
    const hasShape = isObject(shapes) && objectsIn(shapes, 'objects', 'a tile').length > 0;
    return { gid, id, tileset: name, type: textIn(tile, 'type') || textIn(tile, 'class'), properties, hasShape };
  }

  private open(reference: JsonObject): Tileset {
    const path = textIn(reference, 'source');
    const source = path ? this.load(path) : reference;
    if (!source) {
      this.notes.add(`The tileset ${quote(path)} was not read, so its tiles reach tileCost with no properties.`);
      return { name: path, source: {}, tiles: new Map(), unread: path };
    }
    if (path && !isTileset(source)) throw damaged(reference, `The file ${quote(path)} is not a tileset.`);
    const name = textIn(source, 'name');
    const owner = `the tileset ${quote(name)}`;
    // Before Tiled 1.2, tiles were an object keyed by id.
    const tiles: [number, JsonObject][] = isObject(source.tiles)
      ? Object.entries(source.tiles).map(([id, tile]) => [Number(id), isObject(tile) ? tile : {}])
      : objectsIn(source, 'tiles', owner).map((tile) => [integerIn(tile, 'id', `a tile in ${owner}`, 0), tile]);
    return { name, source, tiles: new Map(tiles) };
  }
}

function nameOf({ id, tileset }: TileKind): string {
  return `tile ${id} of the tileset ${quote(tileset)}`;
}

function propertyOf({ properties }: TileKind, name: string): unknown {
  return Object.entries(properties).findLast(([key]) => key.trim().toLowerCase() === name)?.[1];
}

function collides(tile: TileKind): boolean {
  return isTrue(propertyOf(tile, 'collides')) || isTrue(propertyOf(tile, 'collide'));
}

function costByProperties(tile: TileKind): number {
  if (collides(tile)) return WALL;
  const written = propertyOf(tile, 'cost');
  if (written === undefined) return 0;
  const cost = toNumber(written);
  if (cost > 0 && cost < WALL) return cost;
  const mend = 'Give it a cost above 0, or for a wall a true "collides" property.';
  throw new GridquestError('invalid-cost', `The cost of ${nameOf(tile)} is ${quote(written)}. ${mend}`);
}

// Older JSON tilesets do not state their type.
function isTileset(source: JsonObject): boolean {
  if (source.type !== undefined) return source.type === 'tileset';
  return !source.layers && ['tilewidth', 'tiles', 'tileproperties'].some((key) => key in source);
}
