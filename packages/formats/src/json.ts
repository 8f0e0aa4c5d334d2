import type { GridquestError } from '@gridquest/core';
import { cellLimit, MAX_DEPTH, MAX_ITEMS, tooLarge } from './limits.ts';
import type { Limits } from './map.ts';
import { errorAt, quote, type TextPlace } from './messages.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `JSON.parse`, with limits checked first and with the place of any fault. */
export function parseJson(text: string, limits: Limits): unknown {
  checkShape(text, limits);
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
}

function checkShape(text: string, limits: Limits): void {
  const mostValues = 2 * cellLimit(limits) + MAX_ITEMS;
  let [depth, containers, values] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === ',') {
      if (++values > mostValues) throw tooLarge(`The JSON is past the limit of ${mostValues} values.`);
    } else if (character === '"') at = stringEnd(text, at);
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++containers > MAX_ITEMS) throw tooLarge(`The JSON is past the limit of ${MAX_ITEMS} lists and objects.`);
      if (++depth > MAX_DEPTH) {
        throw errorAt(
          'too-large',
          placeOf(text, at),
          `The JSON nests past the limit of ${MAX_DEPTH} levels. Flatten it.`,
        );
      }
    }
  }
}

function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

function placeOf(text: string, index: number): TextPlace {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < index; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) [line, lineStart] = [line + 1, at + 1];
  }
  return { line, column: index - lineStart + 1 };
}

// Engines word their errors differently and often leave out the place, so the grammar is walked again to find it.
function syntaxError(text: string): GridquestError {
  const scalar = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
  let at = 0;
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
    do if (!item()) return false;
    while (take(','));
    return take(close);
  };
  const value = (): boolean => {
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
