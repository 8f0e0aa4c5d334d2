import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const root = JSON.parse(read('package.json'));

test('the root package offers exactly the entries of core', () => {
  const core = JSON.parse(read('packages/core/package.json').replaceAll('./dist/', './packages/core/dist/'));
  expect([root.exports, root.imports, root.version]).toEqual([core.exports, core.imports, core.version]);
});

// npm reads these while it prepares a git install, and knows no `catalog:`.
test('the root package spells out the versions that the catalog holds', () => {
  const workspace = read('pnpm-workspace.yaml').replaceAll('"', '');
  for (const [name, version] of Object.entries(root.devDependencies)) {
    expect(version).toMatch(/^\d+\.\d+\.\d+$/);
    if (workspace.includes(`  ${name}: `)) expect(workspace).toContain(`  ${name}: ${version}\n`);
  }
});
