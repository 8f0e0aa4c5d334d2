import { type ErrorCode, GridquestError, type Point } from '@gridquest/core';

/** A place in a text, counted from 1. */
export interface TextPlace {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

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

/** An error whose message starts with its place in the text, where that is known. */
export function errorAt(code: ErrorCode, place: TextPlace, message: string): GridquestError {
  const column = place.column === undefined ? '' : `, column ${place.column}`;
  return new GridquestError(
    code,
    place.line === undefined ? message : `Line ${place.line}${column}: ${message}`,
    place,
  );
}
