// What the root's npm scripts run: set up whatever is missing, then do the job.
import { spawn } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';
import { countTests, forgetReports } from './test-count.mjs';
import { build, env, install, PNPM, root, TURBO } from './workspace.mjs';

const firstParent = process.ppid;
const PARENT_CHECK_MS = 250;

/** A shell reports a program that a signal ended as this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

/**
 * Runs a Node script in the foreground and passes stop signals on to it.
 * @param {string} script Absolute, or relative to the root.
 * @param {string[]} args
 * @returns {Promise<number>} Its exit code.
 */
function node(script, args, cwd = process.env.INIT_CWD ?? process.cwd()) {
  const child = spawn(process.execPath, [resolve(root, script), ...args], { cwd, env, stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  // npm passes a signal only to the shell between us, and some shells die without passing it on.
  if (process.env.npm_lifecycle_event)
    setInterval(() => process.ppid !== firstParent && child.kill(), PARENT_CHECK_MS).unref();
  return new Promise((settle, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => settle(signal ? SIGNAL_EXIT_BASE + constants.signals[signal] : (code ?? 1)));
  });
}

/**
 * Builds the packages that are not private, and runs a pnpm command on each.
 * @param {string[]} command
 */
function shipWith(...command) {
  const folders = ['./packages/*', './apps/cli', './apps/web'];
  // A build that comes from turbo's cache would leave the output of deleted source files in place.
  for (const name of readdirSync(join(root, 'packages'))) {
    rmSync(join(root, 'packages', name, 'dist'), { recursive: true, force: true });
  }
  build(...folders);
  return node(PNPM, [...folders.map((folder) => `--filter=${folder}`), ...command], root);
}

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const jobs = {
  async build() {
    build();
    return 0;
  },
  start(args) {
    build('@gridquest/cli');
    return node('apps/cli/dist/gridquest.js', args);
  },
  bench(args) {
    build('@gridquest/bench');
    return node('bench/dist/main.js', args, root);
  },
  dev(args) {
    build('@gridquest/web');
    return node('apps/web/node_modules/vite/bin/vite.js', args, join(root, 'apps/web/site'));
  },
  serve(args) {
    build('@gridquest/api', '@gridquest/web');
    return node('apps/api/scripts/serve.mjs', args);
  },
  tarballs([folder]) {
    const destination = folder ? resolve(process.env.INIT_CWD ?? '', folder) : join(root, 'tarballs');
    return shipWith('pack', '--pack-destination', destination);
  },
  /** pnpm publishes each package after those that it needs, and passes over a version that the registry has. */
  release(args) {
    return shipWith('publish', '--access=public', ...args);
  },
  snapshots() {
    build();
    return node(PNPM, ['--recursive', 'run', 'snapshots'], root);
  },
  /** Arguments name further turbo tasks, such as `test:data`. */
  async test(moreTasks) {
    forgetReports();
    const tasks = ['lint', 'typecheck', 'test', ...moreTasks];
    const code = await node(TURBO, ['run', ...tasks, '--continue=dependencies-successful', '--concurrency=2'], root);
    const { passed, failed, skipped } = countTests(code === 0);
    console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
    // A few tests need Linux. On it, a skipped test is one that has lost something it needs.
    return skipped > 0 && process.platform === 'linux' ? 1 : code;
  },
};

const [name = '', ...args] = process.argv.slice(2);
const job = jobs[name];
if (!job) throw new Error(`No job named "${name}". Choose from: ${Object.keys(jobs).join(', ')}.`);
install();
process.exitCode = await job(args);
