import { fileURLToPath } from 'node:url';

/** `npm test` leaves files named `*.data.test.ts` and `*.slow.test.ts` to `.ci/run`, which runs each kind as a mode. */
const SLOW_KINDS = ['data', 'slow'];

/**
 * Settings for every Vitest run. Each run leaves a report, from which `npm test` sums its closing line.
 * @param {string} name Unique among the runs.
 */
export function sharedTestOptions(name) {
  return {
    reporters: ['default', 'json'],
    outputFile: fileURLToPath(new URL(`.reports/${name}.json`, import.meta.url)),
    // Only a guard against hangs: no test judges speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  };
}

/**
 * Settings for a package whose tests sit beside its source.
 * @param {string} name The package's.
 * @param {string} mode Vitest's `--mode`.
 * @param {string} folders A pattern for where the tests are.
 */
export function packageTestOptions(name, mode, folders = 'src') {
  const filesOf = (/** @type {string} */ kind) => `${folders}/**/*.${kind}.test.ts`;
  return SLOW_KINDS.includes(mode)
    ? { ...sharedTestOptions(`${name}-${mode}`), include: [filesOf(mode)], testTimeout: 600_000 }
    : { ...sharedTestOptions(name), include: [`${folders}/**/*.test.ts`], exclude: SLOW_KINDS.map(filesOf) };
}
