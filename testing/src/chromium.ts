// Finds a Chromium for tests and benchmarks, installs one where there is none, and starts it cut off from the network.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { aptCommands, type Command, ensureProgram, findProgram, type Machine, THIS_MACHINE } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const SETTING = 'GRIDQUEST_CHROMIUM';

/** This list replaces Playwright's own, so it repeats those of its entries that matter here. */
const FEATURES_OFF = [
  // These call out to the network.
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  // These upset automation.
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
  ...[
    'HttpsFirstBalancedModeAutoEnable',
    'HttpsUpgrades',
    'LensOverlay',
    'PaintHolding',
    'ThirdPartyStoragePartitioning',
  ],
  // Each window would load pages of its own for an address bar that nobody sees, which doubles the cost of a tab.
  ...['WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'WebUIOmniboxPopup'],
];

/** The browser named by `GRIDQUEST_CHROMIUM`, else the first on `PATH`, else Playwright's own download. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findProgram(NAMES, SETTING, env) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** The commands that install a browser on a machine. */
export function installCommands(machine: Machine): Command[] {
  const fromDebian = aptCommands(['chromium'], machine);
  if (fromDebian.length > 0) return fromDebian;
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  return [[process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium']];
}

/** The browser's path. Throws where none can be had. */
export function ensureChromium(): string {
  return ensureProgram('Chromium', SETTING, findChromium, installCommands(THIS_MACHINE));
}

/** A browser that can resolve only this machine's own names. */
export function launchChromium(moreFlags: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    chromiumSandbox: !THIS_MACHINE.root,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${FEATURES_OFF.join()}`,
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ...moreFlags,
    ],
  });
}
