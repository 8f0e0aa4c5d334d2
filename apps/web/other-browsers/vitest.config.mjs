import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../../vitest.shared.mjs';

/** Installing a browser counts towards the hook that opens it. */
const INSTALL_TIME = 600_000;

export default defineConfig({
  test: {
    ...sharedTestOptions('web-browsers'),
    include: ['other-browsers/*.test.ts'],
    hookTimeout: INSTALL_TIME,
    expect: { poll: { timeout: 30_000 } },
  },
});
