import { expect, test } from 'vitest';
import { corridor, idOf, par, valid } from '../cli/levels';
import { ALL_ACTIONS } from '../core/kinds/puzzle/puzzles';
import { openCurve } from './curve-driver';
import { see } from './studio-driver';

const titled = (slug, en, extra = {}) => valid(slug, { title: { en }, ...extra });
const THREE = {
  'Level1.json': titled(1, 'Ann'),
  'middle.json': titled(2, 'Bob'),
  'Level5.json': titled(5, 'Cy'),
};
const MAZE = corridor(2, { title: { en: '<b>Maze' }, allowedActions: ALL_ACTIONS }, [
  'S......',
  '######.',
  'T......',
]);

test('the curve flags a spike, says why, and offers the move that mends it; drafts and errors show', async () => {
  const { page, row, names, button, showCampaign, violations } = await openCurve({
    'Level1.json': titled(1, 'Ann'),
    'Level2.json': MAZE,
    'Level3.json': titled(3, 'Cy', { optimalIterations: 9 }),
    'Level4.json': '{ "map": ',
    'campaign.json': { targetCurve: [5, 10] },
  });
  await showCampaign();
  const flag = page.getByRole('article', { name: 'spike at <b>Maze' });
  await see(flag).toContainText(
    /Expect [\d.]+ attempts, against [\d.]+ for Ann\. .* Or move it to place 3\./,
  );
  await see(page.getByRole('img', { name: 'Difficulty curve' })).toContainText(/▲ spike.*✕ errors/);
  await see(row('<b>Maze')).toContainText(/spike.*draft/);
  await see(row('Cy')).toContainText(/has errors.*\d\.\d/);
  await see(row('Level4.json')).toContainText('has errors');
  await see(row('Ann').locator('.thumbnail')).toHaveCSS('background-image', /^url\("data:image/);
  expect(await violations('.campaign-view')).toEqual([]);

  await button('Move to 3').click();
  await see(names).toHaveText(['Ann', 'Cy', '<b>Maze', 'Level4.json']);
  await page
    .locator('.curve-column')
    .nth(1)
    .click({ position: { x: 20, y: 10 } });
  await see(page).toHaveTitle(/^Cy/);
});

test('a beaten level is marked unopened, and the mark leads to its warning and its expected attempts', async () => {
  const { page, row, showCampaign, showDifficulty, violations } = await openCurve({
    ...THREE,
    'middle.json': titled(2, 'Bob', { allowedActions: ALL_ACTIONS, ...par('F F F', 4, 3) }),
    'Level5.json': titled(5, 'Cy', par('F F F', 4, 3)),
    'campaign.json': { levels: { 5: { checksOff: ['beaten'] } } },
  });
  const marks = page.getByRole('button', { name: /is beaten/ });
  await see(marks).toHaveAccessibleName(/^Bob/);
  await showCampaign();
  await see(marks).toHaveCount(2);
  expect(await violations('.campaign-list')).toEqual([]);
  await row('Bob').locator(marks).click();
  await see(page).toHaveTitle(/^Bob/);
  await see(page.getByRole('list', { name: 'Problems' })).toContainText('the stored solution takes 4 blocks');
  await showDifficulty();
  await see(page.getByRole('region', { name: 'Expected attempts' })).toContainText(
    /after the 1 level before it.*last level’s program wins it/,
  );
});

test('dragging, the keys and a typed place reorder the files', async () => {
  const { page, row, names, button, drag, list, json, showCampaign } = await openCurve({
    ...THREE,
    'campaign.json': { levels: { 1: { checksOff: ['beaten'] } } },
  });
  const onDisk = () =>
    list().flatMap((path) => (json(path).slug ? `${path} ${json(path).slug} ${json(path).title.en}` : []));
  await showCampaign();
  const { x, y } = await row('Cy').boundingBox();
  await drag(button('Move Ann'), x + 20, y + 20);
  await see(names).toHaveText(['Bob', 'Cy', 'Ann']);
  await expect.poll(onDisk).toEqual(['Level2.json 2 Cy', 'Level5.json 5 Ann', 'middle.json 1 Bob']);
  expect(json('campaign.json').levels).toEqual({ 5: { checksOff: ['beaten'] } });

  await button('Move Bob').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await see(names).toHaveText(['Cy', 'Ann', 'Bob']);
  await see(button('Move Bob')).toBeFocused();
  await see(page.getByText('Bob is at place 3.')).toBeAttached();

  await page.getByLabel('Place of Cy').fill('3');
  await page.keyboard.press('Enter');
  await see(names).toHaveText(['Ann', 'Bob', 'Cy']);
  await expect.poll(onDisk).toEqual(['Level1.json 1 Ann', 'Level5.json 5 Cy', 'middle.json 2 Bob']);
});

test('an open level follows with its unsaved edits, through a crash too, and undo keeps its new slug', async () => {
  const { page, row, names, button, field, json, open, restart, showCampaign } = await openCurve(THREE, {
    hostProcess: true,
  });
  await field('Title (en)').fill('Anna');
  await showCampaign();
  await see(row('Anna')).toContainText('unsaved');
  await button('Move Anna').press('End');
  await see(page.getByText('Anna is at place 3.')).toBeAttached();
  expect(json('Level5.json')).toMatchObject({ id: idOf(1), slug: '5', title: { en: 'Ann' } });

  await open('Anna');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await see(field('Title (en)')).toHaveValue('Ann');
  await see(field('Slug')).toHaveValue('5');
  await see(page.getByRole('img', { name: 'unsaved' })).toHaveCount(0);
  await button('Redo').click();
  await showCampaign();
  await button('Move Anna').press('ArrowUp');
  await see(page.getByText('Anna is at place 2.')).toBeAttached();

  await restart();
  await see(field('Title (en)')).toHaveValue('Anna');
  await button('Save').click();
  await expect
    .poll(() => json('Level2.json'))
    .toMatchObject({ id: idOf(1), slug: '2', title: { en: 'Anna' } });
  await showCampaign();
  await see(names).toHaveText(['Bob', 'Anna', 'Cy']);
});

test('a move is refused while an open level has not seen a change to its file', async () => {
  const { page, button, field, write, json, showCampaign } = await openCurve(THREE);
  await field('Title (en)').fill('Anna');
  write('Level1.json', titled(1, 'Theirs'));
  await see(button('Compare…')).toBeVisible();
  await showCampaign();
  await button('Move Cy').press('Home');
  await see(page.getByRole('region', { name: 'Notices' })).toContainText(
    'Level1.json was changed by another program',
  );
  expect([json('Level1.json').title.en, json('Level5.json').slug]).toEqual(['Theirs', '5']);
});

test('targets are dragged, keyed and typed into campaign.json, whose other bytes stay', async () => {
  const text = (curve) => `\uFEFF{\r\n\t"mine":   1.0,\r\n\t"targetCurve": [${curve}]\r\n}`;
  const { page, button, drag, read, showCampaign } = await openCurve({
    ...THREE,
    'campaign.json': text('10'),
  });
  const stored = (curve) => expect.poll(() => read('campaign.json')).toBe(text(curve));
  const handle = page.getByRole('slider', { name: 'Target of Ann' });
  await showCampaign();
  await see(page.getByText('no spikes or dips')).toBeVisible();
  const { x, y, height } = await page.locator('.curve-columns').boundingBox();
  await drag(handle, x + 100, y + height * 0.25);
  await stored('75');
  await handle.press('PageDown');
  await handle.press('ArrowUp');
  await stored('66');
  await page.getByLabel('Target score of Cy').fill('80');
  await page.keyboard.press('Enter');
  await stored('66, null, 80');

  await button('Remove targets').click();
  await see(handle).toBeHidden();
  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await stored('66, null, 80');
});

test('a campaign.json that has problems is never written', async () => {
  const text = '{ "targetCurve": [10, 200] }';
  const { page, names, button, read, showCampaign } = await openCurve({ ...THREE, 'campaign.json': text });
  await showCampaign();
  await see(page.getByRole('region', { name: 'Campaign', exact: true })).toContainText('campaign.json:1:23');
  for (const control of [
    button('Add a target curve'),
    button('Settings…'),
    page.getByLabel('Target score of Ann'),
  ])
    await see(control).toBeDisabled();
  await button('Move Ann').press('ArrowDown');
  await see(page.getByRole('region', { name: 'Notices' })).toContainText('First mend campaign.json:1:23');
  await see(names).toHaveText(['Ann', 'Bob', 'Cy']);
  expect(read('campaign.json')).toBe(text);
});

test('the settings hold a title, and turn checks off for the campaign or for one level', async () => {
  const { page, dialog, button, drag, json, showCampaign } = await openCurve(THREE);
  await showCampaign();
  await button('Settings…').click();
  await dialog.getByLabel('Campaign title').fill('First steps');
  await dialog.getByLabel('trap-count').uncheck();
  await dialog.getByLabel('Checks and tuning for').selectOption({ label: '2 Bob' });
  await see(dialog.getByLabel('trap-count')).toBeDisabled();
  await dialog.getByLabel('beaten').uncheck();
  await dialog.getByLabel('Checks and tuning for').selectOption({ label: '5 Cy' });
  await dialog.getByLabel('beaten').uncheck();
  await dialog.getByLabel('beaten').check();
  await button('Save settings').click();
  await see(page.getByRole('heading', { name: 'First steps' })).toBeVisible();
  expect(json('campaign.json')).toEqual({
    title: { en: 'First steps' },
    checksOff: ['trap-count'],
    levels: { [idOf(2)]: { checksOff: ['beaten'] } },
  });
  await button('Add a target curve').dblclick({ delay: 200 });
  await see(page.getByRole('slider')).toHaveCount(3);
  await expect.poll(() => json('campaign.json').targetCurve).toHaveLength(3);
  const { targetCurve } = json('campaign.json');
  const { x, y, width, height } = await page.getByRole('slider').nth(1).boundingBox();
  await drag(page.getByRole('slider').nth(1), x + width / 2, y + height / 2 + 2);
  await see(page).toHaveTitle(/^Bob/);
  expect(json('campaign.json').targetCurve).toEqual(targetCurve);
});

test('a campaign of 1,000 levels has its curve in pages, and a moved level stays in sight', async () => {
  const levels = Array.from({ length: 1000 }, (_, i) => [
    `Level${i + 1}.json`,
    titled(i + 1, `No. ${i + 1}`),
  ]);
  const { page, names, json, showCampaign } = await openCurve(Object.fromEntries(levels));
  await showCampaign();
  await page.getByLabel('Levels on show').selectOption({ label: '961–990' });
  await see(names.filter({ hasText: 'No. 961' })).toBeInViewport();
  await expect.poll(() => names.count()).toBeLessThan(30);
  await page.getByLabel('Place of No. 961').fill('991');
  await page.keyboard.press('Enter');
  await see(page.getByLabel('Levels on show')).toHaveValue('991');
  await see(names.filter({ hasText: 'No. 961' })).toBeInViewport();
  await see(page.locator('.level-table tr[data-place="992"]')).toContainText(/\d\.\d/);
  expect(json('Level991.json').title.en).toBe('No. 961');
});
