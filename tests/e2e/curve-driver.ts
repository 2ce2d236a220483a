import { seriousFaults } from './accessibility';
import { openStudio } from './harness/studio';

/** The studio, with steps for the campaign view and the Difficulty tab. */
export async function openCurve(files, options = {}) {
  const studio = await openStudio({ files, jsonPane: false, ...options });
  const { page } = studio;
  const table = page.getByLabel('Levels', { exact: true }).and(page.locator('table'));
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
    violations: (selector) => seriousFaults(page, selector),
  };
}
