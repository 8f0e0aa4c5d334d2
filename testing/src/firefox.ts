import { type KeyInput, launch } from 'puppeteer-core';
import { ensureFromDebian } from './programs.ts';
import { type Tab, WINDOW } from './tab.ts';

/** With no DNS it can reach only loopback addresses. The rest stops it from trying. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

/** Opens an ordinary Firefox, installing Debian's where there is none. Playwright would need a build of its own. */
export async function openFirefox(): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    defaultViewport: WINDOW,
    executablePath: ensureFromDebian(['firefox-esr', 'firefox'], 'GRIDQUEST_FIREFOX', 'firefox-esr'),
    extraPrefsFirefox: OFFLINE,
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: '1' },
  });
  try {
    const page = await browser.newPage();
    return {
      open: async (url) => void (await page.goto(url)),
      reload: async () => void (await page.reload()),
      evaluate: (expression) => page.evaluate(expression),
      press: (key) => page.keyboard.press(key as KeyInput),
      click: (x, y) => page.mouse.click(x, y),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
