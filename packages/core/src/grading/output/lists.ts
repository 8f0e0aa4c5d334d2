// Gathers the pairs or the moves in an output into lists. A list runs on over punctuation, over line ends and over a
// label that is repeated before each item, such as "Step 3:". Any other word ends it.
import { GridquestError } from '../../base/error.ts';

/** A route in text is bounded, to keep it within a server's memory. */
const MAX_STEPS = 100_000;

/** Only this many characters before a list can be its heading or its label. */
const HEADING_LENGTH = 120;

/** "Best path:", "Moves are" or "Route from (0, 0) to (0, 5):", but not "Monsters on the path:". */
const HEADING = new RegExp(
  String.raw`(?<!\b(on|in|along|of) (the |this )?(\w+ )?)(path|route|moves|directions|solution)` +
    String.raw`(( is| are)?[^\w.!]*|( ?\(| (from|to|of|as|with|found|taken)\b)[^:=]*[:=]\W*)$`,
  'i',
);

/** Words that join squares or describe them, and so neither label a list nor end it. */
const JOINING_WORD = /^(then|and|finally|open|rabbit|dragon|up|down|left|right)$/;

/** An item on a line. `before` is the text back to the item before, or the start of the line, and ends at `column`. */
export interface Found<Item> {
  readonly item: Item;
  readonly before: string;
  readonly column: number;
}

export interface List<Item> {
  readonly items: Item[];
  /** The words before its first item, on the same line. */
  readonly label: string;
  readonly isHeaded: boolean;
  readonly firstLine: number;
  lastLine: number;
  /** No line holds two of its items. */
  hasLineEach: boolean;
}

export function isHeading(text: string): boolean {
  return HEADING.test(text.slice(-HEADING_LENGTH));
}

function wordsIn(text: string): string {
  const words =
    text
      .slice(-HEADING_LENGTH)
      .toLowerCase()
      .match(/\p{L}{2,40}/gu) ?? [];
  return words.filter((word) => !JOINING_WORD.test(word)).join(' ');
}

/**
 * `isSame` is for items that name places. A line of several may then begin where the last one ended, as the steps
 * "A -> B" and "B -> C" do. If it begins where the list began, it is another list.
 */
export function gatherLists<Item>(
  lines: readonly string[],
  find: (line: string) => Iterable<Found<Item>>,
  isSame: (one: Item, other: Item) => boolean = () => false,
): List<Item>[] {
  const lists: List<Item>[] = [];
  let list: List<Item> | undefined;
  let count = 0;
  for (const [at, line] of lines.entries()) {
    let isFirstOnLine = true;
    for (const { item, before, column } of find(line)) {
      if (++count > MAX_STEPS + 1) {
        throw new GridquestError(
          'too-large',
          `The text is past the limit of ${MAX_STEPS} steps. Print only the route.`,
        );
      }
      const label = wordsIn(before);
      const followsLongLine = isFirstOnLine && list?.hasLineEach === false;
      if (followsLongLine && isSame(list!.items[0]!, item)) list = undefined;
      if (list && (isFirstOnLine ? runsOnBelow(list, label) : runsOnBeside(list, label, before))) {
        if (!followsLongLine || !isSame(list.items.at(-1)!, item)) list.items.push(item);
        list.hasLineEach &&= isFirstOnLine;
        list.lastLine = at;
      } else {
        const isHeaded = isHeading(isFirstOnLine && !label ? (lines[at - 1] ?? '') : line.slice(0, column));
        list = { items: [item], label, isHeaded, firstLine: at, lastLine: at, hasLineEach: true };
        lists.push(list);
      }
      isFirstOnLine = false;
    }
    if (isFirstOnLine && /\p{L}/u.test(line)) list = undefined;
  }
  return lists;
}

function runsOnBeside(list: List<unknown>, label: string, before: string): boolean {
  // Between the arrows of a route, words only describe its squares.
  if (/^[^:]{0,20}(->|→)[^:]{0,20}$/.test(before) && (list.isHeaded || list.items.length > 1)) return true;
  // A colon begins a new list, unless it follows a step's number.
  return label ? label === list.label || (label === 'to' && list.isHeaded) : !/(?<!\d):/.test(before);
}

function runsOnBelow(list: List<unknown>, label: string): boolean {
  return label ? label === list.label && list.hasLineEach : !list.label || list.isHeaded;
}
