// What an output says in words: whether there is a path, and what its route costs.

const WAY = '(?:path|route|solution|way)';

/** "No valid path" says so, and "no other path" or "no cheaper route" does not. */
const NO_PATH = new RegExp(
  [
    String.raw`\bno[ _-]?((?!\w+(er|s) )\w{1,20} ){0,2}${WAY}s?\b(?!"?: ?false)`,
    String.raw`\b${WAY}( \w{1,9})?( not|n't| cannot)( be)? (found|exist|possible)`,
    String.raw`\b${WAY}( found| exists?)?"?[:=?] ?(false|no|none|null)\b`,
    String.raw`(not|n't|unable to|failed to) (((find|exist) (a |any )?|a |any )((?!\w+er )\w{1,20} )?${WAY}|(reach|get to) (the )?(end|exit|goal|E)|be (reached|solved))\b`,
    String.raw`\b(unreachable|unsolvable|impossible|not (reachable|solvable)|(am|are|'m|'re) trapped|no escape)(?! (?!from)\w)`,
    String.raw`cost"?( is|:| =)? ?(-1|inf|infinity|none|null)\b`,
  ].join('|'),
  'i',
);

/** What a function returns for "no path", as the whole output: None, -1, Path: [] or (inf, []). */
const NOTHING = /^(path: ?)?\(?((-1|none|null|nil|false|inf|infinity|\[ ?\])(, ?)?){1,2}\)?$/i;

/** The same words are no answer in an error about a file or a variable, or in the note left in unfinished work. */
const ERROR =
  /\werror|exception|no such (file|path)|file ?path|path (to (\w+ ){0,2}file|given|specified|provided|not found: \S+\.\w)/i;
const UNFINISHED = /\b(todo|to-do|fixme|stub|placeholder|yet|(un)?implemented)\b/i;

const SOME_PATH =
  /^(a |there is a )?(path|route|solution)( exists| (was )?found)?(: ?(true|yes)|[.!])$|^(a )?(path|route) (exists|found)$/i;

/** What may stand between a cost's label and its number: quotes, bold type, a currency, or the sum that comes to it. */
const LEAD = String.raw`[ "'*$£€¥]{0,5}(?:\d[\d +*]{2,2000}= ?)?`;

/** A number, or what a language prints in place of one. */
const NUMBER = String.raw`-?\d{1,40}(?:,\d{3}){0,4}(?:\.\d{1,20})?(?:e[+-]?\d{1,3})?|nan\b|undefined`;

/** These make a number a count of something else, unless they label the next number, as in "Cost: 17 Steps: 9". */
const UNIT = String.raw`[ -](?:step|move|square|cell|node|call|second|ms)s?\b(?![\w ]{0,9}[:=])`;

/** Cost: 17    "total_cost": 17    Total = 17    it costs 17    the cost of the path from (0, 0) to (0, 5) is 17 */
const STATED_COST = new RegExp(
  String.raw`(?:costs?(?: of| you)?|cost(?:[^\n.,:;=(]|\([^()\n]{0,30}\)){0,60}?(?:[:=]>?| is| was| be| ->| -(?= ))|\btotal(?: is| ?[:=])|^total)` +
    String.raw`(?:${LEAD}|\n(?=[\d.]{1,20}$))(${NUMBER})(?![,.]?\d|${UNIT})` +
    // A last cost that cannot be read must not leave an earlier one standing.
    '|(?<=^|^total )cost ?[:=](?= ?.)',
  'gim',
);

/** Words that make a cost that of something other than the route. */
const OTHER_COST =
  /(?<!including |with )\b(rabbit|dragon|open|monster|each|time|per\b|average|avg|mean|heuristic|step cost)|^(in|\w+s) total\b(?! cost)/i;

const LONGEST_LABEL = 40;

/** A label made of these words alone plainly gives the route's cost. Moves may stand among them. */
const PLAIN_WORD = new RegExp(
  `^(${[
    `costs?|total|${WAY}s?|moves|steps?|answer|result|trip|journey|start|end|monsters|[udlr]+|[aise]`,
    'best|cheapest|shortest|optimal|least|lowest|min(imum|imal)?|final|overall|actual|whole|found|including',
    'the|an|one|it|its|this|that|which|my|your?|is|was|will|be|has|of|with|for|from|to|at|and|in',
  ].join('|')})$`,
);

export function saysNoPath(lines: readonly string[]): boolean {
  return (
    lines.some((line) => NO_PATH.test(line) && !ERROR.test(line) && !UNFINISHED.test(line)) ||
    (NOTHING.test(lines.at(-1) ?? '') && lines.length === 1)
  );
}

/** The last line gives nothing as the path, which takes back any route above it. */
export function endsWithoutPath(lines: readonly string[]): boolean {
  const last = lines.at(-1) ?? '';
  return /^path/i.test(last) && NOTHING.test(last);
}

export function saysThereIsPath(lines: readonly string[]): boolean {
  return lines.some((line) => SOME_PATH.test(line));
}

interface StatedCost {
  readonly amount: number;
  /** The words of its clause, less the plain ones. */
  readonly qualifier: string;
}

export function costsStatedIn(lines: readonly string[]): StatedCost[] {
  const text = lines.join('\n');
  const costs: StatedCost[] = [];
  for (const { 0: statement, 1: amount = '', index } of text.matchAll(STATED_COST)) {
    const before = text.slice(Math.max(0, index - LONGEST_LABEL), index);
    if (OTHER_COST.test(/\w*.?$/.exec(before)![0] + statement)) continue;
    const label =
      before.split(/[\n.,;!)\]}]|\d(?![ -]step)/).at(-1) + statement.slice(0, statement.length - amount.length);
    const words =
      label
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    const qualifier = words.filter((word) => !PLAIN_WORD.test(word)).join(' ');
    costs.push({ amount: amount ? Number(amount.replaceAll(',', '')) : Number.NaN, qualifier });
  }
  return costs;
}

/** The last cost counts. Under a label such as "Search cost" it may be that of something else, so an earlier one rivals it. */
export function lastStatedCost(lines: readonly string[]): { statedCost?: number; rivalCosts?: [number, number] } {
  const costs = costsStatedIn(lines);
  const last = costs.at(-1);
  if (!last || !Number.isFinite(last.amount)) return {};
  const others = costs.filter(({ amount, qualifier }) => qualifier !== last.qualifier && Number.isFinite(amount));
  const rival = last.qualifier ? (others.findLast(({ qualifier }) => !qualifier) ?? others.at(-1)) : undefined;
  return rival && rival.amount !== last.amount
    ? { rivalCosts: [rival.amount, last.amount] }
    : { statedCost: last.amount };
}
