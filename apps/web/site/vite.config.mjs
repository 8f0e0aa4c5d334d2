import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { elementsModule } from './build/elements-module.mjs';
import { offlineCopy } from './build/offline-copy.mjs';
import { pageShell } from './build/page-shell.mjs';
import { PAGES } from './build/pages.mjs';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  appType: 'mpa',
  base: './',
  cacheDir: here('../node_modules/.vite/site'),
  plugins: [pageShell(), elementsModule(here('../dist/gridquest.js')), offlineCopy()],
  server: { host: '127.0.0.1' },
  build: {
    outDir: here('../dist/site'),
    emptyOutDir: true,
    target: 'es2022',
    // Browsers that have light-dark(), which the elements need too.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
    // Phaser is 1.6 MB, and only its own page loads it.
    chunkSizeWarningLimit: 1800,
    license: { fileName: 'licences.txt' },
    rolldownOptions: { input: Object.keys(PAGES).map(here) },
  },
});
