// Editors have no one way to mark a wall or a cost, but people choose much the same words for it.

const WORDS = {
  /** These say wall wherever they stand in a name. */
  collision:
    /^(collides?|collid(ing|[ai]bles?|ers?)|coll?isions?|solids?|blocked|(im|un|no[nt]?)(walk(able)?|pass[ai]ble))$/,
  /** These say wall only as its last word: StoneWall is one, and WallTorch is not. */
  wall: /^(walls?|obstacles?|barriers?|block(ing|ers?))$/,
  open: /^(walk|walkable|passable|traversable|floors?|ladders?|spawns?|player|sensors?|triggers?)$/,
  /** As properties, these say wall when they are false. */
  passable: /^(walk|walkable|passable|traversable)$/,
  cost: /^((move|movement|walk|travel|path|terrain|tile|ge) ?)?cost$/,
  /** The value of such a property is as good as a class. */
  kind: /^((tile|terrain) ?)?(type|kind|class|tag|terrain)$/,
  /** What is named so, or lies in such a layer, has a price for its `cost`. */
  goods: /^(shop|item|pickup|loot|merchant|vendor|npc|weapon|upgrade)s?$/,
  /** These take back what a name would say. */
  denial: /^(no|non|not|fake|back|background|bg|decor|decorations?|shadows?|sensors?|triggers?)$/,
  /** These add nothing to a name. */
  filler: /^(is|has|can|ge|map|layer|tiles?|objects?|[a-z])$/,
  /** These only tell one piece of a wall from another. */
  variant:
    /^(top|bottom|left|right|corner|north|south|east|west|[ns][ew]|[tb][lr]|mid|side|edge|inner|outer|vertical|horizontal|brick|stone|wood)$/,
};

const LONGEST_NAME = 100;

/** These are words of their own wherever they stand, as in `stonewall`. One letter more is a name such as Wally. */
const RUN_TOGETHER = /(wall(?:s$|(?!.$))|(?:collision|collider|obstacle)s?)/;

/** The words of `MAP_COLLISION_LAYER`, `isSolid` or `Walls 2`, in lower case. "Not walkable" is one word. */
function wordsOf(name: string): string[] {
  const spaced = name.slice(0, LONGEST_NAME).replace(/([a-z])([A-Z])/g, '$1 $2');
  return (spaced.toLowerCase().match(/((no[nt]?|un)[ _-](?=walk|pass))?[a-z]+/g) ?? [])
    .flatMap((word) => word.replace(/^(is|can)(?=...)|(?<=.)layer$|[ _-]/g, '').split(RUN_TOGETHER))
    .filter(Boolean);
}

/** What the name of a class, an object, a value, a tag or a layer says. */
export function nameSays(name: string): 'wall' | 'open' | undefined {
  const words = wordsOf(name).filter((word) => !WORDS.filler.test(word) && !WORDS.variant.test(word));
  const last = words.at(-1) ?? '';
  if (!saysCollision(name) && !WORDS.wall.test(last)) return WORDS.open.test(last) ? 'open' : undefined;
  return words.some((word) => WORDS.denial.test(word)) ? 'open' : 'wall';
}

export function saysCollision(name: string): boolean {
  return wordsOf(name).some((word) => WORDS.collision.test(word));
}

/**
 * What a property says. Its whole name must be the word, since `blocks_light` and `collide_left` make no wall. Games differ
 * on a value such as `""`, `2` or `top`: one asks only whether the property is there, and the next has a shape for each.
 */
export function propertySays(name: string, value = ''): 'wall' | 'open' | 'unclear' | undefined {
  const word = plainWord(name);
  if (WORDS.kind.test(word)) return nameSays(value);
  const isWallWord = WORDS.collision.test(word) || WORDS.wall.test(word) || isBlock(word);
  if (!isWallWord && !WORDS.passable.test(word)) return undefined;
  if (isYes(value) || isNo(value)) return isYes(value) === isWallWord ? 'wall' : 'open';
  return WORDS.passable.test(value) ? 'open' : nameSays(value) === 'wall' ? 'wall' : 'unclear';
}

/** A wall as a property or a value. An object of this name is as often a crate to push, and must not settle a level. */
export function isBlock(name: string): boolean {
  return /^blocks?$/i.test(name);
}

function plainWord(name: string): string {
  const phrase = wordsOf(name).join(' ');
  return phrase.replace(/^(is|has|can|ge) (?!cost)| (tile|movement)$/g, '');
}

export function isCostWord(name: string): boolean {
  return WORDS.cost.test(plainWord(name));
}

export function saysGoods(name: string): boolean {
  return wordsOf(name).some((word) => WORDS.goods.test(word));
}

export function isYes(value = ''): boolean {
  return /^(true|1|yes|full)$/.test(value);
}

export function isNo(value = ''): boolean {
  return /^(false|0|no|none)$/.test(value);
}
