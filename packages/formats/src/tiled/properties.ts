import { isObject, type JsonObject } from '../json/object.ts';
import { objectsIn, textIn } from '../level/fields.ts';
import type { Thing } from '../level/rules.ts';
import { MAX_DEPTH } from '../options/limits.ts';

/** What a designer has said about a tile, an object or a layer. */
export interface Traits {
  /** Its class, or `''`. */
  readonly type: string;
  readonly properties: JsonObject;
  /** The class of each property whose type is one. */
  readonly propertyClasses: readonly (readonly [property: string, type: string])[];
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
    propertyClasses: list
      .filter(({ type }) => type === 'class')
      .map((property) => [
        textIn(property, 'name'),
        textIn(property, 'propertytype') || textIn(property, 'propertyType'),
      ]),
  };
}

/** What `own` says, and else what it inherits. */
export function inherit(inherited: Traits, own: Traits): Traits {
  if (inherited === NO_TRAITS || own === NO_TRAITS) return own === NO_TRAITS ? inherited : own;
  return {
    type: own.type || inherited.type,
    properties: merged(inherited.properties, own.properties),
    propertyClasses: [...inherited.propertyClasses, ...own.propertyClasses],
  };
}

/** An object has a `name` of its own, beside its classes. */
export function thingOf({ type, properties, propertyClasses }: Traits, name = ''): Thing {
  return { names: [name, type, ...propertyClasses.map(([, each]) => each)].filter(Boolean), properties };
}

/** A value of a class holds only the members that were changed, so the rest show through. */
export function merged(below: JsonObject, above: JsonObject, depth = 0): JsonObject {
  const both = Object.entries(above).map(([name, value]) => {
    const under = Object.hasOwn(below, name) && below[name];
    return [name, isObject(value) && isObject(under) && depth < MAX_DEPTH ? merged(under, value, depth + 1) : value];
  });
  return { ...below, ...Object.fromEntries(both) };
}
