import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../vitest.shared.mjs';

/** A git install downloads a toolchain and builds with it. */
const INSTALL_TIMEOUT = 900_000;

export default defineConfig(({ mode }) => ({
  test:
    mode === 'install'
      ? {
          ...sharedTestOptions('install'),
          include: ['install/*.test.ts'],
          testTimeout: INSTALL_TIMEOUT,
          hookTimeout: INSTALL_TIMEOUT,
          fileParallelism: false,
        }
      : { ...sharedTestOptions('checks'), exclude: ['install/**', '**/node_modules/**'] },
}));
