import type { Found } from './lists.ts';

const MOVE_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ U: 'up north ↑ ^', D: 'down south ↓ v', L: 'left west ← <', R: 'right east → >' }).flatMap(
    ([move, names]) => names.split(' ').map((name) => [name, move] as const),
  ),
);
const COMPASS: Readonly<Record<string, string>> = { N: 'U', S: 'D', W: 'L', E: 'R' };

/** Room for the longest route that is read, in words. */
const LONGEST_LINE = 1_000_000;

/** The words that may stand among moves. */
const FILLER = /^(go|going|move|moving|head|walk|steps?|squares?|one|by|for|then|and)$/i;

/** What introduces the moves on a line: all up to a colon, or up to words such as "the path is". */
const LABEL = /^.{0,200}(?::|\b(?:path|route|moves) (?:is|are)\b)|^(?:path|route|moves)\b/i;

/** A remark on the cost, after the moves. */
const COST_REMARK = /[,.;(]? ?(?:\b(?:at a|with a|with|that|total) ){0,2}\bcosts?\b\D{0,9}\d{1,15}\W{0,2}$/i;

/** The number of a step, an arrow between moves, and punctuation. A dot that stands alone is an open square. */
const BETWEEN_MOVES = /\b\d{1,9}[.)](?= )|[-=]{1,2}>|(?<=\w)[.!](?= |$)|[-,;'"()[\]{}]/g;

/** The moves on a line that holds nothing else after its label. A count may go before each move, or after each. */
export function* movesIn(line: string): Generator<Found<string>> {
  if (line.length > LONGEST_LINE) return;
  const withoutCost = line.replace(COST_REMARK, '');
  const label = LABEL.exec(withoutCost)?.[0] ?? '';
  const tokens =
    withoutCost
      .slice(label.length)
      .replace(BETWEEN_MOVES, ' ')
      .match(/\d+|[a-uw-zA-Z][a-zA-Z]*|\S/g) ?? [];
  const words = tokens.filter((token) => !FILLER.test(token));
  // Among other letters, SE would be a diagonal step.
  const isCompass = words.every((word) => (words.length > 1 ? /^([NSWE]|\d+)$/ : /^[NSWE]+$/).test(word));
  const runs = words.map((word) => {
    if (/^\d{1,6}$/.test(word)) return Number(word);
    if (isCompass) return word.replace(/./g, (letter) => COMPASS[letter] ?? '');
    return MOVE_NAMES.get(word.toLowerCase()) ?? (/^([UDLR]+|[udlr]+)$/.test(word) ? word.toUpperCase() : '');
  });
  if (runs.includes('')) return;
  const countAt = typeof runs[0] === 'number' ? -1 : 1;
  if (runs.some((run, at) => typeof run === 'number' && typeof runs[at - countAt] !== 'string')) return;
  let before = label;
  for (const [at, run] of runs.entries()) {
    if (typeof run === 'number') continue;
    const count = runs[at + countAt];
    for (let done = 0; done < (typeof count === 'number' ? count : 1); done++) {
      for (const item of run) {
        yield { item, before, column: label.length };
        before = '';
      }
    }
  }
}
