import { fileURLToPath } from 'node:url';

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
