// `npm run record-release -- VERSION [CHECKOUT]` keeps a release's names and examples. Another checkout must be built.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const [version, checkout = fileURLToPath(new URL('../..', import.meta.url))] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(version ?? '')) {
  console.error('Name the version, as in: npm run record-release -- 1.2.0');
  process.exit(2);
}

// Node 20 cannot run TypeScript by itself.
const { module } = await runnerImport(fileURLToPath(new URL('release.ts', import.meta.url)));
console.log(`Wrote ${await module.recordRelease(version, resolve(checkout))}. Commit it, and never edit it.`);
