import { type ErrorCode, GridquestError, type Point } from '@gridquest/core';

export type TextPlace = Readonly<Partial<Record<'line' | 'column', number | undefined>>>;

/** Shortens other people's text, and blanks whatever could steer a terminal. */
export function tame(text: string, most: number): string {
  const short = text.length > most ? `${text.slice(0, most)}…` : text;
  return short.replace(/[^ -~\u00a0-\u200a\u2010-\u2027\u2030-\u205f\u2070-\uffff]/g, '\ufffd');
}

/** A value from a file, as a message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${tame(value, 40)}"`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return value === undefined ? 'nothing' : tame(String(value), 40);
}

export function rowAndColumn({ x, y }: Point): string {
  return `row ${y}, column ${x}`;
}

export function placeName({ line, column }: TextPlace): string | undefined {
  return line === undefined ? undefined : `Line ${line}${column === undefined ? '' : `, column ${column}`}`;
}

/** The line and column of a character. */
export function placeOf(text: string, index: number): TextPlace {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < index; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) [line, lineStart] = [line + 1, at + 1];
  }
  return { line, column: index - lineStart + 1 };
}

/** An error whose message starts with its place in the text, where that is known. */
export function errorAt(code: ErrorCode, place: TextPlace, message: string): GridquestError {
  const at = placeName(place);
  return new GridquestError(code, at ? `${at}: ${message}` : message, place);
}

const MOST_NAMES_LISTED = 12;

/** Names from a file, as a message lists them. */
export function listNames(names: Iterable<string>, show: (name: string) => string = quote): string {
  const all = [...new Set(names)];
  return all.slice(0, MOST_NAMES_LISTED).map(show).join(', ') + (all.length > MOST_NAMES_LISTED ? ' and more' : '');
}
