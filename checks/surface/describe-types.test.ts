import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeTypes } from './describe-types.ts';

const SOURCE = `
interface Inner { readonly x: number; next?: Inner; pair: [string, number?]; table: Readonly<Record<'a', 1>> }
declare class Base extends Error { protected size(): number }
export type Mode = 'a' | 'b';
export declare class Thing extends Base { private secret; static LIMIT: 5; constructor(inner: Inner); get cost(): number }
export declare function find<T extends string>(from: T, mode?: Mode): Promise<Thing[]>;
export type Twin = 'a' | 'b';
export declare const SYMBOLS: { '#': 1 };
declare class Other {}
export { Other };
declare global { interface Tags { 'a-tag': number } }
`;

const INTERNAL_EDITS = [
  ['export type', '/** A comment. */ export type'],
  ['Inner', 'Renamed'],
  ['Base', 'Parent'],
  ['private secret;', 'private other; #private;'],
  ["'a' | 'b'", "'b' | 'a'"],
  ['readonly x: number; next?: Inner;', 'next?: Inner; readonly x: number;'],
  ['declare class Base', 'interface Unused { y: 1 } declare class Base'],
];

const PUBLIC_EDITS = [
  ['x: number', 'x: string'],
  ['readonly x', 'x'],
  ['next?', 'next'],
  ['number?]', 'number]'],
  ["Readonly<Record<'a', 1>>", "Record<'a', 1>"],
  [' extends Error', ''],
  ['protected size', 'size'],
  ["'b'", "'b' | 'c'"],
  ['LIMIT: 5', 'LIMIT: 6'],
  ['constructor', 'private constructor'],
  ['get cost(): number', 'cost: number'],
  ['T extends string', 'T'],
  ['mode?', 'mode'],
  ['Thing[]', 'readonly Thing[]'],
  ['export { Other }', 'export type { Other }'],
  ['export { Other }', 'export { Other }; export declare const MORE: 1'],
  ["'#': 1", "'#': 2"],
  ['a-tag', 'b-tag'],
];

const folder = mkdtempSync(join(tmpdir(), 'gridquest-types-'));
let described: Record<string, string>;

// One program for all versions, because loading the platform's types is the slow part.
beforeAll(() => {
  const entries = [['', ''], ...INTERNAL_EDITS, ...PUBLIC_EDITS].map(([from, to], at) => {
    const path = join(folder, `${at}.d.mts`);
    writeFileSync(path, SOURCE.replaceAll(from, to));
    return [from + to, path];
  });
  described = describeTypes(Object.fromEntries(entries));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(INTERNAL_EDITS)('changing `%s` to `%s` does not show', (from, to) => {
  expect(SOURCE).toContain(from);
  expect(described[from + to]).toBe(described['']);
});

test.each(PUBLIC_EDITS)('changing `%s` to `%s` shows', (from, to) => {
  expect(described[from + to]).toMatch(/^export/);
  expect(described[from + to]).not.toBe(described['']);
});
