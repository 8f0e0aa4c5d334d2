import { isObject, type JsonObject } from '../json/object.ts';
import { damaged, objectsIn, textIn } from '../level/fields.ts';
import { Files } from '../level/files.ts';
import { isCostWord } from '../level/words.ts';
import { MAX_DEPTH } from '../options/limits.ts';
import { quote } from '../read/messages.ts';
import type { Links, Template } from './context.ts';
import { merged, type Traits, traitsOf } from './properties.ts';
import { Tileset, Tilesets } from './tilesets.ts';

const FROM_TEMPLATE = [
  'name',
  'gid',
  'width',
  'height',
  'rotation',
  'ellipse',
  'capsule',
  'point',
  'polygon',
  'polyline',
  'text',
];

/** A map's tilesets, templates and project, as the caller hands them over. */
export class LinkedFiles extends Files implements Links {
  private readonly project = this.loadProject();
  readonly hasProject: boolean = this.project !== undefined;
  private readonly classes = new Map(
    objectsIn(this.project ?? {}, 'propertyTypes', 'the project').map((type) => [textIn(type, 'name'), type]),
  );
  private readonly defaults = new Map<string, JsonObject>();
  private readonly tilesets = new Map<string, Tileset>();
  private readonly templates = new Map<string, Template>();

  withDefaults(traits: Traits, depth = 0): Traits {
    if (this.classes.size === 0 || depth > MAX_DEPTH) return traits;
    const ofProperties = traits.propertyClasses.map(([name, type]) => [name, this.defaultsOf(type, depth)]);
    const defaults = merged(Object.fromEntries(ofProperties), this.defaultsOf(traits.type, depth));
    return { ...traits, properties: merged(defaults, traits.properties) };
  }

  needTileset(path: string): void {
    this.need('tileset', path, 'In Tiled, choose Embed Tileset and save the map again.');
  }

  tilesetAt(path: string, isNeeded: boolean): Tileset {
    const known = this.tilesets.get(path);
    if (known && !(isNeeded && known.unread)) return known;
    const file = this.load(path, isNeeded);
    const source = file && isTileset(file) ? file : undefined;
    if (file && !source && isNeeded) throw damaged({}, `The file ${quote(path)} is not a tileset.`);
    const tileset = source ? new Tileset(source, this) : (known ?? new Tileset({}, this, path));
    this.tilesets.set(path, tileset);
    return tileset;
  }

  templateAt(path: string, isNeeded: boolean): Template | undefined {
    if (this.templates.has(path)) return this.templates.get(path);
    const file = this.load(path, isNeeded);
    const object = file?.object;
    if (file && isNeeded && !isObject(object)) throw damaged({}, `The file ${quote(path)} is not a template.`);
    if (!file && isNeeded) this.need('template', path, 'In Tiled, detach the objects from it.');
    if (!file || !isObject(object)) return undefined;
    const source = Object.fromEntries(FROM_TEMPLATE.filter((key) => key in object).map((key) => [key, object[key]]));
    // A template numbers its tile within its own tileset, whose path starts from the template's folder.
    const own = (isObject(file.tileset) ? [file.tileset] : objectsIn(file, 'tilesets', 'a template')).map((tileset) =>
      tileset.source ? { ...tileset, source: pathFrom(path, textIn(tileset, 'source')) } : tileset,
    );
    this.templates.set(path, { source, traits: traitsOf(object), tilesets: new Tilesets(own, this) });
    return this.templates.get(path);
  }

  private defaultsOf(type: string, depth: number): JsonObject {
    if (!this.defaults.has(type)) {
      // A class that holds itself finds this.
      this.defaults.set(type, {});
      const members = objectsIn(this.classes.get(type) ?? {}, 'members', 'a class');
      // A number that was never set is 0.
      const properties = members.filter((member) => member.value !== 0 || !isCostWord(textIn(member, 'name')));
      this.defaults.set(type, this.withDefaults(traitsOf({ properties }), depth + 1).properties);
    }
    return this.defaults.get(type)!;
  }
}

/** Turns a path that is written in the file `holder` into one from the map's folder. */
function pathFrom(holder: string, path: string): string {
  const slashed = (text: string): string => text.replaceAll('\\', '/');
  if (/^([/\\]|[a-z][a-z\d+.-]{0,30}:)/i.test(path)) return path;
  const parts = slashed(holder).split('/').slice(0, -1);
  for (const part of slashed(path).split('/')) {
    const canClimb = parts.length > 0 && !['..', '.', ''].includes(parts.at(-1)!);
    if (part === '..' && canClimb) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

// Older JSON tilesets do not state their type.
function isTileset(source: JsonObject): boolean {
  if (source.type !== undefined) return source.type === 'tileset';
  return !source.layers && ['tilewidth', 'tiles', 'tileproperties'].some((key) => key in source);
}
