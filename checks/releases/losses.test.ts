// Takes something away from each kind of surface, to show that the check of releases would notice.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { ExampleFolder } from '../docs/examples.ts';
import { commandNames } from './command-names.ts';
import { elementNames } from './element-names.ts';
import { openPage } from './pages.ts';
import { missing } from './release.ts';
import { routeNames } from './route-names.ts';
import { typeNames } from './type-names.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path: string) => readFileSync(join(root, path), 'utf8');

describe('in the library', () => {
  const BEFORE = `interface Base { within?: number }
    export interface Options extends Base { rule?: 'never' | 'always' }
    export declare class Finder {
      static make(): Finder;
      protected step(): void;
      find(from: { x: number }[], options?: Options): Promise<{ cost: number }>;
    }
    export declare const WALL: number;
    export {};`;

  function lostBy(after: string): string[] {
    const folder = mkdtempSync(join(tmpdir(), 'gridquest-names-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const namesIn = (source: string, released: string[]) => {
      writeFileSync(join(folder, 'index.d.ts'), source);
      return typeNames([{ name: 'lib', types: join(folder, 'index.d.ts') }], released);
    };
    const released = namesIn(BEFORE, []);
    return missing(released, namesIn(after, released));
  }

  test.each([
    ['WALL', 'STONE', 'lib WALL'],
    ['static make', 'static create', 'lib Finder .make'],
    ['protected', 'private', 'lib type Finder .step'],
    ['within?: number', '', 'lib type Options .within'],
    [" | 'always'", '', 'lib type Options .rule "always"'],
    [', options?: Options', '', 'lib type Finder .find (1)'],
    ['x: number', 'column: number', 'lib type Finder .find (0) [] .x'],
    ['cost', 'price', 'lib type Finder .find returns awaited .cost'],
  ])('changing "%s" to "%s" loses %s', (from, to, name) => {
    expect(lostBy(BEFORE.replace(from, to))).toContain(name);
  });

  test('adding, renaming an inner type and exporting a type that was written in place lose nothing', () => {
    const after = BEFORE.replaceAll('Base', 'Shared').replace('{ cost: number }', 'Route');
    expect(lostBy(`${after} export interface Route { cost: number; turns: number }`)).toEqual([]);
  });
});

describe('in the command', () => {
  const folder = new ExampleFolder(root, join(root, 'examples'));
  afterAll(() => folder.remove());

  /** The real command, cut down to `solve` to be quick, with a change to what is typed or to what it prints. */
  function namesWith({ typed = (text) => text, printed = (text) => text }, released = []): string[] {
    return commandNames((command) => {
      const { status, output } = folder.runCommand(typed(command));
      return { status, output: printed(command === 'gridquest --help' ? 'Commands:\n  solve\n\n' : output) };
    }, released);
  }

  test('a command, a flag, its short form and a choice that is no longer accepted are lost', () => {
    const released = namesWith({});
    const typed = (text) => text.replace('=one-wall', '=two-walls');
    const printed = (text) => text.replaceAll('--closest', '--nearest').replace('-o, --out', '--out');
    expect(missing(released, namesWith({ typed, printed }, released)).sort()).toEqual([
      'gridquest solve --closest',
      'gridquest solve --diagonals=one-wall',
      'gridquest solve -o VALUE',
    ]);
    expect(missing(released, namesWith({ printed: (text) => text.replace('solve', '') }))).toContain('gridquest solve');
  });

  test('an example that uses a name that has gone fails', () => {
    expect(folder.runModule("import { Gone } from '@gridquest/core';").status).toBe(1);
    expect(folder.runCommand('gridquest solve examples/classic.txt --gone').status).toBe(2);
  });
});

test.each([
  ['"/v1/reach"', 'POST /v1/reach as reach'],
  ['"fewestTurns"', 'POST /v1/solve query fewestTurns'],
  ['"noStop"', 'POST /v1/solve body application/json .queries [] .noStop'],
  ['"expiresAt"', 'GET /v1/hunts/{id} 200 application/json .expiresAt'],
  ['"partial"', 'POST /v1/solve 200 application/json .status "partial"'],
  ['"text/plain"', 'POST /v1/solve body text/plain'],
])('in the API, renaming %s loses %s', (word, name) => {
  const text = read('apps/api/src/reference/__snapshots__/openapi.json');
  expect(missing(routeNames(JSON.parse(text)), routeNames(JSON.parse(text.replaceAll(word, '"other"'))))).toContain(
    name,
  );
});

describe('in the elements', () => {
  test.each([
    ['"hunt-id"', '<gridquest-hunt> attributes hunt-id'],
    ['"gridquest-win"', '<gridquest-maze> events gridquest-win'],
    ['"board"', '<gridquest-maze> cssParts board'],
  ])('renaming %s loses %s', (word, name) => {
    const text = read('apps/web/dist/custom-elements.json');
    expect(
      missing(elementNames(JSON.parse(text)), elementNames(JSON.parse(text.replaceAll(word, '"other"')))),
    ).toContain(name);
  });

  test('a page whose element refuses its input does not pass for loaded', async () => {
    expect(await openPage('<gridquest-maze>S ? E</gridquest-maze>')).toEqual(['gridquest-error']);
  });
});
