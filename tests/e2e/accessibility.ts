// Audits with axe, which is loaded once for each document. axe needs timers, so a page's clock must be running.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withPixels } from './harness/pixels';
import { nextFrames } from './studio-driver';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The rules that read colours. They take most of an audit's time. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const ONLY_COLOURS = { runOnly: COLOUR_RULES };
const NO_COLOURS = { rules: Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }])) };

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

/** The serious and critical violations that the audits find, a line each. */
async function faultsOf(page, audits: [colorScheme: string, selectors: string[], options: object][]) {
  const faults = [];
  for (const [colorScheme, selectors, options] of audits) {
    await page.emulateMedia({ colorScheme });
    // Scripts that follow the theme hear of the change in the next frame.
    await nextFrames(page);
    for (const { impact, id, nodes } of await violationsIn(page, selectors, options))
      if (impact === 'serious' || impact === 'critical')
        faults.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 200)}`));
  }
  return faults;
}

/** In both themes. They differ only in their colours, so the second needs no other rule. */
export const seriousFaults = (page, ...selectors: string[]) =>
  faultsOf(page, [
    ['light', selectors, {}],
    ['dark', selectors, ONLY_COLOURS],
  ]);

/** Of the whole page while a dialog is open, but for the colours behind the dialog, which have been audited without it. */
export const seriousFaultsWithDialog = (page) =>
  faultsOf(page, [
    ['dark', ['[role=dialog]'], ONLY_COLOURS],
    ['light', ['[role=dialog]'], ONLY_COLOURS],
    ['light', [], NO_COLOURS],
  ]);
