// Bundles the command with everything that it uses, so that the package has no dependencies.
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { bundledLicences } from './licences.mjs';

/**
 * Commander loads `child_process` at once, for subcommands that are programs of their own. We have none.
 * @type {import('rolldown').Plugin}
 */
const withoutChildProcess = {
  name: 'without-child-process',
  resolveId: (id, importer) => (id === 'node:child_process' && importer?.includes('commander') ? '\0nothing' : null),
  load: (id) => (id === '\0nothing' ? 'export {};' : null),
};

/**
 * An install from a git URL neither installs nor builds the API, whose tools are a very large download. Its client needs
 * only core, so it is bundled from source, with our own link to core.
 */
const withApiClientFromSource = {
  alias: { '@gridquest/api/client-hunt': resolve('../api/src/client-hunt.ts') },
  modules: ['node_modules', resolve('node_modules')],
};

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: { gridquest: 'src/main.ts' },
  platform: 'node',
  preserveEntrySignatures: false,
  resolve: withApiClientFromSource,
  plugins: [withoutChildProcess],
  onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  output: { dir: 'dist', format: 'cjs', chunkFileNames: 'lazy-[name].js', comments: { jsdoc: false } },
});
writeFileSync(
  'dist/third-party-notices.txt',
  bundledLicences(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
);
// Node starts CommonJS a good deal sooner than an ES module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
