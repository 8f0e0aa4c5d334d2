// Sums the reports that the Vitest runs leave behind.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

const reports = join(root, '.reports');

export function forgetReports() {
  rmSync(reports, { recursive: true, force: true });
}

/**
 * The totals of a test run.
 * @param {boolean} succeeded A failed build, lint or type check has no report, and still counts as a failure.
 * @returns {{ passed: number, failed: number, skipped: number }}
 */
export function countTests(succeeded) {
  let passed = 0;
  let failed = 0;
  let skipped = 0;
  for (const name of existsSync(reports) ? readdirSync(reports) : []) {
    const report = JSON.parse(readFileSync(join(reports, name), 'utf8'));
    passed += report.numPassedTests;
    failed += report.numFailedTests;
    skipped += report.numPendingTests;
  }
  if (!succeeded && failed === 0) failed = 1;
  return { passed, failed, skipped };
}
