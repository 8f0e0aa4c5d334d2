// Sets up the workspace with nothing but Node and npm, and runs tools inside it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const tools = join(root, '.tools');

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
 * Runs a set-up tool and exits if it fails. Its output goes to stderr, so that stdout holds results alone.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, quiet?: boolean }} [options] `quiet` shows the output only after a failure.
 */
function setUpWith(command, args, { cwd = root, quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`${stdout ?? ''}${stderr ?? ''}Set-up failed at: ${command} ${args.join(' ')}`, error?.message ?? '');
  process.exit(status ?? 1);
}

/** @param {string} path */
function readIfPresent(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

function installPnpm() {
  const version = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@')[1];
  const installed = readIfPresent(join(tools, 'node_modules', 'pnpm', 'package.json'));
  if (installed && JSON.parse(installed).version === version) return;
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, 'package.json'), JSON.stringify({ private: true, dependencies: { pnpm: version } }));
  setUpWith('npm', ['install', '--no-audit', '--no-fund', '--no-package-lock', '--loglevel=error'], { cwd: tools });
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
  installPnpm();
  const lock = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  const stamp = join(root, 'node_modules', '.installed-lock.yaml');
  if (readIfPresent(stamp) === lock) return;
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  setUpWith('pnpm', ['install', ...flags, ...only(packages)]);
  if (packages.length === 0) writeFileSync(stamp, lock);
}

/**
 * Builds the named packages and what they depend on, or everything.
 * @param {string[]} packages
 */
export function build(...packages) {
  setUpWith('turbo', ['run', 'build', '--output-logs=errors-only', ...only(packages)], { quiet: true });
}

/**
 * Builds the named packages and no others.
 * @param {string[]} packages
 */
export function buildOnly(...packages) {
  setUpWith('pnpm', [...only(packages), 'run', 'build'], { quiet: true });
}
