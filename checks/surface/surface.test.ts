// After a change that is meant, run `npm run snapshots` and commit the difference.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { describeTypes } from './describe-types.ts';

/** Each entry of a package, or those named, with its declaration file. */
function entriesOf(folder: string, only?: string[]): [string, string][] {
  const manifest = new URL(`../../${folder}/package.json`, import.meta.url);
  const { name, exports } = JSON.parse(readFileSync(manifest, 'utf8'));
  return (only ?? Object.keys(exports))
    .filter((entry) => !entry.endsWith('.json'))
    .map((entry) => {
      const types = exports[entry].types ?? exports[entry].replace(/\.js$/, '.d.ts');
      return [name + entry.slice(1), fileURLToPath(new URL(types, manifest))];
    });
}

const PACKAGES = {
  core: entriesOf('packages/core'),
  formats: entriesOf('packages/formats'),
  web: entriesOf('apps/web'),
  'api-client': entriesOf('apps/api', ['./client']),
};

const described: Record<string, string> = {};

// Formats is described with core, whose public names its users know.
beforeAll(() => {
  const { core, formats, ...apart } = PACKAGES;
  for (const entries of [[...core, ...formats], ...Object.values(apart)]) {
    Object.assign(described, describeTypes(Object.fromEntries(entries)));
  }
});

test.each(Object.keys(PACKAGES))('the exported types of %s are as committed', async (name) => {
  const text = PACKAGES[name].map(([entry]) => `// ${entry}\n\n${described[entry]}`).join('\n');
  expect(text, 'a type that cannot be resolved reads as any').not.toMatch(/\bany\b/);
  await expect(text).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
});
