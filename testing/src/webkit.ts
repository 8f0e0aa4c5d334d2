// WebKitGTK has no headless mode, so it gets a virtual display. It has no telemetry, and calls nothing by itself.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, Key, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { ensureFromDebian } from './programs.ts';
import { type Tab, WINDOW } from './tab.ts';

const KEYS: Record<string, string> = {
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  Enter: Key.RETURN,
};

/** Opens WebKitGTK's own small browser through its WebDriver. It installs Debian's where there is none. */
export async function openWebKit(): Promise<Tab> {
  const driverPath = ensureFromDebian(['WebKitWebDriver'], 'GRIDQUEST_WEBKIT_DRIVER', 'webkit2gtk-driver');
  const displayPath = ensureFromDebian(['Xvfb'], 'GRIDQUEST_XVFB', 'xvfb');
  const home = mkdtempSync(join(tmpdir(), 'gridquest-webkit-'));
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const display = spawn(displayPath, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let service: DriverService | undefined;
  let driver: WebDriver | undefined;

  async function close(): Promise<void> {
    try {
      await driver?.quit();
    } finally {
      await service?.kill();
      display.kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  try {
    const env = { PATH: process.env.PATH!, HOME: home, DISPLAY: await nameOf(display), NO_AT_BRIDGE: '1' };
    service = new DriverService.Builder(driverPath)
      .setLoopback(true)
      .addArguments('--host=local')
      .setEnvironment(env)
      .build();
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect(WINDOW);
    return tabOf(driver, close);
  } catch (error) {
    await close();
    throw error;
  }
}

/** Xvfb picks a free display, and prints its number when it is ready. */
async function nameOf(display: ChildProcess): Promise<string> {
  const stopped = once(display, 'exit').then(() => undefined);
  const printed = await Promise.race([once(display.stdout!, 'data'), stopped]);
  if (!printed) throw new Error('Xvfb stopped before it had opened a display.');
  return `:${Number(printed[0])}`;
}

function tabOf(driver: WebDriver, close: () => Promise<void>): Tab {
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    press: (key) =>
      driver
        .actions()
        .sendKeys(KEYS[key] ?? key)
        .perform(),
    click: (x, y) =>
      driver
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .click()
        .perform(),
    close,
  };
}
