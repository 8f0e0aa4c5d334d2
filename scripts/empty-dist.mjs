// tsc leaves the output of a deleted source file in place, where it would be cached and packed.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
