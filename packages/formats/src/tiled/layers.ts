import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/parse.ts';
import { damaged, integerIn, numberIn, objectsIn, textIn } from '../level/fields.ts';
import { noSuchName } from '../level/options.ts';
import { hintOf } from '../level/wall-words.ts';
import type { TiledOptions } from '../map/types.ts';
import { MAX_DEPTH, tooLarge } from '../options/limits.ts';
import { quote } from '../read/messages.ts';
import { wallSign } from './hints.ts';
import { membersOf, traitsOf } from './properties.ts';
import { collides } from './terrain.ts';

/** A tile or object layer, with what it inherits from its groups. */
export interface Layer {
  readonly source: JsonObject;
  readonly name: string;
  /** As a message names it. */
  readonly owner: string;
  readonly role: 'wall' | 'terrain' | 'ignored';
  /** In pixels: its own offset plus that of its groups. */
  readonly offset: Point;
  readonly groupOffset: Point;
  /** Its own name, or a group's, if either seems to be meant for walls. */
  readonly wallLikeName: string | undefined;
  /** Empty for an object layer. */
  readonly blocks: readonly Block[];
}

/** A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
export interface Block extends Point {
  readonly source: JsonObject;
  readonly width: number;
  readonly height: number;
}

type Inherited = Pick<Layer, 'role' | 'offset' | 'wallLikeName'>;

const LONGEST_GROUP_NAME = 200;

/** The layers of a map, out of their groups. A layer answers to its name, its groups' names, and "group/layer". */
export function flattenLayers(map: JsonObject, { layers: chosen, wallLayers }: TiledOptions): Layer[] {
  const layers: Layer[] = [];
  const unmatched = new Set([...(chosen ?? []), ...(wallLayers ?? [])]);
  const names: string[] = [];
  const visit = (parent: JsonObject, path: readonly string[], inherited: Inherited): void => {
    if (path.length > MAX_DEPTH) throw tooLarge(`Groups nest past the limit of ${MAX_DEPTH} levels.`, 'Flatten them.');
    const prefix = path.map((name) => `${name}/`).join('');
    for (const source of objectsIn(parent, 'layers', path.length > 0 ? 'a group' : 'the map')) {
      if (source.type === 'imagelayer') continue;
      const name = textIn(source, 'name');
      const owner = `the layer ${quote(name)}`;
      names.push(name);
      const isIn = (list: readonly string[] = []): boolean => {
        const matches = list.filter((other) => other === name || other === prefix + name);
        for (const match of matches) unmatched.delete(match);
        return matches.length > 0;
      };
      const [isWall, isChosen] = [isIn(wallLayers) || inherited.role === 'wall', isIn(chosen)];
      const role = isWall ? 'wall' : isChosen ? 'terrain' : inherited.role;
      const groupOffset = inherited.offset;
      const [x, y] = [numberIn(source, 'offsetx', owner, 0), numberIn(source, 'offsety', owner, 0)];
      const offset = x || y ? pixel(groupOffset.x + x, groupOffset.y + y) : groupOffset;
      const wallLikeName = seemsForWalls(source, name) ? name : inherited.wallLikeName;
      const type = source.type ?? (source.objects ? 'objectgroup' : 'tilelayer');
      if (type === 'group') visit(source, [...path, name.slice(0, LONGEST_GROUP_NAME)], { role, offset, wallLikeName });
      else if (type === 'objectgroup' || type === 'tilelayer') {
        const blocks = type === 'tilelayer' ? blocksOf(source, map, owner) : [];
        layers.push({ source, name, owner, role, offset, groupOffset, wallLikeName, blocks });
      } else throw damaged(source, `The type of ${owner} is ${quote(type)}, which is no kind of layer.`);
    }
  };
  visit(map, [], { role: chosen ? 'ignored' : 'terrain', offset: pixel(0, 0), wallLikeName: undefined });
  const [missing] = unmatched;
  if (missing !== undefined) throw noSuchName('layer', missing, names);
  return layers;
}

function seemsForWalls(layer: JsonObject, name: string): boolean {
  const traits = traitsOf(layer, ['class']);
  const members = membersOf(traits.properties);
  return hintOf(name) === 'wall' || collides(members) || wallSign(traits, members) !== undefined;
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
