import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../vitest.shared.mjs';

const PUBLIC_DATA_TESTS = ['src/**/*.data.test.ts'];

export default defineConfig(({ mode }) => ({
  test:
    mode === 'data'
      ? { ...sharedTestOptions('formats-data'), include: PUBLIC_DATA_TESTS }
      : { ...sharedTestOptions('formats'), include: ['src/**/*.test.ts'], exclude: PUBLIC_DATA_TESTS },
}));
