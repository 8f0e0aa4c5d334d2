// What the root's npm scripts run: set up whatever is missing, then do the job.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';
import { countTests, forgetReports } from './test-count.mjs';
import { build, env, install, root } from './workspace.mjs';

const firstParent = process.ppid;

/**
 * Runs a program in the foreground and passes stop signals on to it.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<number>} Its exit code.
 */
function foreground(command, args, cwd) {
  const shell = process.platform === 'win32' && command !== process.execPath;
  const child = spawn(command, args, { cwd, env, stdio: 'inherit', shell });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  // npm passes a signal only to the shell between us, and some shells die without passing it on.
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== firstParent && child.kill(), 250).unref();
  return new Promise((settle, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => settle(signal ? 128 + constants.signals[signal] : (code ?? 1)));
  });
}

/**
 * @param {string} script Relative to the root.
 * @param {string[]} args
 */
function node(script, args, cwd = process.env.INIT_CWD ?? process.cwd()) {
  return foreground(process.execPath, [join(root, script), ...args], cwd);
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
    const packages = ['core', 'formats', 'cli', 'web'].map((name) => `@gridquest/${name}`);
    build(...packages);
    const destination = folder ? resolve(process.env.INIT_CWD ?? '', folder) : join(root, 'tarballs');
    const filters = packages.map((name) => `--filter=${name}`);
    return foreground('pnpm', [...filters, 'pack', '--pack-destination', destination], root);
  },
  snapshots() {
    build();
    return foreground('pnpm', ['--recursive', 'run', 'snapshots'], root);
  },
  /** Arguments name further turbo tasks, such as `test:data`. */
  async test(moreTasks) {
    forgetReports();
    const tasks = ['lint', 'typecheck', 'test', ...moreTasks];
    const code = await foreground(
      'turbo',
      ['run', ...tasks, '--continue=dependencies-successful', '--concurrency=2'],
      root,
    );
    console.log(countTests(code === 0));
    return code;
  },
};

const [name = '', ...args] = process.argv.slice(2);
const job = jobs[name];
if (!job) throw new Error(`No job named "${name}". Choose from: ${Object.keys(jobs).join(', ')}.`);
install();
process.exitCode = await job(args);
