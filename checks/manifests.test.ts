import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isInRange } from '../scripts/node-version.mjs';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const root = JSON.parse(read('package.json'));

test('the root package offers exactly the public entries of core', () => {
  const core = JSON.parse(read('packages/core/package.json').replaceAll('./dist/', './packages/core/dist/'));
  const { './internal': _, ...offered } = core.exports;
  expect([root.exports, root.imports, root.version]).toEqual([offered, core.imports, core.version]);
});

test('every package has the version that the changelog leads with', () => {
  const manifests = ['packages', 'apps'].flatMap((folder) =>
    readdirSync(new URL(`../${folder}`, import.meta.url)).map((name) =>
      JSON.parse(read(`${folder}/${name}/package.json`)),
    ),
  );
  const versions = new Set([root, ...manifests].map(({ version }) => version));
  expect([...versions]).toEqual([/^## (.*)/m.exec(read('CHANGELOG.md'))[1]]);
});

test('the program that the install checks run imports every entry of core', () => {
  const imported = read('checks/install/user/library.ts').matchAll(/from '@gridquest\/core(.*)'/g);
  expect([...imported].map(([, path]) => `.${path}`).sort()).toEqual(Object.keys(root.exports).sort());
});

test.each([
  ['18.20.8', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['23.0.0', true],
])('Node %s can build the project: %s', (version, isAccepted) => {
  expect(isInRange(version, root.engines.node)).toBe(isAccepted);
});

test('the root package asks for the Node that its bundler needs', () => {
  expect(root.engines.node).toBe(JSON.parse(read('apps/cli/node_modules/rolldown/package.json')).engines.node);
});

// npm reads these while it prepares a git install, and knows no `catalog:`.
test('the root package spells out the versions that the catalog holds', () => {
  const workspace = read('pnpm-workspace.yaml').replaceAll('"', '');
  for (const [name, version] of Object.entries(root.devDependencies)) {
    expect(version).toMatch(/^\d+\.\d+\.\d+$/);
    if (workspace.includes(`  ${name}: `)) expect(workspace).toContain(`  ${name}: ${version}\n`);
  }
});
