// Sets up the workspace with nothing but Node and npm, and runs tools inside it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInRange } from './node-version.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));
const tools = join(root, '.tools');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// Node runs each tool's own script. On Windows the launchers in `.bin` need a shell, which splits a path at its spaces.
export const PNPM = join(tools, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs');
export const TURBO = join(root, 'node_modules', 'turbo', 'bin', 'turbo');

/** This line does go through a shell, which knows where npm is. It must never hold a path or a caller's text. */
const NPM_INSTALL = 'npm install --no-audit --no-fund --no-package-lock --loglevel=error';

/** Where the tools' output goes, so that stdout holds results alone. */
const STDERR = 2;

/** The caller's npm settings would redirect our own installs, as during `npm install --global`. */
const INHERITED_NPM_SETTING = /^npm_config_(global|prefix|local_prefix|location|omit|force|dry_run)$/i;

/** @type {NodeJS.ProcessEnv} */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED_NPM_SETTING.test(name) && name.toUpperCase() !== 'PATH'),
  ),
  PATH: [join(tools, 'node_modules', '.bin'), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
};

/**
 * Ends this process if a step of the set-up has failed, and shows any output that was held back.
 * @param {string} step
 * @param {import('node:child_process').SpawnSyncReturns<Buffer>} outcome
 */
function exitOnFailure(step, { status, error, stdout, stderr }) {
  if (status === 0) return;
  console.error(`${stdout ?? ''}${stderr ?? ''}Set-up failed at: ${step}`, error?.message ?? '');
  process.exit(status ?? 1);
}

/**
 * @param {string} tool {@link PNPM} or {@link TURBO}.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output only after a failure.
 */
function setUpWith(tool, args, { quiet = false } = {}) {
  const output = quiet ? 'pipe' : STDERR;
  const outcome = spawnSync(process.execPath, [tool, ...args], { cwd: root, env, stdio: ['ignore', output, output] });
  exitOnFailure([basename(tool, '.cjs'), ...args].join(' '), outcome);
}

/** @param {string} path */
function readIfPresent(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** On any other Node, pnpm would leave out the bundler's native part without a word, and the build would fail later. */
function checkNode() {
  const range = manifest.engines.node;
  if (isInRange(process.versions.node, range)) return;
  console.error(
    `Building Gridquest needs Node ${range}, and this is ${process.versions.node}. Update Node and try again.`,
  );
  process.exit(1);
}

function installPnpm() {
  const version = manifest.packageManager.split('@')[1];
  const installed = readIfPresent(join(tools, 'node_modules', 'pnpm', 'package.json'));
  if (installed && JSON.parse(installed).version === version) return;
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, 'package.json'), JSON.stringify({ private: true, dependencies: { pnpm: version } }));
  exitOnFailure(
    NPM_INSTALL,
    spawnSync(NPM_INSTALL, { shell: true, cwd: tools, env, stdio: ['ignore', STDERR, STDERR] }),
  );
}

/** @param {string[]} packages */
function only(packages) {
  return packages.map((name) => `--filter=${name}`);
}

/**
 * Installs the pinned pnpm and the locked dependencies, unless they are there already.
 * @param {string[]} packages Leaves out what only the other packages need.
 */
export function install(...packages) {
  checkNode();
  installPnpm();
  // Which native packages get installed depends on the Node and the system, as well as on the lock file.
  const lock = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  const wanted = `Node ${process.version} on ${process.platform} ${process.arch}\n${lock}`;
  const stamp = join(root, 'node_modules', '.installed-for');
  if (readIfPresent(stamp) === wanted) return;
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  setUpWith(PNPM, ['install', ...flags, ...only(packages)]);
  if (packages.length === 0) writeFileSync(stamp, wanted);
}

/**
 * Builds the named packages and what they depend on, or everything.
 * @param {string[]} packages
 */
export function build(...packages) {
  setUpWith(TURBO, ['run', 'build', '--output-logs=errors-only', ...only(packages)], { quiet: true });
}

/**
 * Builds the named packages and no others.
 * @param {string[]} packages
 */
export function buildOnly(...packages) {
  setUpWith(PNPM, [...only(packages), 'run', 'build'], { quiet: true });
}
