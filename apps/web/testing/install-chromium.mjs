import { ensureChromium } from '@gridquest/testing';

/** Runs once before all test files, so that they never race to install a browser. */
export function setup() {
  ensureChromium();
}
