import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/object.ts';
import { damaged, integerIn, numberIn, objectsIn, textIn } from '../level/fields.ts';
import { noSuchName } from '../level/rules.ts';
import type { LevelLayer } from '../level/types.ts';
import { isYes } from '../level/words.ts';
import { MAX_DEPTH, tooLarge } from '../options/limits.ts';
import { advise } from '../read/advice.ts';
import { quote } from '../read/messages.ts';
import type { Sources } from './context.ts';
import { thingOf, traitsOf } from './properties.ts';

/** A tile or object layer, with what it inherits from its groups. */
export interface Layer extends LevelLayer {
  /** Whether it is ignored as part of one of Grid Engine's upper floors. */
  readonly isOtherFloor?: boolean;
  /** Empty for an object layer. */
  readonly blocks: readonly Block[];
}

/** A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
export interface Block extends Point {
  readonly source: JsonObject;
  readonly width: number;
  readonly height: number;
}

type Inherited = Pick<Layer, 'role' | 'offset' | 'cost'>;

const LONGEST_GROUP_NAME = 200;

/** The layers of a map, out of their groups. A layer answers to its name, its groups' names, and "group/layer". */
export function flattenLayers(map: JsonObject, sources: Sources): Layer[] {
  const { rules, links } = sources;
  const { layers: chosen, wallLayers } = sources.options;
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
      const [x, y] = [numberIn(source, 'offsetx', owner, 0), numberIn(source, 'offsety', owner, 0)];
      const offset = x || y ? pixel(inherited.offset.x + x, inherited.offset.y + y) : inherited.offset;
      const thing = thingOf(links.withDefaults(traitsOf(source, ['class'])));
      // A group that does not count may hold a layer that does.
      const counts = role === 'terrain' || source.type === 'group';
      const cost = (counts ? rules.judgeLayer(name, thing, owner) : 0) ?? inherited.cost;
      const type = source.type ?? (source.objects ? 'objectgroup' : 'tilelayer');
      if (type === 'group') visit(source, [...path, name.slice(0, LONGEST_GROUP_NAME)], { role, offset, cost });
      else if (type === 'objectgroup' || type === 'tilelayer') {
        const blocks = type === 'tilelayer' ? blocksOf(source, map, owner) : [];
        layers.push({ source, name, owner, role, offset, cost, blocks });
      } else throw damaged(source, `The type of ${owner} is ${quote(type)}, which is no kind of layer.`);
    }
  };
  visit(map, [], { role: chosen ? 'ignored' : 'terrain', offset: pixel(0, 0), cost: 0 });
  const [missing] = unmatched;
  if (missing !== undefined) throw noSuchName('layer', missing, names);
  return chosen ? layers : withLowestFloor(layers, sources);
}

/** Each of Grid Engine's character layers is the top of a floor, and a character starts on the lowest. */
function withLowestFloor(layers: Layer[], { rules }: Sources): Layer[] {
  const top = layers.findIndex(({ source, blocks }) => blocks[0] && 'ge_charLayer' in traitsOf(source).properties);
  const isAbove = ({ blocks, role }: Layer, at: number): boolean => at > top && role === 'terrain' && blocks.length > 0;
  if (top < 0 || !layers.some(isAbove)) return layers;
  const rule = `Read Grid Engine's lowest character layer, which ends with ${layers[top]!.owner}.`;
  rules.note(rule, advise('To read another', { layers: null }));
  return layers.map((layer, at) => (isAbove(layer, at) ? { ...layer, role: 'ignored', isOtherFloor: true } : layer));
}

export function isInfinite(map: JsonObject): boolean {
  return isYes(String(map.infinite));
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
