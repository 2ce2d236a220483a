import { AxeBuilder } from '@axe-core/playwright';
import { openStudio } from './harness/studio';
import { seriousFaults } from './studio-driver';

/** The studio, with steps for the campaign view and the Difficulty tab. */
export async function openCurve(files, options = {}) {
  const studio = await openStudio({ files, ...options });
  const { page } = studio;
  const table = page.getByRole('table', { name: 'Levels' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const row = (name) => table.getByRole('row').filter({ has: button(`Move ${name}`) });
  return {
    ...studio,
    button,
    row,
    names: table.locator('.curve-name'),
    dialog: page.getByRole('dialog'),
    score: page.getByRole('status', { name: 'Difficulty' }),
    field: (name) => page.locator('.inspector').getByLabel(name, { exact: true }),
    json: (path) => JSON.parse(studio.read(path)),
    showCampaign: () => page.getByTitle('Show its difficulty curve').click(),
    showDifficulty: () => page.getByRole('tab', { name: 'Difficulty' }).click(),
    open: (name) => row(name).getByRole('rowheader').getByRole('button').click(),
    /** Presses on the middle of `from`, and lets go at a point of the page. */
    drag: async (from, x, y) => {
      await from.hover();
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 4 });
      await page.mouse.up();
    },
    /** What axe finds serious inside the selector, in the light theme and then in the dark. */
    violations: async (selector) => {
      const found = [];
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const faults = await seriousFaults(new AxeBuilder({ page }).include(selector));
        found.push(...faults.map((fault) => `${colorScheme} ${fault}`));
      }
      return found;
    },
  };
}
