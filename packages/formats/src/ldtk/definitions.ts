// What an LDtk project says about its values, tiles and entities, whichever level uses them.
import { isObject, type JsonObject } from '../json/object.ts';
import { integerIn, objectsIn, textIn } from '../level/fields.ts';
import type { Thing } from '../level/rules.ts';

/** The things of one integer grid by their values, or of one tileset by their tiles' numbers. */
export type Things = ReadonlyMap<number, Thing>;

export interface Definitions {
  /** By the `uid` of the layer's definition, and of the tileset. */
  readonly values: ReadonlyMap<unknown, Things>;
  readonly tiles: ReadonlyMap<unknown, Things>;
  readonly entities: readonly Thing[];
}

export function definitionsOf({ defs }: JsonObject): Definitions {
  const listed = (key: string): JsonObject[] => (isObject(defs) ? objectsIn(defs, key, 'the project') : []);
  return {
    values: new Map(listed('layers').map((layer) => [layer.uid, valuesOf(layer)])),
    tiles: new Map(listed('tilesets').map((tileset) => [tileset.uid, tilesOf(tileset)])),
    entities: listed('entities').map((entity) => ({ names: [textIn(entity, 'identifier'), ...textsIn(entity.tags)] })),
  };
}

export function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [];
}

function valuesOf(layer: JsonObject): Things {
  const listed = (key: string): JsonObject[] => objectsIn(layer, key, "a layer's definition");
  const groups = new Map(listed('intGridValuesGroups').map((group) => [group.uid, textIn(group, 'identifier')]));
  // Early versions numbered the values by their order.
  return new Map(
    listed('intGridValues').map((value, index) => [
      integerIn(value, 'value', 'a value of an integer grid', 0, index + 1),
      { names: [textIn(value, 'identifier'), groups.get(value.groupUid) ?? ''] },
    ]),
  );
}

/** A tile's custom data is free text. People write JSON there, or pairs such as `cost=3`, or a word alone. */
const PROPERTY = /([a-z_]\w{0,40})"? *(?:[:=] *"?([-\w.]{1,40}))?/gi;
const LONGEST_DATA = 2000;

function tilesOf(tileset: JsonObject): Things {
  const tiles = new Map<number, { names: string[]; properties: JsonObject }>();
  const tileAt = (id: number) => tiles.get(id) ?? tiles.set(id, { names: [], properties: {} }).get(id)!;
  for (const tag of objectsIn(tileset, 'enumTags', 'a tileset')) {
    for (const id of Array.isArray(tag.tileIds) ? tag.tileIds : []) tileAt(id).names.push(textIn(tag, 'enumValueId'));
  }
  for (const entry of objectsIn(tileset, 'customData', 'a tileset')) {
    const pairs = [...textIn(entry, 'data').slice(0, LONGEST_DATA).matchAll(PROPERTY)];
    const isSet = ([, , value]: RegExpMatchArray): boolean => value !== undefined || pairs.length === 1;
    tileAt(entry.tileId as number).properties = Object.fromEntries(
      pairs.filter(isSet).map(([, name, value]) => [name, value ?? true]),
    );
  }
  return tiles;
}
