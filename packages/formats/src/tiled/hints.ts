// Tiled has no one way to mark a wall. These find the other usual ways, so that none is passed over in silence.
import { isObject, type JsonObject } from '../json.ts';
import type { Tile } from '../map.ts';
import { quote } from '../messages.ts';
import type { Layer } from './layers.ts';
import { isTrue, propertiesOf } from './values.ts';

const SAYS_WALL = /^(is_?)?(collides?|collision|collidable|solid|wall|obstacle|blocked|blocking|impassable)$/i;
const SAYS_OPEN = /^(is_?|can_?)?(walk|walkable|passable)$/i;
const WALL_LAYER = /^(collisions?|colliders?|walls?|obstacles?|blocked|solids?)([ _-]?layer)?$/i;

/** The name of a property that seems to mark a wall, perhaps as a member of a class. */
function wallProperty(properties: JsonObject): string | undefined {
  const saysWall = ([name, value]: [string, unknown]): boolean =>
    isTrue(value) ? SAYS_WALL.test(name) : SAYS_OPEN.test(name);
  return Object.entries(properties).find(
    (entry) => saysWall(entry) || (isObject(entry[1]) && Object.entries(entry[1]).some(saysWall)),
  )?.[0];
}

/** A note for a tile that was given no cost but seems to be meant as a wall. */
export function tileHint({ properties, hasShape }: Omit<Tile, 'layer'>): string | undefined {
  const name = wallProperty(properties);
  if (name === undefined && !hasShape) return undefined;
  const sign = name === undefined ? 'a collision shape' : `the property ${quote(name)}`;
  return `Tiles with ${sign} were left open. To make them walls, give them a true "collides" property.`;
}

/** A note for a layer that has open tiles or objects but seems to be meant as walls. */
export function layerHint(
  { source, name, owner }: Layer,
  objects: readonly JsonObject[],
  tilesets: { isWallTile(gid: number): boolean },
): string | undefined {
  const isMarked = (item: JsonObject): boolean =>
    wallProperty(propertiesOf(item)) !== undefined || (item.gid !== undefined && tilesets.isWallTile(Number(item.gid)));
  const seemsWall = WALL_LAYER.test(name) || isMarked(source) || objects.some(isMarked);
  return seemsWall
    ? `Some of ${owner} was left open. To make it all wall, use --wall-layer ${quote(name)}.`
    : undefined;
}
