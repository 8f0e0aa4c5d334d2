import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES } from './pages.mjs';

const WORKER = 'gridquest-offline.js';

/**
 * The files under `assets/` that some pages may load, at once or later.
 * @param {import('vite').Rolldown.OutputAsset[]} pages
 * @param {import('vite').Rolldown.OutputBundle} bundle
 */
function assetsOf(pages, bundle) {
  const names = new Set(pages.flatMap(({ source }) => `${source}`.match(/assets\/[^"]+/g) ?? []));
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    for (const needed of [...file.imports, ...file.dynamicImports, ...importedCss, ...importedAssets])
      names.add(needed);
  }
  return [...names].sort();
}

/**
 * Builds the service worker with the list of what it keeps: the pages marked `isOffline`, and all that they load.
 * Those pages and the worker are stamped with one hash of it all, which names the release.
 * @returns {import('vite').Plugin}
 */
export function offlineCopy() {
  return {
    name: 'offline-copy',
    apply: 'build',
    buildStart() {
      this.emitFile({
        type: 'chunk',
        id: join(this.environment.config.root, 'src/offline/worker.ts'),
        fileName: WORKER,
      });
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { publicDir } = this.environment.config;
        const worker = /** @type {import('vite').Rolldown.OutputChunk} */ (bundle[WORKER]);
        if (worker.imports.length > 0)
          this.error('The service worker is no module, so it cannot share code with a page.');
        const pageNames = Object.keys(PAGES).filter((name) => PAGES[name]?.isOffline);
        const pages = /** @type {import('vite').Rolldown.OutputAsset[]} */ (pageNames.map((name) => bundle[name]));
        // A host keeps `_headers` to itself.
        const publicNames = readdirSync(publicDir).filter((name) => !name.startsWith('_'));
        const assets = assetsOf(pages, bundle);

        const hash = createHash('sha256').update(assets.join());
        for (const { source } of pages) hash.update(source);
        for (const name of publicNames) hash.update(readFileSync(join(publicDir, name)));
        const release = hash.digest('hex').slice(0, 16);

        const stamp = `<meta name="release" content="${release}">`;
        for (const page of pages) page.source = `${page.source}`.replace('</head>', `${stamp}</head>`);
        const files = [
          ...[...pageNames, ...publicNames].map((url) => ({ url, revision: release })),
          // An asset's name already holds a hash of it.
          ...assets.map((url) => ({ url, revision: null })),
        ];
        worker.code = `const OFFLINE_COPY = ${JSON.stringify({ release, files })};\n${worker.code}`;
      },
    },
  };
}
