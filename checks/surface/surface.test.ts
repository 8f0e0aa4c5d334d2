// Pins each entry's exported types as an API Extractor report. After a change that is meant, run `npm run snapshots`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Entry, entriesOf } from '../entries.ts';

const entries = entriesOf(fileURLToPath(new URL('../..', import.meta.url)));
const reports = mkdtempSync(join(tmpdir(), 'gridquest-surface-'));
afterAll(() => rmSync(reports, { recursive: true }));

const COMPILER_OPTIONS = {
  strict: true,
  target: 'es2022',
  module: 'nodenext',
  lib: ['es2023', 'dom'],
  types: [],
  skipLibCheck: true,
};
const SILENT = { default: { logLevel: 'none' } };

function configOf({ name, folder, types }: Entry): ExtractorConfig {
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { files: [types], compilerOptions: COMPILER_OPTIONS } },
      apiReport: {
        enabled: true,
        reportFileName: name.replace('@gridquest/', '').replace('/', '-'),
        reportFolder: reports,
        reportTempFolder: reports,
        // The client's inner types are the routes' schemas, which the OpenAPI snapshot pins more readably.
        includeForgottenExports: name !== '@gridquest/api/client',
      },
      messages: { extractorMessageReporting: SILENT, tsdocMessageReporting: SILENT },
    },
  });
}

// One compilation serves every entry.
let compilerState: CompilerState;
beforeAll(() => {
  compilerState = CompilerState.create(configOf(entries[0]), {
    additionalEntryPoints: entries.map(({ types }) => types),
  });
});

test.each(entries)('the exported types of $name are as committed', async (entry) => {
  const config = configOf(entry);
  const messageCallback = (message) => Object.assign(message, { handled: true });
  expect(Extractor.invoke(config, { localBuild: true, compilerState, messageCallback }).errorCount).toBe(0);
  const [{ fileName }] = config.reportConfigs;
  // The report's comments say only what has a doc comment, which is no part of the promise.
  const report = readFileSync(join(reports, fileName), 'utf8').replace(/^ *\/\/.*\n/gm, '');
  await expect(report).toMatchFileSnapshot(`__snapshots__/${fileName}`);
});
