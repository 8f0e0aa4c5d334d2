import axe from 'axe-core';

/**
 * Runs every default axe rule on the page as it stands.
 * @param {import('playwright-core').Page} page
 * @returns {Promise<string[]>} A line for each node at fault.
 */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = /** @type {import('axe-core').AxeResults} */ (await page.evaluate('axe.run()'));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
