import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.ts';

export const MAPS = 'fixtures/cases/maps';

/** The rows of a table of cases, under the names in its header. */
export function cases(name: string): Record<string, string>[] {
  const lines = readFileSync(join(ROOT, 'fixtures/cases', name), 'utf8')
    .trimEnd()
    .split('\n');
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
}

/** Packed maze text with no stone, from the top left to the bottom right. */
export function openMaze(height: number, width: number): string {
  return `S${`${'.'.repeat(width)}\n`.repeat(height).slice(1, -2)}E\n`;
}
