import { readFileSync } from 'node:fs';
import { startServer } from '@gridquest/api/local';
import { launchChromium, serve } from '@gridquest/testing';

const MODULE = readFileSync(new URL('../../apps/web/dist/gridquest.js', import.meta.url));

/** The manual's made-up address for a server. */
const EXAMPLE_API = 'https://hunts.example.org';

const LISTENER = `window.heard = [];
  for (const type of ['gridquest-load', 'gridquest-error', 'error']) addEventListener(type, () => heard.push(type));`;

const SETTLED = `heard.length >= [...document.querySelectorAll('*')].filter(({ localName }) => localName.startsWith('gridquest-')).length`;

/** Opens a snippet beside today's module and a real server. Gives the events with which its elements loaded or failed. */
export async function openPage(snippet: string): Promise<string[]> {
  const [browser, api] = await Promise.all([launchChromium(), startServer()]);
  const body = snippet.replaceAll(EXAMPLE_API, api.url);
  const site = await serve({
    '/': `<!doctype html><script>${LISTENER}</script><script type="module" src="gridquest.js"></script>${body}`,
    '/gridquest.js': MODULE,
  });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.waitForFunction(SETTLED);
    return await page.evaluate('heard');
  } finally {
    await Promise.all([browser.close(), api.stop(), site.close()]);
  }
}
