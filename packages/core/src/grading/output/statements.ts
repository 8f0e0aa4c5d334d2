// What an output says in words: that there is no path, and what its route costs.

const NO_PATH = new RegExp(
  [
    String.raw`\bno (\w{1,20} )?(path|route|solution|way)`,
    String.raw`\b(path|route|solution)\b.{0,30}(\bnot\b|n't|[:?=] ?((false|no|none|null|nil)\b|\[ ?\]))`,
    String.raw`(\bnot|n't|cannot|unable|\bfailed to)\b.{0,30}\b(path|route|solution|reach|solv|(a|any) way\b)`,
    String.raw`\bcost"?( is|:| =)? ?(-1|inf|infinity|none|null)\b`,
    'unreachable|unsolvable|impossible',
  ].join('|'),
  'i',
);

/** A search may say these of one branch and go on, so they are its answer only on its last line. */
const LAST_WORDS = new RegExp(
  [
    String.raw`(\b(am|are|is)|'m|'re) trapped\b|^trapped\W{0,3}$`,
    String.raw`(\bno|\bcan ?not|\bcan't) (escape|get (out|to the (end|exit|goal)))\b`,
    String.raw`\bno[_-]?path\W{0,3}$`,
    String.raw`^(found )?0 (path|route|solution)s\b|^(path|route|solution)s found: 0$`,
  ].join('|'),
  'i',
);

/** What a function returns for "no path", printed as it is: None, or (inf, []). */
const NOTHING = /^\(?((-1|none|null|nil|no|false|inf|infinity|\[ ?\])[,\s]{0,2}){1,3}\)?$/i;

/** A complaint about a file or a variable called "path" says nothing of the maze. */
const OTHER_TROUBLE = /file not found|no such file|(not|n't|unable to) (open|read|load)|TypeError|NullPointer/i;

/** An answer is at the end of an output, within this many characters. */
const ENDING_LENGTH = 200;

/** No route has more steps, so the statements before the last this many are not of its steps or its total. */
const MOST_STATED_COSTS = 100_001;

const AMOUNT = String.raw`-?\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,20})?`;
const PLACE = String.raw`(?:\(\d{1,9}, ?\d{1,9}\)|[a-z]{1,10})`;
/** Cost: 17    "total_cost": 17    the cost of the path from (0, 0) to (0, 5) is 17    it costs 17 */
const STATED_COST = new RegExp(
  `costs?(?: (?:of|for|from|to)(?: ${PLACE}){1,9}?)?["']?(?: (?:is|was|of))?(?: ?[:=]+>? ?| )` +
    String.raw`(?:(${AMOUNT})(?![\d)]*[,.]\d| steps| moves)|\n(${AMOUNT})$)`,
  'gim',
);

/** Words near a cost that make it the price of one square, or a sum along the way. */
const PARTIAL = /rabbit|dragon|open|stone|so far|each|\bper\b|current|(step|move|cell|square)[ _]?cost|\b[SERD.] cost/i;

export interface StatedCost {
  readonly amount: number;
  /** Nothing beside it says that it is less than the whole route's. */
  readonly mayBeTotal: boolean;
}

export function saysNoPath(text: string): boolean {
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  return ((NO_PATH.test(text) || LAST_WORDS.test(lastLine)) && !OTHER_TROUBLE.test(text)) || NOTHING.test(text);
}

export function endsWithNoPath(text: string): boolean {
  return saysNoPath(text.slice(-ENDING_LENGTH).split('\n').slice(-2).join('\n'));
}

export function findStatedCosts(text: string): StatedCost[] {
  let costs: StatedCost[] = [];
  for (const { 0: statement, 1: beside, 2: below, index } of text.matchAll(STATED_COST)) {
    const clauseBefore = /[^\n,;]{0,20}$/.exec(text.slice(Math.max(0, index - 20), index))![0];
    const amount = Number((beside ?? below)!.replaceAll(',', ''));
    costs.push({ amount, mayBeTotal: !PARTIAL.test(clauseBefore + statement) });
    if (costs.length > 2 * MOST_STATED_COSTS) costs = costs.slice(-MOST_STATED_COSTS);
  }
  return costs;
}
