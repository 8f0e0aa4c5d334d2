// Editors have no one way to mark a wall, but people choose much the same words for it.

const WALL_WORD =
  /^(collides?|collid(ing|able|ers?)|collisions?|solids?|walls?|obstacles?|barriers?|block(s|ed|ing|ers?)?|impass[ai]ble|(un|non)walkable)$/;
const OPEN_WORD = /^(walk|walkable|passable|traversable)$/;
const DENIAL = /^(no|non|not)$/;
const LONGEST_NAME = 100;

/** The words of `MAP_COLLISION_LAYER`, `isSolid` or `Walls 2`, in lower case. */
function wordsOf(name: string): string[] {
  const spaced = name.slice(0, LONGEST_NAME).replace(/([a-z])([A-Z])/g, '$1 $2');
  return (spaced.toLowerCase().match(/[a-z]+/g) ?? []).map((word) =>
    word.replace(/^(is|can)(?=...)|(?<=.)layer$/g, ''),
  );
}

/** Whether a name is just a word for a wall, such as `Wall` or `solids`. */
export function isWallWord(name: string): boolean {
  return name.length < LONGEST_NAME && WALL_WORD.test(name.trim().toLowerCase());
}

/** What a name hints at, if anything. */
export function hintOf(name: string): 'wall' | 'open' | undefined {
  const words = wordsOf(name);
  const isWall = words.some((word) => WALL_WORD.test(word));
  if (!isWall && !words.some((word) => OPEN_WORD.test(word))) return undefined;
  return isWall === words.some((word) => DENIAL.test(word)) ? 'open' : 'wall';
}
