import { defineConfig } from 'vitest/config';
import { packageTestOptions } from '../../vitest.shared.mjs';

export default defineConfig(({ mode }) => ({ test: packageTestOptions('core', mode) }));
