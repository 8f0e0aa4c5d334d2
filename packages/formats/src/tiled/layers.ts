import { GridquestError, type Point } from '@gridquest/core';
import type { JsonObject } from '../json.ts';
import { MAX_DEPTH, tooLarge } from '../limits.ts';
import type { TiledOptions } from '../map.ts';
import { quote } from '../messages.ts';
import { damaged, integerIn, numberIn, objectsIn, textIn } from './values.ts';

/** A tile or object layer, with what it inherits from its groups. */
export interface Layer {
  readonly source: JsonObject;
  readonly name: string;
  /** As a message names it. */
  readonly owner: string;
  readonly role: 'wall' | 'terrain' | 'ignored';
  /** In pixels. */
  readonly offset: Point;
  /** Empty for an object layer. */
  readonly blocks: readonly Block[];
}

/** A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
export interface Block extends Point {
  readonly source: JsonObject;
  readonly width: number;
  readonly height: number;
}

/** The layers of a map, out of their groups. A layer answers to its name, its groups' names, and "group/layer". */
export function flattenLayers(map: JsonObject, { layers: chosen, wallLayers }: TiledOptions): Layer[] {
  for (const names of [chosen, wallLayers]) {
    if (names !== undefined && !Array.isArray(names)) {
      throw new GridquestError('invalid-argument', `Give layers as a list of names, not ${quote(names)}.`);
    }
  }
  const layers: Layer[] = [];
  const known = new Set<string>();
  const listed = new Set<string>();
  const visit = (parent: JsonObject, path: readonly string[], inherited: Pick<Layer, 'role' | 'offset'>): void => {
    if (path.length > MAX_DEPTH) throw tooLarge(`Groups nest past the limit of ${MAX_DEPTH} levels.`, 'Flatten them.');
    for (const source of objectsIn(parent, 'layers', path.length > 0 ? 'a group' : 'the map')) {
      if (source.type === 'imagelayer') continue;
      const name = textIn(source, 'name');
      const owner = `the layer ${quote(name)}`;
      const aliases = chosen || wallLayers ? [name, [...path, name].join('/')] : [];
      for (const alias of aliases) known.add(alias);
      listed.add(name);
      const isIn = (names?: readonly string[]): boolean => aliases.some((alias) => names?.includes(alias));
      const role = isIn(wallLayers) || inherited.role === 'wall' ? 'wall' : isIn(chosen) ? 'terrain' : inherited.role;
      const offset = {
        x: inherited.offset.x + numberIn(source, 'offsetx', owner, 0),
        y: inherited.offset.y + numberIn(source, 'offsety', owner, 0),
      };
      const type = source.type ?? (source.objects ? 'objectgroup' : 'tilelayer');
      if (type === 'group') visit(source, [...path, name.slice(0, 200)], { role, offset });
      else if (type === 'objectgroup') layers.push({ source, name, owner, role, offset, blocks: [] });
      else if (type === 'tilelayer')
        layers.push({ source, name, owner, role, offset, blocks: blocksOf(source, map, owner) });
      else throw damaged(source, `The type of ${owner} is ${quote(type)}, which is no kind of layer.`);
    }
  };
  visit(map, [], { role: chosen ? 'ignored' : 'terrain', offset: { x: 0, y: 0 } });

  const missing = [...(chosen ?? []), ...(wallLayers ?? [])].find((name) => !known.has(name));
  if (missing === undefined) return layers;
  const names = [...listed].slice(0, 20).map(quote).join(', ');
  throw new GridquestError('invalid-argument', `The map has no layer ${quote(missing)}. Choose from: ${names}.`);
}

export function isInfinite(map: JsonObject): boolean {
  return map.infinite === true || map.infinite === '1' || map.infinite === 1;
}

function blocksOf(layer: JsonObject, map: JsonObject, owner: string): Block[] {
  const isEmpty =
    layer.data === undefined ||
    (typeof layer.data === 'string' ? layer.data.trim() === '' : (layer.data as [])?.length === 0);
  if (layer.chunks === undefined && !(isInfinite(map) && isEmpty)) {
    const size = (key: string): number => integerIn(layer, key, owner, 1, integerIn(map, key, 'the map', 0));
    return [{ source: layer, x: 0, y: 0, width: size('width'), height: size('height') }];
  }
  return objectsIn(layer, 'chunks', owner).map((source) => {
    const field = (key: string, least: number): number => integerIn(source, key, `a chunk of ${owner}`, least);
    return {
      source,
      x: field('x', -Infinity),
      y: field('y', -Infinity),
      width: field('width', 1),
      height: field('height', 1),
    };
  });
}
