import { defineConfig } from 'vitest/config';
import { packageTestOptions } from '../../vitest.shared.mjs';

// Every test puts back what it changes, so files can share modules, which saves loading them again.
export default defineConfig(({ mode }) => ({ test: { ...packageTestOptions('cli', mode), isolate: false } }));
