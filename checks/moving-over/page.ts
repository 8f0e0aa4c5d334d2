// Ties tests to the rows of docs/moving-over.md, so that a row cannot be added or reworded without its test.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const PAGE = readFileSync(new URL('../../docs/moving-over.md', import.meta.url), 'utf8');

/** The part of the page about one library. */
export function sectionOn(library: string): string {
  return PAGE.split(/^## /m).find((section) => section.startsWith(`From ${library}\n`))!;
}

/**
 * Runs a test for each table row in a library's section. Tests are named by the row's first cell, without its
 * backticks, and are given the code in its last cell.
 */
export function testEachRow(library: string, tests: Record<string, (code: string[]) => unknown>): void {
  const tables = sectionOn(library).match(/(?:^\|.*\n)+/gm)!;
  const rows = tables.flatMap((table) => table.trim().split('\n').slice(2));
  const cases = rows.map((row) => {
    const cells = row.slice(2, -2).split(' | ');
    const code = Array.from(cells.at(-1)!.matchAll(/`(.*?)`/g), (match) => match[1]!);
    return { name: cells[0]!.replaceAll('`', ''), code };
  });
  describe(`moving over from ${library}`, () => {
    it('has a test for every row', () => expect(Object.keys(tests)).toEqual(cases.map(({ name }) => name)));
    for (const { name, code } of cases) it(name, () => tests[name]!(code));
  });
}
