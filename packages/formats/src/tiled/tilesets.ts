import { GridquestError, WALL } from '@gridquest/core';
import { isObject, type JsonObject } from '../json.ts';
import type { Tile, TiledOptions } from '../map.ts';
import { quote } from '../messages.ts';
import type { Loader } from './document.ts';
import { damaged, integerIn, isTrue, objectsIn, textIn, toNumber } from './values.ts';

/** Clears the four flags for flips and rotation. */
export const GID_MASK = 0x0fffffff;

type TileKind = Omit<Tile, 'layer'>;

interface Tileset {
  readonly name: string;
  readonly source: JsonObject;
  readonly tiles: ReadonlyMap<number, JsonObject>;
}

/** A map's tilesets. An external one is loaded when one of its tiles is first needed. */
export class Tilesets {
  private readonly entries: { firstGid: number; reference: JsonObject; tileset?: Tileset }[];
  private readonly known = new Map<number, { tile: TileKind; cost?: number }>();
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
    const known = this.known.get(gid) ?? { tile: this.describe(gid) };
    this.known.set(gid, known);
    const chosen = this.options.tileCost?.({ ...known.tile, layer });
    if (chosen === undefined) {
      known.cost ??= costByProperties(known.tile);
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
    const properties = propertiesOf(tile.properties ?? olderProperties, tile);
    return { gid, id, tileset: name, type: textIn(tile, 'type') || textIn(tile, 'class'), properties };
  }

  private open(reference: JsonObject): Tileset {
    const path = textIn(reference, 'source');
    const source = path ? this.load(path) : reference;
    if (!source) {
      const cause = `The tileset ${quote(path)} is in another file, which is not read here.`;
      if (!this.options.tileCost)
        throw new GridquestError('unreadable-file', `${cause} In Tiled, choose Embed Tileset and save the map again.`);
      this.notes.add(`${cause} Its tiles reach tileCost with no properties.`);
      return { name: path, source: {}, tiles: new Map() };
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

function costByProperties(tile: TileKind): number {
  const entries = Object.entries(tile.properties);
  const properties = new Map(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
  if (isTrue(properties.get('collides')) || isTrue(properties.get('collide'))) return WALL;
  if (!properties.has('cost')) return 0;
  const cost = toNumber(properties.get('cost'));
  if (cost > 0 && cost < WALL) return cost;
  const mend = 'Give it a cost above 0, or for a wall a true "collides" property.';
  throw new GridquestError('invalid-cost', `The cost of ${nameOf(tile)} is ${quote(properties.get('cost'))}. ${mend}`);
}

// Older JSON tilesets do not state their type.
function isTileset(source: JsonObject): boolean {
  if (source.type !== undefined) return source.type === 'tileset';
  return !source.layers && ['tilewidth', 'tiles', 'tileproperties'].some((key) => key in source);
}

function propertiesOf(properties: unknown, tile: JsonObject): JsonObject {
  if (isObject(properties)) return properties;
  const list = objectsIn({ ...tile, properties }, 'properties', 'a tile');
  return Object.fromEntries(list.map((property) => [textIn(property, 'name'), property.value]));
}
