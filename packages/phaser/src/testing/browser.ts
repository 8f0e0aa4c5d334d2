// Runs the built package in Chromium, on the Phaser that this run is for.
import { readdirSync } from 'node:fs';
import { launchChromium, serve } from '@gridquest/testing';
import { afterAll, beforeAll, expect, inject } from 'vitest';

const PAGE = `<!doctype html><script src="/phaser.js"></script>
<script type="importmap">{ "imports": {
  "@gridquest/core": "/core/index.js", "@gridquest/core/crowd": "/core/crowd/index.js",
  "@gridquest/core/internal": "/core/internal.js", "@gridquest/phaser": "/adapter/index.js"
} }</script>`;

function filesUnder(path: string, folder: URL) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'));
  return Object.fromEntries(files.map((file) => [`${path}/${file.replaceAll('\\', '/')}`, new URL(file, folder)]));
}

/**
 * Gives a function that runs `body` in the page with a new scene, and resolves to its result. The body is given both
 * packages' exports and the helpers of `stage.js`, and can see nothing else of the test.
 * @param scripts The source of more for the page to run.
 */
export function usePhaser(scripts: string[] = []) {
  const phaser = inject('phaser') ?? 'phaser';
  const here = (path: string) => new URL(path, import.meta.url);
  let server: Awaited<ReturnType<typeof serve>>;
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let page: Awaited<ReturnType<typeof browser.newPage>>;
  beforeAll(async () => {
    server = await serve({
      '/': PAGE,
      '/phaser.js': here(`../../node_modules/${phaser}/dist/phaser.min.js`),
      '/stage.js': here('stage.js'),
      ...filesUnder('/core', here('../../node_modules/@gridquest/core/dist/')),
      ...filesUnder('/adapter', here('../../dist/')),
    });
    browser = await launchChromium();
    page = await browser.newPage();
    await page.goto(server.url);
    for (const content of scripts) await page.addScriptTag({ content });
    expect(await page.evaluate('Phaser.VERSION')).toMatch(phaser === 'phaser3' ? /^3\./ : /^4\./);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  return (body, given?) =>
    page.evaluate(`import('/stage.js').then(({ play }) => play(${body}, ${JSON.stringify(given)}))`);
}
