import { configDefaults, defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

/** Long visits to whole pages of the site. They are slow, so `.ci/run` runs them and `npm test` does not. */
const VISITS = ['embed', 'today', 'map', 'playground'].map((page) => `site/src/${page}/${page}.test.ts`);

export default defineConfig(({ mode }) => ({
  test: {
    ...sharedTestOptions(mode === 'site' ? 'site' : 'web'),
    include: mode === 'site' ? VISITS : ['src/**/*.test.ts', 'site/**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(mode === 'site' ? [] : VISITS)],
    globalSetup: 'testing/install-chromium.mjs',
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
}));
