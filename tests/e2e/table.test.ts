import { expect, test } from 'vitest';
import { valid } from '../cli/levels';
import { openCurve } from './curve-driver';
import { see } from './studio-driver';

test('a column is added, typed into, filled, copied, pasted and ramped, and each edit is undone', async () => {
  const slugs = [1, 2, 3];
  const { page, button, json, read, showCampaign, violations } = await openCurve({
    ...Object.fromEntries(slugs.map((slug) => [`Level${slug}.json`, valid(slug)])),
    'parlour.json': { levelFields: { prize: { type: 'number', default: 1 } } },
  });
  const texts = () => slugs.map((slug) => read(`Level${slug}.json`));
  const stored = (...values) =>
    expect.poll(() => slugs.map((slug) => json(`Level${slug}.json`).prize)).toEqual(values);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const before = texts();
  await showCampaign();
  await button('Add a column').click();
  await page.keyboard.type('prize');
  await press('Enter');
  const cells = page.locator('.sheet-cell');
  await cells.first().click();
  await press('2', ',', '5', 'Enter', 'Control+d');
  await stored(2.5, 2.5, undefined);
  await press('ArrowDown', 'Control+c', 'Control+ArrowUp', 'Control+v');
  await stored(1, 2.5, undefined);

  await cells.last().click({ modifiers: ['Shift'] });
  await button('Ramp…').click();
  await page.getByLabel('Prize to').fill('9');
  await press('Enter');
  await stored(1, 5, 9);
  await see(cells).toHaveText(['1', '5', '9']);
  await see(cells.first()).toBeFocused();
  await see(page.getByTitle('Undo: Ramp prize')).toBeEnabled();
  expect(await violations('.curve-table')).toEqual([]);
  await press('Control+z', 'Control+z', 'Control+z', 'Control+z');
  await expect.poll(texts).toEqual(before);
});
