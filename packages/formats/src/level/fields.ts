// A level's JSON, and TMX once it has the same shape, is checked field by field as it is read. TMX gives every value as text.
import type { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/object.ts';
import { errorAt, quote } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';

/** The key under which an element of a TMX file keeps its line. */
export const LINE = '#line';

export function damaged(source: JsonObject, cause: string): GridquestError {
  const line = source[LINE];
  const place = typeof line === 'number' ? { line } : {};
  return errorAt('malformed-input', place, `${cause} Save the file again from its editor.`);
}

export function numberIn(source: JsonObject, key: string, owner: string, fallback?: number): number {
  const value = toNumber(source[key] ?? fallback);
  if (Number.isFinite(value)) return value;
  throw damaged(source, `The "${key}" of ${owner} must be a number, not ${quote(source[key])}.`);
}

export function integerIn(source: JsonObject, key: string, owner: string, least: number, fallback?: number): number {
  const value = numberIn(source, key, owner, fallback);
  if (Number.isSafeInteger(value) && value >= least) return value;
  const range = least > -Infinity ? `, ${least} or more` : '';
  throw damaged(source, `The "${key}" of ${owner} must be a whole number${range}, not ${value}.`);
}

export function textIn(source: JsonObject, key: string): string {
  const value = source[key];
  return typeof value === 'string' ? value : '';
}

export function objectsIn(source: JsonObject, key: string, owner: string): JsonObject[] {
  const list = source[key] ?? [];
  if (Array.isArray(list) && list.every(isObject)) return list;
  throw damaged(source, `The "${key}" of ${owner} must be a list of objects.`);
}
