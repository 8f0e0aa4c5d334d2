import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { layersOf, OUTLINE, OUTLINE_WIDTH } from '../../src/shared.ts';
import { PAGES } from './pages.mjs';

/** Vite's own server needs inline styles, so only the built pages carry this. */
const POLICY = "default-src 'self'; base-uri 'none'";

const INSTALLABLE = `<link rel="manifest" href="/gridquest.webmanifest">
    <link rel="apple-touch-icon" href="/icon-192.png">
    <meta name="theme-color" content="#f8f2e4" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#0f111b" media="(prefers-color-scheme: dark)">
    <script type="module" src="./src/offline/updates.ts"></script>`;

/** @param {boolean} isBuilt Only a build lists the libraries in it. */
function footer(isBuilt) {
  return `<footer class="wrap">
    <p>Gridquest is open source under the MIT licence. No accounts, no tracking.</p>
    <p class="key">
      <a href="./phaser.html">A game in Phaser</a>
      <a href="./reference.html">API reference</a>
      ${isBuilt ? '<a href="./licences.txt">Third-party licences</a>' : ''}
    </p>
  </footer>`;
}

/** @param {import('../../src/shared.ts').Sprite} name */
function sprite(name) {
  const paths = layersOf(name).map(
    ([fill, d, bare]) => `<path fill="${fill}" d="${d}"${bare ? ' stroke="none"' : ''}/>`,
  );
  const outline = `stroke="${OUTLINE}" stroke-width="${OUTLINE_WIDTH}"`;
  return `<svg class="sprite" viewBox="0 0 32 32" aria-hidden="true" ${outline}>${paths.join('')}</svg>`;
}

/** @param {string} current */
function header(current) {
  const links = Object.entries(PAGES).map(([file, { tab }]) => {
    const href = file === 'index.html' ? './' : `./${file}`;
    return tab ? `<a href="${href}"${file === current ? ' aria-current="page"' : ''}>${tab}</a>` : '';
  });
  return `<header class="wrap">
    <a class="brand" href="./"><img src="/icon.svg" alt="" width="34" height="34">Gridquest</a>
    <nav aria-label="Site">${links.join('')}</nav>
  </header>
  <noscript><p class="wrap notice">The puzzles need JavaScript. Turn it on for this site, and reload.</p></noscript>`;
}

/**
 * @param {import('./pages.mjs').Page} page
 * @param {boolean} isBuilt
 */
function head({ title, description, style, script, hasElements, isOffline, policy }, isBuilt) {
  const policies = policy ? `${POLICY}; ${policy}` : POLICY;
  return `<meta charset="utf-8">${isBuilt ? `<meta http-equiv="Content-Security-Policy" content="${policies}">` : ''}
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <meta name="description" content="${description}">
    <link rel="icon" href="/icon.svg">
    <link rel="stylesheet" href="./src/${style}">
    ${isOffline ? INSTALLABLE : ''}
    ${hasElements ? '<!-- elements -->' : ''}
    ${script ? `<script type="module" src="./src/${script}"></script>` : ''}`;
}

/**
 * Makes a whole page of each HTML file, which holds only its `<main>`. `<!-- sprite:hero -->` becomes that picture,
 * and `<!-- part:NAME -->` becomes the file `parts/NAME.html`.
 * @returns {import('vite').Plugin}
 */
export function pageShell() {
  return {
    name: 'page-shell',
    transformIndexHtml: {
      order: 'pre',
      handler(html, { filename, server }) {
        const file = basename(filename);
        const page = PAGES[file];
        if (!page) throw new Error(`${file} is not in build/pages.mjs. Add it there.`);
        const main = html
          .replace(/<!-- part:([\w-]+) -->/g, (_, name) =>
            readFileSync(join(dirname(filename), 'parts', `${name}.html`), 'utf8'),
          )
          .replace(/<!-- sprite:(\w+) -->/g, (_, name) => sprite(name));
        const body = page.isBare ? main : header(file) + main + footer(!server);
        return `<!doctype html>\n<html lang="en">\n<head>${head(page, !server)}</head>\n<body>${body}</body>\n</html>\n`;
      },
    },
  };
}
