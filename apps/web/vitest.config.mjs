import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

export default defineConfig({
  test: {
    ...sharedTestOptions('web'),
    include: ['src/**/*.test.ts', 'site/**/*.test.ts'],
    globalSetup: 'testing/install-chromium.mjs',
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
