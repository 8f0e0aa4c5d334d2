import { isObject, type JsonObject } from '../json/parse.ts';
import { numberIn, textIn } from '../level/fields.ts';
import { unreadFile } from '../level/files.ts';
import { markerNamed } from '../map/markers.ts';
import { quote } from '../read/messages.ts';
import type { Context } from './context.ts';
import type { Layer } from './layers.ts';
import { inherit, NO_TRAITS, type Traits, traitsOf } from './properties.ts';
import { GID_MASK, PLAIN_TILE, type TileRef, type Tilesets } from './tilesets.ts';

/** An object, filled in from its template and its tile. */
export interface MapObject {
  readonly source: JsonObject;
  /** As a message names it. */
  readonly owner: string;
  readonly name: string;
  readonly traits: Traits;
  /** For a tile object. */
  readonly tile: TileRef | undefined;
}

interface Template {
  readonly source: JsonObject;
  readonly traits: Traits;
  readonly tilesets: Tilesets;
}

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];
const INHERITED = ['name', 'gid', 'width', 'height', 'rotation', ...SHAPES];

/** Loads templates and tilesets for objects. One that fails to load is an error only if the grid may depend on it. */
export class ObjectReader {
  private readonly context: Context;
  private readonly templates = new Map<string, Template>();

  constructor(context: Context) {
    this.context = context;
  }

  read(own: JsonObject, layer: Layer): MapObject {
    const { tilesets, wallTiles, notes } = this.context;
    const owner = `an object in ${layer.owner}`;
    const ownTraits = traitsOf(own);
    const mayBeWall = layer.role === 'wall' || (layer.role === 'terrain' && wallTiles.isGiven);
    const matters = (source: JsonObject, { type }: Traits): boolean =>
      mayBeWall || Boolean(markerNamed(textIn(source, 'name')) ?? markerNamed(type));

    const path = textIn(own, 'template');
    const template = path ? this.templateAt(path, matters(own, ownTraits), !own.name) : undefined;
    const source = template ? { ...template.source, ...own } : own;
    const traits = inherit(template?.traits ?? NO_TRAITS, ownTraits);
    const name = textIn(source, 'name');
    if (source.gid === undefined) return { source, owner, name, traits, tile: undefined };

    const gid = numberIn(source, 'gid', owner, 0) & GID_MASK;
    const tile = (own.gid === undefined ? template!.tilesets : tilesets).find(gid, matters(source, traits));
    if (tile.tileset?.unread) {
      const cause = `The tileset ${quote(tile.tileset.unread)} was not read`;
      notes.addIfRoom(`${cause}, so the objects that show its tiles lack their properties and alignment.`);
    }
    return { source, owner, name, tile, traits: inherit((tile.tileset?.tile(tile.id) ?? PLAIN_TILE).traits, traits) };
  }

  /** An object with no name may take that of a marker from its template. */
  private templateAt(path: string, isNeeded: boolean, isNameless: boolean): Template | undefined {
    const { files, tilesets, notes } = this.context;
    if (this.templates.has(path)) return this.templates.get(path);
    const file = isNeeded || isNameless ? files.load(path) : files.loadIfAble(path);
    const object = file?.object;
    if (!file || !isObject(object)) {
      if (isNeeded) throw unreadFile('template', path, 'In Tiled, detach the objects from it.');
      notes.addIfRoom(`The template ${quote(path)} was not read, so its objects lack what it gives them.`);
      return undefined;
    }
    const source = Object.fromEntries(INHERITED.filter((key) => key in object).map((key) => [key, object[key]]));
    this.templates.set(path, { source, traits: traitsOf(object), tilesets: tilesets.ofTemplate(file, path) });
    return this.templates.get(path);
  }
}
