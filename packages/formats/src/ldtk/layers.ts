import type { Point } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import { damaged, integerIn, numberIn, objectsIn, textIn } from '../level/fields.ts';
import { noSuchName, type Rules } from '../level/rules.ts';
import type { LevelLayer, LevelSettings } from '../level/types.ts';
import { quote } from '../read/messages.ts';
import type { Definitions, Things } from './definitions.ts';

export interface Layer extends LevelLayer {
  /** `IntGrid`, `Entities`, `Tiles` or `AutoLayer`. */
  readonly type: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly cellSize: number;
  readonly values: Things;
  readonly tiles: Things;
}

export function layersOf(level: JsonObject, definitions: Definitions, rules: Rules, settings: LevelSettings): Layer[] {
  const { layers: chosen, wallLayers } = settings;
  const layers = objectsIn(level, 'layerInstances', 'the level').map((source): Layer => {
    const name = textIn(source, '__identifier');
    const owner = `the layer ${quote(name)}`;
    const role = wallLayers?.includes(name) ? 'wall' : !chosen || chosen.includes(name) ? 'terrain' : 'ignored';
    return {
      source,
      name,
      owner,
      type: textIn(source, '__type'),
      role,
      cost: (role === 'terrain' && rules.judgeLayer(name, { names: [] }, owner)) || 0,
      width: integerIn(source, '__cWid', owner, 1),
      height: integerIn(source, '__cHei', owner, 1),
      cellSize: integerIn(source, '__gridSize', owner, 1),
      offset: { x: numberIn(source, '__pxTotalOffsetX', owner, 0), y: numberIn(source, '__pxTotalOffsetY', owner, 0) },
      values: definitions.values.get(source.layerDefUid) ?? new Map(),
      tiles: definitions.tiles.get(source.__tilesetDefUid) ?? new Map(),
    };
  });
  const names = layers.map(({ name }) => name);
  const missing = [...(chosen ?? []), ...(wallLayers ?? [])].find((name) => !names.includes(name));
  if (missing !== undefined) throw noSuchName('layer', missing, names);
  if (layers.length === 0) throw damaged(level, 'The level has no layer.');
  return layers;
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
