import { defineConfig } from 'vitest/config';
import { packageTestOptions } from '../../vitest.shared.mjs';

// No test changes a module, so files can share them, which saves loading them again.
export default defineConfig(({ mode }) => ({ test: { ...packageTestOptions('formats', mode), isolate: false } }));
