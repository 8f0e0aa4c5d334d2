// Holds the generated pages of the manual to the built product. After a change that is meant, run `npm run snapshots`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { apiPage } from './api.ts';
import { commandsPage } from './commands.ts';
import { elementsPage } from './elements.ts';

const inRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path: string) => readFileSync(inRoot(path), 'utf8');

test('the page of commands follows the help', async () => {
  const helpOf = (...args: string[]) =>
    execFileSync(process.execPath, [inRoot('apps/cli/dist/gridquest.js'), ...args, '--help'], { encoding: 'utf8' });
  await expect(commandsPage(helpOf)).toMatchFileSnapshot(inRoot('docs/reference/commands.md'));
});

test('the page of routes follows the OpenAPI document', async () => {
  // The API's own tests hold this copy to what the Worker serves.
  const document = JSON.parse(read('apps/api/src/reference/__snapshots__/openapi.json'));
  await expect(apiPage(document)).toMatchFileSnapshot(inRoot('docs/reference/api.md'));
});

test('the page of attributes follows the manifest', async () => {
  const manifest = JSON.parse(read('apps/web/dist/custom-elements.json'));
  await expect(elementsPage(manifest)).toMatchFileSnapshot(inRoot('docs/reference/elements.md'));
});
