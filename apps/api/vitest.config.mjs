import { defineConfig } from 'vitest/config';
import { packageTestOptions } from '../../vitest.shared.mjs';

// No test changes a module, so files can share Miniflare and the validator, which are slow to load.
export default defineConfig(({ mode }) => ({
  test: { ...packageTestOptions('api', mode, '{src,local}'), isolate: false },
}));
