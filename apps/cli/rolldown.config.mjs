import { defineConfig } from 'rolldown';

// Everything is bundled, so the package has no dependencies. Each dynamic import becomes a chunk that loads on demand.
export default defineConfig({
  input: { gridquest: 'src/main.ts' },
  platform: 'node',
  output: { dir: 'dist', cleanDir: true, chunkFileNames: 'chunks/[name].js', comments: { jsdoc: false } },
});
