import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

// No test changes a module, so files can share Miniflare and the validator, which are slow to load.
export default defineConfig({
  test: { ...sharedTestOptions('api'), include: ['{src,local}/**/*.test.ts'], isolate: false },
});
