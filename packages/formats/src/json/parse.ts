import type { GridquestError } from '@gridquest/core';
import type { Limits } from '../map/types.ts';
import { cellLimit, MAX_DEPTH, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { errorAt, placeOf, quote } from '../read/messages.ts';

/** The most keys in all of a file's objects. */
const MAX_KEYS = 5_000_000;

/**
 * `JSON.parse`, with limits checked first and with the place of any fault. It takes Python's `Infinity` and `inf`. Each
 * list under the key `deferred` becomes a function that parses it, so that the limits hold for each list by itself.
 */
export function parseJson(text: string, limits: Limits, deferred?: string): unknown {
  const parse = (part: string, reviver?: (key: string, value: unknown) => unknown): unknown => {
    const hasInfinity = checkShape(part, limits);
    try {
      return JSON.parse(hasInfinity ? withPlainInfinity(part) : part, reviver);
    } catch {
      throw syntaxError(text);
    }
  };
  const [outer, lists] = deferred ? withoutLists(text, deferred) : [text, []];
  if (lists.length === 0) return parse(text);
  const listAt = (value: unknown): string | undefined => (Array.isArray(value) ? lists[value[0]] : undefined);
  return parse(outer, (key, value) => (key === deferred && listAt(value) ? () => parse(listAt(value)!) : value));
}

/** The text with each list under a key cut out, and its number left in its place. */
function withoutLists(text: string, key: string): [outer: string, lists: string[]] {
  const opening = new RegExp(`"${key}"\\s{0,9}:\\s{0,99}(?=\\[)`, 'g');
  const lists: string[] = [];
  let [outer, at] = ['', 0];
  while (lists.length < MAX_ITEMS && opening.test(text)) {
    const start = opening.lastIndex;
    outer += `${text.slice(at, start)}[${lists.length}]`;
    at = start + 1;
    for (let depth = 1; depth > 0 && at < text.length; at++) {
      if (text[at] === '"') at = stringEnd(text, at);
      else if (text[at] === '[' && ++depth > MAX_DEPTH) return [text, []];
      else if (text[at] === ']') depth--;
    }
    lists.push(text.slice(start, at));
    opening.lastIndex = at;
  }
  return [outer + text.slice(at), lists];
}

/** A list or an object that has been opened and not yet closed. */
interface Container {
  readonly isList: boolean;
  readonly most: number;
  items: number;
}

/** Throws where parsing would take more memory than any map needs. Tells whether an infinity may be spelled out. */
function checkShape(text: string, limits: Limits): boolean {
  const mostCells = Math.max(cellLimit(limits), MAX_ITEMS);
  const mostValues = 2 * cellLimit(limits) + MAX_ITEMS;
  const open: Container[] = [];
  let [containers, values, keys] = [0, 0, 0];
  let hasInfinity = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === ',') {
      if (++values > mostValues) throw tooLarge(`The JSON is past the limit of ${mostValues} values.`);
      const container = open[open.length - 1];
      if (container && ++container.items > container.most) {
        const kind = container.isList ? 'A list' : 'An object';
        throw tooLarge(`${kind} in the JSON is past the limit of ${container.most} items.`);
      }
    } else if (character === '"') at = stringEnd(text, at);
    else if (character === ']' || character === '}') open.pop();
    else if (character === '[' || character === '{') {
      if (++containers > MAX_ITEMS) throw tooLarge(`The JSON is past the limit of ${MAX_ITEMS} lists and objects.`);
      const isList = character === '[';
      // Only a list under a key, such as a layer's tiles, may hold a whole map. Any other holds a row, or the rows.
      const most = isList && open.at(-1)?.isList === false ? mostCells : MAX_ITEMS;
      if (open.push({ isList, most, items: 1 }) > MAX_DEPTH) {
        throw errorAt(
          'too-large',
          placeOf(text, at),
          `The JSON nests past the limit of ${MAX_DEPTH} levels. Flatten it.`,
        );
      }
    } else if (character === ':') {
      if (++keys > MAX_KEYS) throw tooLarge(`The JSON is past the limit of ${MAX_KEYS} keys.`);
    } else if (character === 'I' || character === 'i') hasInfinity = true;
  }
  return hasInfinity;
}

/** The text with a number too large to hold, which parses as `Infinity`, wherever that is spelled out. */
function withPlainInfinity(text: string): string {
  const word = /Infinity|inf/y;
  const chunks: string[] = [];
  let parts: string[] = [];
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') at = stringEnd(text, at);
    if (text[at] !== 'I' && text[at] !== 'i') continue;
    word.lastIndex = at;
    if (!word.test(text) || /[\d.]/.test(text[at - 1] ?? '')) continue;
    // The space keeps a digit that follows from joining the number. Joining now and then keeps the list short.
    if (parts.push(text.slice(copied, at), '1e999 ') > MAX_ITEMS) {
      chunks.push(parts.join(''));
      parts = [];
    }
    copied = word.lastIndex;
    at = copied - 1;
  }
  return [...chunks, parts.join(''), text.slice(copied)].join('');
}

function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

// Engines word their errors differently and often leave out the place, so the grammar is walked again to find it.
function syntaxError(text: string): GridquestError {
  const scalar = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null|-?Infinity|-?inf/y;
  let [at, depth] = [0, 0];
  const take = (character: string): boolean => {
    while (at < text.length && ' \t\r\n'.includes(text[at]!)) at++;
    return text[at] === character && ++at > 0;
  };
  const string = (): boolean => {
    if (!take('"')) return false;
    const end = stringEnd(text, at - 1) + 1;
    try {
      JSON.parse(text.slice(at - 1, end));
    } catch {
      at = end > text.length ? text.length : at - 1;
      return false;
    }
    at = end;
    return true;
  };
  const items = (item: () => boolean, close: string): boolean => {
    if (take(close)) return true;
    depth++;
    do if (!item()) return false;
    while (take(','));
    depth--;
    return take(close);
  };
  const value = (): boolean => {
    if (depth > MAX_DEPTH) return false;
    if (take('[')) return items(value, ']');
    if (take('{')) return items(() => string() && take(':') && value(), '}');
    if (text[at] === '"') return string();
    scalar.lastIndex = at;
    if (!scalar.test(text)) return false;
    at = scalar.lastIndex;
    return true;
  };
  if (value()) take('');
  const cause =
    at < text.length
      ? `The JSON is not valid at ${quote(text.slice(at, at + 12).split(/[\r\n]/)[0])}. Check its commas, quotes and brackets.`
      : 'The JSON ends too soon. Save or copy the whole file again.';
  return errorAt('malformed-input', placeOf(text, at), cause);
}
