import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

// The site's tests are long visits to whole pages, so `.ci/run` runs them and `npm test` does not.
export default defineConfig(({ mode }) => ({
  test: {
    ...sharedTestOptions(mode === 'site' ? 'site' : 'web'),
    include: [mode === 'site' ? 'site/**/*.test.ts' : 'src/**/*.test.ts'],
    globalSetup: 'testing/install-chromium.mjs',
    maxWorkers: 2,
    // What is tested runs in the browser, so test files may share a process and its copy of Playwright.
    isolate: false,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
}));
