import { defineConfig } from 'vitest/config';
import { packageTestOptions } from '../../vitest.shared.mjs';

// Files share their modules, which saves loading and compiling them again. So no spy may outlive its test.
export default defineConfig(({ mode }) => ({
  test: { ...packageTestOptions('core', mode), isolate: false, restoreMocks: true },
}));
