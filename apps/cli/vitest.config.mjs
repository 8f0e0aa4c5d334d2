import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

export default defineConfig({
  test: { ...sharedTestOptions('cli'), include: ['src/**/*.test.ts'], exclude: ['**/*.data.test.ts'] },
});
