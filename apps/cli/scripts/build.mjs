// Bundles the command with everything that it uses, so that the package has no dependencies.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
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

/** @type {import('rolldown').InputOptions} */
const shared = {
  platform: 'node',
  onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
};

rmSync('dist', { recursive: true, force: true });
await build({ ...shared, input: 'src/launch.ts', output: { file: 'dist/gridquest.js', format: 'cjs' } });
const { output } = await build({
  ...shared,
  input: { program: 'src/main.ts' },
  preserveEntrySignatures: false,
  plugins: [withoutChildProcess],
  output: {
    dir: 'dist',
    format: 'cjs',
    chunkFileNames: 'lazy-[name].js',
    comments: { jsdoc: false },
    // The launcher runs the entry as a script, and calls the function that it is.
    postBanner: ({ isEntry }) => (isEntry ? '(function (exports, require) {' : ''),
    postFooter: ({ isEntry }) => (isEntry ? '})' : ''),
  },
});
writeFileSync(
  'dist/third-party-notices.txt',
  bundledLicences(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
);
// Node starts CommonJS a good deal sooner than an ES module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
execFileSync(process.execPath, ['scripts/save-bytecode.mjs', 'solve', 'scripts/warm-up.txt']);
