import { isObject, type JsonObject } from '../json/parse.ts';
import { objectsIn, textIn } from '../level/fields.ts';
import { tooLarge } from '../options/limits.ts';

const MAX_MEMBERS = 100_000;

/** What a designer has said about a tile, an object or a layer. */
export interface Traits {
  /** Its class, or `''`. */
  readonly type: string;
  readonly properties: JsonObject;
  /** The classes of those properties whose type is a class. */
  readonly propertyClasses: readonly string[];
}

export const NO_TRAITS: Traits = { type: '', properties: Object.freeze({}), propertyClasses: [] };

/** Tiled 1.9 wrote a class as "class", and other versions as "type". A layer's "type" is its kind, so pass `['class']`. */
export function traitsOf(source: JsonObject, classKeys: readonly string[] = ['type', 'class']): Traits {
  const type = classKeys.map((key) => textIn(source, key)).find(Boolean) ?? '';
  // Before Tiled 1.2, properties were an object.
  if (isObject(source.properties)) return { ...NO_TRAITS, type, properties: source.properties };
  const list = objectsIn(source, 'properties', 'a tile, layer or object');
  if (list.length === 0) return type ? { ...NO_TRAITS, type } : NO_TRAITS;
  return {
    type,
    properties: Object.fromEntries(list.map((property) => [textIn(property, 'name'), property.value])),
    propertyClasses: list.filter(({ type }) => type === 'class').map((property) => textIn(property, 'propertytype')),
  };
}

/** What `own` says, and else what it inherits. */
export function inherit(inherited: Traits, own: Traits): Traits {
  if (inherited === NO_TRAITS || own === NO_TRAITS) return own === NO_TRAITS ? inherited : own;
  return {
    type: own.type || inherited.type,
    properties: { ...inherited.properties, ...own.properties },
    propertyClasses: [...inherited.propertyClasses, ...own.propertyClasses],
  };
}

/** A property, or a member of a property whose type is a class. */
export interface Member {
  readonly name: string;
  /** Its name in lower case. */
  readonly key: string;
  readonly value: unknown;
  /** The property that it is a member of, if any. */
  readonly within?: string | undefined;
}

/** Every property, and after them their members, however deep. */
export function membersOf(properties: JsonObject): Member[] {
  const members: Member[] = [];
  // A caller's parsed JSON may contain itself.
  const seen = new Set<JsonObject>();
  const add = (holder: JsonObject, within?: string): void => {
    if (seen.has(holder)) return;
    seen.add(holder);
    const names = Object.keys(holder);
    if (members.length + names.length > MAX_MEMBERS) {
      throw tooLarge(`A tile, layer or object is past the limit of ${MAX_MEMBERS} properties.`, 'Remove some.');
    }
    for (const name of names) members.push({ name, key: plainName(name), value: holder[name], within });
  };
  add(properties);
  for (const { name, value, within } of members) if (isObject(value)) add(value, within ?? name);
  return members;
}

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

/** A plain value as text in lower case, or `undefined` for a list or a class. */
export function plainValue(value: unknown): string | undefined {
  return typeof value === 'object' || value === undefined ? undefined : plainName(String(value));
}

export function isTrue(value: unknown): boolean {
  return ['true', '1'].includes(plainValue(value) ?? '');
}
