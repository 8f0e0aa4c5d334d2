import type { JsonObject } from '../json/object.ts';
import { numberIn, objectsIn, textIn } from '../level/fields.ts';
import type { Sources } from './context.ts';
import type { Layer } from './layers.ts';
import { inherit, NO_TRAITS, type Traits, traitsOf } from './properties.ts';
import { GID_MASK, PLAIN_TILE, type TileRef } from './tilesets.ts';

/** An object, filled in from its template, its tile and its class. */
export interface MapObject {
  readonly source: JsonObject;
  /** As a message names it. */
  readonly owner: string;
  readonly name: string;
  readonly traits: Traits;
  /** For a tile object: its tile, and that tile's number with its flip flags. */
  readonly tile?: TileRef | undefined;
  readonly gid: number;
}

// A template can give its properties to any number of objects. Each takes as long as painting so many tiles.
const WORK_OF_PROPERTY = 25;

/** A template or a tileset that cannot be read is an error, unless the layer does not count. */
export function* objectsOf(layer: Layer, { tilesets, links, spend }: Sources): Iterable<MapObject> {
  const owner = `an object in ${layer.owner}`;
  const isNeeded = layer.role !== 'ignored';
  for (const own of objectsIn(layer.source, 'objects', layer.owner)) {
    const path = textIn(own, 'template');
    const template = path ? links.templateAt(path, isNeeded) : undefined;
    const source = template ? { ...template.source, ...own } : own;
    const gid = numberIn(source, 'gid', owner, 0);
    const holder = own.gid === undefined ? template?.tilesets : tilesets;
    const tile = source.gid === undefined ? undefined : holder!.find(gid & GID_MASK, isNeeded);
    if (isNeeded && tile?.tileset?.unread) links.needTileset(tile.tileset.unread);
    const ofTile = (tile?.tileset?.tile(tile.id) ?? PLAIN_TILE).ownTraits;
    const traits = links.withDefaults(inherit(inherit(ofTile, template?.traits ?? NO_TRAITS), traitsOf(own)));
    spend((Object.keys(traits.properties).length + traits.propertyClasses.length) * WORK_OF_PROPERTY);
    yield { source, owner, name: textIn(source, 'name'), traits, tile, gid };
  }
}
