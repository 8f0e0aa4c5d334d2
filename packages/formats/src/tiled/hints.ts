// Tiled has no one way to mark a wall. These find the other usual ways, so that none is passed over in silence.
import { isObject } from '../json/parse.ts';
import { hintOf, isWallWord } from '../level/wall-words.ts';
import { quote } from '../read/messages.ts';
import { isTrue, type Member, plainValue, type Traits } from './properties.ts';
import { isTerrainProperty } from './terrain.ts';

const SAYS_NO = ['false', '0', '', 'no', 'none'];

export const CLASS_DEFAULTS: string =
  'Tiled keeps the default values of a class outside the map. To use them, export with "Resolve object types and properties".';

/** The class or property that seems to mark a wall, as a message names it and as `--wall-tiles` takes it. */
export function wallSign(
  { type, propertyClasses }: Traits,
  members: readonly Member[],
): { sign: string; option: string } | undefined {
  const member = members.find(seemsWall);
  if (member) {
    const { name, value } = member;
    return { sign: `the property ${quote(name)}`, option: isTrue(value) ? name : `${name}=${value}` };
  }
  const name = [type, ...propertyClasses].find((name) => name && hintOf(name) === 'wall');
  return name === undefined ? undefined : { sign: `the class ${quote(name)}`, option: name };
}

function seemsWall(member: Member): boolean {
  const value = plainValue(member.value);
  if (value === undefined || isTerrainProperty(member)) return false;
  return isWallWord(value) || hintOf(member.name) === (SAYS_NO.includes(value) ? 'open' : 'wall');
}

/** A note for a tile that is open but seems to be meant as a wall. */
export function tileHint(traits: Traits, members: readonly Member[], hasShape: boolean): string | undefined {
  const found = wallSign(traits, members);
  if (found)
    return `Tiles with ${found.sign} were left open. To make them walls, use --wall-tiles ${quote(found.option)}.`;
  if (!hasShape) return undefined;
  return 'Tiles with a collision shape were left open. To make them walls, give them a true "collides" property.';
}

/** A note for a tile with no cost, if a class that the file does not describe may give it one. */
export function classHint(
  { type }: Traits,
  members: readonly Member[],
  pricedClasses: ReadonlySet<string>,
): string | undefined {
  const unset = members.find(({ value }) => isObject(value) && Object.keys(value).length === 0);
  if (unset) return `Tiles whose property ${quote(unset.name)} is left at its defaults cost 1. ${CLASS_DEFAULTS}`;
  if (!pricedClasses.has(type)) return undefined;
  return `Some tiles of the class ${quote(type)} have no cost of their own, and cost 1. ${CLASS_DEFAULTS}`;
}

/** A note for a layer or group that seems to hold walls, some of which are open. */
export function layerHint(name: string): string {
  return `Some of the layer ${quote(name)} was left open. To make it all wall, use --wall-layer ${quote(name)}.`;
}
