import { defineConfig } from 'vite';
import { browserOnly } from './build/browser-only.mjs';
import { minifyTemplates } from './build/minify-templates.mjs';

export default defineConfig({
  plugins: [minifyTemplates(), browserOnly()],
  publicDir: false,
  build: {
    target: 'es2022',
    // Rewriting light-dark() for older browsers would stop a page's `color-scheme` from choosing the theme.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The site is built into the same folder.
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: 'src/index.ts', output: { entryFileNames: 'gridquest.js' } },
  },
});
