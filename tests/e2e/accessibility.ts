// Audits with axe, which is loaded once for each document. axe needs timers, so a page's clock must be running.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withPixels } from './harness/pixels';
import { nextFrames } from './studio-driver';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ only in their colours, so the second needs only the rules that read colours. */
const AUDITS = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

/** The violations inside the selectors, or with none in the whole page. `options` are those of `axe.run`. */
export async function violationsIn(page, selectors: string[], options = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // axe passes over a selector that matches nothing yet.
  for (const selector of selectors) await page.locator(selector).first().waitFor({ state: 'attached' });
  return withPixels(page, () =>
    page.evaluate(
      async ([include, settings]) =>
        (await window.axe.run(include.length > 0 ? { include } : document, settings)).violations,
      [selectors.map((selector) => [selector]), { ...options, resultTypes: ['violations'] }],
    ),
  );
}

/** The serious and critical violations, a line each, in the light theme and then in the dark. */
export async function seriousFaults(page, ...selectors: string[]) {
  const faults = [];
  for (const [colorScheme, options] of Object.entries(AUDITS)) {
    await page.emulateMedia({ colorScheme });
    // Scripts that follow the theme hear of the change in the next frame.
    await nextFrames(page);
    for (const { impact, id, nodes } of await violationsIn(page, selectors, options))
      if (impact === 'serious' || impact === 'critical')
        faults.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 200)}`));
  }
  return faults;
}
