import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../vitest.shared.mjs';

/** A git install downloads a toolchain and builds with it. */
const SLOW_TIMEOUT = 900_000;

/** Each mode runs the folder of its name. They are slow, so `.ci/run` runs them and `npm test` does not. */
const SLOW_MODES = {
  docs: {},
  install: { testTimeout: SLOW_TIMEOUT, hookTimeout: SLOW_TIMEOUT, fileParallelism: false },
};

export default defineConfig(({ mode }) => ({
  test:
    mode in SLOW_MODES
      ? { ...sharedTestOptions(mode), include: [`${mode}/*.test.ts`], ...SLOW_MODES[mode] }
      : {
          ...sharedTestOptions('checks'),
          exclude: [...Object.keys(SLOW_MODES).map((name) => `${name}/**`), '**/node_modules/**'],
        },
}));
