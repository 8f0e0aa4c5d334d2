import { basename } from 'node:path';
import { layersOf, OUTLINE, OUTLINE_WIDTH } from '../../src/board/sprites.ts';

const PAGES = [
  ['index.html', 'Today'],
  ['playground.html', 'Playground'],
  ['embed.html', 'Embed'],
  ['crowd.html', 'Crowd'],
];

/** Vite's own server needs inline styles, so only the built pages carry this. */
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'">`;

/** @param {boolean} isBuilt Only a build lists the libraries in it. */
function footer(isBuilt) {
  return `<footer class="wrap">
    <p>Gridquest is open source under the MIT licence. No accounts, no tracking.</p>
    ${isBuilt ? '<a href="./licences.txt">Third-party licences</a>' : ''}
  </footer>`;
}

/** @param {import('../../src/board/sprites.ts').Sprite} name */
function sprite(name) {
  const paths = layersOf(name).map(
    ([fill, d, bare]) => `<path fill="${fill}" d="${d}"${bare ? ' stroke="none"' : ''}/>`,
  );
  const outline = `stroke="${OUTLINE}" stroke-width="${OUTLINE_WIDTH}"`;
  return `<svg class="sprite" viewBox="0 0 32 32" aria-hidden="true" ${outline}>${paths.join('')}</svg>`;
}

/** @param {string} current */
function header(current) {
  const links = PAGES.map(([file, name]) => {
    return `<a href="./${file === 'index.html' ? '' : file}"${file === current ? ' aria-current="page"' : ''}>${name}</a>`;
  });
  return `<header class="wrap">
    <a class="brand" href="./"><img src="/icon.svg" alt="" width="34" height="34">Gridquest</a>
    <nav aria-label="Site">${links.join('')}</nav>
  </header>
  <noscript><p class="wrap notice">The puzzles need JavaScript. Turn it on for this site, and reload.</p></noscript>`;
}

/**
 * Fills in what the pages share, where they say `<!-- head -->`, `<!-- header -->`, `<!-- footer -->` and
 * `<!-- sprite:hero -->`.
 * @returns {import('vite').Plugin}
 */
export function pageShell() {
  return {
    name: 'page-shell',
    transformIndexHtml: {
      order: 'pre',
      handler(html, { filename, server }) {
        const head = `<meta charset="utf-8">${server ? '' : POLICY}
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <link rel="icon" href="/icon.svg">`;
        return html
          .replace('<!-- head -->', head)
          .replace('<!-- header -->', header(basename(filename)))
          .replace('<!-- footer -->', footer(!server))
          .replace(/<!-- sprite:(\w+) -->/g, (_, name) => sprite(name));
      },
    },
  };
}
