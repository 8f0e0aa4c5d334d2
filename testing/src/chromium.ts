// Finds a Chromium for tests and benchmarks, installs one where there is none, and starts it cut off from the network.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const isRoot = process.getuid?.() === 0;

/** The browser named by `GRIDQUEST_CHROMIUM`, else the first on `PATH`, else Playwright's own download. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env.GRIDQUEST_CHROMIUM;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`GRIDQUEST_CHROMIUM names ${chosen}, which does not exist. Correct it or unset it.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The commands that install a browser on a machine. */
export function installCommands({ root, debian }: { root: boolean; debian: boolean }): [string, ...string[]][] {
  if (root && debian) {
    return [
      ['apt-get', 'update'],
      ['apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'],
    ];
  }
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  return [[process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium']];
}

/**
 * Waits for this process's turn to install, since the tests of several packages may start at once.
 * @returns Ends the turn.
 */
function takeTurn(): () => void {
  const lock = fileURLToPath(new URL('../node_modules/.installing-chromium', import.meta.url));
  // A lock that outlasts any install was left by a run that was killed.
  for (let seconds = 0; seconds < 600 && !mkdirSync(lock, { recursive: true }); seconds++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  }
  return () => rmSync(lock, { recursive: true, force: true });
}

function install(): void {
  // Ubuntu has /etc/debian_version too, but its chromium package is only a pointer to a snap.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  for (const [command, ...args] of installCommands({ root: isRoot, debian })) {
    console.error(`No Chromium was found. Running: ${command} ${args.join(' ')}`);
    spawnSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}

/** The browser's path. Throws where none can be had, so that no test is skipped for want of one. */
export function ensureChromium(): string {
  // Even looking waits its turn, because a browser appears on PATH before its install is complete.
  const endTurn = takeTurn();
  try {
    if (!findChromium()) install();
  } finally {
    endTurn();
  }
  const path = findChromium();
  if (path) return path;
  throw new Error('Chromium could not be installed. Put one on PATH, or set GRIDQUEST_CHROMIUM to its path.');
}

/** A browser that can resolve only this machine's own names. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    chromiumSandbox: !isRoot,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}
