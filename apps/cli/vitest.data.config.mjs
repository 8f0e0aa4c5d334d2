import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

export default defineConfig({
  test: { ...sharedTestOptions('cli-data'), include: ['src/**/*.data.test.ts'], testTimeout: 600_000 },
});
