import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

const SLOW = 'src/**/*.slow.test.ts';

// The site's tests are long visits to whole pages, so `.ci/run` runs them, with the elements' slow ones.
export default defineConfig(({ mode }) => ({
  test: {
    ...sharedTestOptions(mode === 'site' ? 'site' : 'web'),
    ...(mode === 'site'
      ? { include: ['site/**/*.test.ts', SLOW] }
      : { include: ['src/**/*.test.ts'], exclude: [SLOW] }),
    globalSetup: 'testing/install-chromium.mjs',
    maxWorkers: 2,
    // What is tested runs in the browser, so test files may share a process and its copy of Playwright.
    isolate: false,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
}));
