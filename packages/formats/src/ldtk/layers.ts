import type { Point } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/parse.ts';
import { damaged, integerIn, numberIn, objectsIn, textIn } from '../level/fields.ts';
import { type LevelOptions, noSuchName } from '../level/options.ts';
import { quote } from '../read/messages.ts';

export interface Layer {
  readonly source: JsonObject;
  readonly name: string;
  /** As a message names it. */
  readonly owner: string;
  /** `IntGrid`, `Entities`, `Tiles` or `AutoLayer`. */
  readonly type: string;
  readonly role: 'wall' | 'terrain' | 'ignored';
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly cellSize: number;
  readonly offset: Point;
  /** The names of each value of an integer grid: its own, and its group's. Either may be `''`. */
  readonly valueNames: ReadonlyMap<number, readonly [string, string]>;
}

export function layersOf(file: JsonObject, level: JsonObject, { layers: chosen, wallLayers }: LevelOptions): Layer[] {
  const definitions = isObject(file.defs) ? objectsIn(file.defs, 'layers', 'the project') : [];
  const valueNames = new Map(definitions.map((definition) => [definition.uid, valueNamesOf(definition)]));
  const noNames = new Map();
  const layers = objectsIn(level, 'layerInstances', 'the level').map((source): Layer => {
    const name = textIn(source, '__identifier');
    const owner = `the layer ${quote(name)}`;
    return {
      source,
      name,
      owner,
      type: textIn(source, '__type'),
      role: wallLayers?.includes(name) ? 'wall' : !chosen || chosen.includes(name) ? 'terrain' : 'ignored',
      width: integerIn(source, '__cWid', owner, 1),
      height: integerIn(source, '__cHei', owner, 1),
      cellSize: integerIn(source, '__gridSize', owner, 1),
      offset: { x: numberIn(source, '__pxTotalOffsetX', owner, 0), y: numberIn(source, '__pxTotalOffsetY', owner, 0) },
      valueNames: valueNames.get(source.layerDefUid) ?? noNames,
    };
  });
  const names = layers.map(({ name }) => name);
  const missing = [...(chosen ?? []), ...(wallLayers ?? [])].find((name) => !names.includes(name));
  if (missing !== undefined) throw noSuchName('layer', missing, names);
  if (layers.length === 0) throw damaged(level, 'The level has no layer.');
  return layers;
}

function valueNamesOf(definition: JsonObject): Layer['valueNames'] {
  const listed = (key: string): JsonObject[] => objectsIn(definition, key, "a layer's definition");
  const groups = new Map(listed('intGridValuesGroups').map((group) => [group.uid, textIn(group, 'identifier')]));
  // Early versions numbered the values by their order.
  return new Map(
    listed('intGridValues').map((value, index) => [
      integerIn(value, 'value', 'a value of an integer grid', 0, index + 1),
      [textIn(value, 'identifier'), groups.get(value.groupUid) ?? ''],
    ]),
  );
}

/** An integer grid's values, row by row, with 0 for an empty cell. */
export function valuesOf({ source, owner, width, height }: Layer): readonly number[] {
  const values = source.intGridCsv;
  if (!Array.isArray(values))
    throw damaged(source, `There is no "intGridCsv" in ${owner}, as LDtk 0.8 and later write.`);
  if (values.length !== width * height) {
    throw damaged(source, `There are ${values.length} values in ${owner}, but its size calls for ${width * height}.`);
  }
  const bad = values.findIndex((value) => !Number.isInteger(value) || value < 0);
  if (bad >= 0) throw damaged(source, `Value ${bad + 1} of ${owner} is ${quote(values[bad])}, not a whole number.`);
  return values;
}

/** Reads a field such as `"px": [16, 32]`. */
export function pairIn(source: JsonObject, key: string, owner: string): Point {
  const pair = source[key];
  if (Array.isArray(pair) && pair.length === 2 && pair.every(Number.isFinite)) return { x: pair[0], y: pair[1] };
  throw damaged(source, `The "${key}" of ${owner} must be two numbers.`);
}
