import axe from 'axe-core';
import type { Page } from 'playwright-core';

// The two schemes differ only in colour, so the other rules are run once.
const CHECKS = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** Fails if axe finds anything on the page as it stands, in light or in dark, or if it scrolls sideways. */
export async function expectAccessible(page: Page) {
  // After a link is followed, the title can come a moment later than the page.
  await page.locator('title:not(:empty)').first().waitFor({ state: 'attached' });
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ resultTypes: ['violations'], ...CHECKS[colorScheme] });
    const violations = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((all) => all.violations)`);
    for (const { id, nodes } of violations)
      faults.push(...nodes.map((node) => `${colorScheme}, ${id}: ${node.html}\n${node.failureSummary}`));
  }
  const width = await page.evaluate<number>('document.documentElement.scrollWidth');
  if (width > page.viewportSize()!.width) faults.push(`The page scrolls sideways: it is ${width} px wide.`);
  if (faults.length > 0) throw new Error(`${page.url()}\n${faults.join('\n\n')}`);
}
