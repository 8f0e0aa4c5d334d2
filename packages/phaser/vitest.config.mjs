import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

// `npm test` runs the tests on Phaser 4, and `.ci/run` runs them again on the last Phaser 3.
export default defineConfig(({ mode }) => {
  const phaser = mode === 'slow' ? 'phaser3' : 'phaser';
  return { test: { ...sharedTestOptions(phaser), include: ['src/**/*.test.ts'], provide: { phaser } } };
});
