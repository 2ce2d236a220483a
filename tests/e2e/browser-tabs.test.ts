// What only a real browser shows of the browser host: a load straight from `parlour open` with nothing cached, reloads,
// second tabs, and a stream that breaks.
import { expect, onTestFinished, test } from 'vitest';
import { corridor } from '../cli/levels';
import { onDisk } from '../workspace/opened';
import { startHost } from './harness/launch';
import { blankPage, sharedBrowser } from './harness/pages';
import { field, par, pressSave, see } from './studio-driver';

test('a tab keeps its edits beside a second tab, through a reload, and through a restart of the host', async () => {
  await sharedBrowser();
  const { folder, data, read } = onDisk({
    files: { 'Level1.json': corridor(1, { title: { en: 'Lobby' } }) },
  });
  let host = await startHost([folder], data);
  onTestFinished(() => host.stop());
  const faults = [];
  const page = await blankPage(faults);
  onTestFinished(() => page.context().close());
  const json = (tab) => tab.locator('.monaco-editor .view-lines').first();

  await page.goto(host.url);
  await see(par(page)).toContainText('proven optimal');
  await field(page, 'Title (en)').fill('Hall');
  await pressSave(page);
  await expect.poll(() => read('Level1.json')).toContain('Hall');

  await json(page).getByText('Hall').click();
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  const kept = page.waitForResponse((reply) => /keepDraft.*Annex/.test(reply.request().postData() ?? ''));
  await page.keyboard.insertText('Annex');
  await kept;

  const second = await page.context().newPage();
  await second.goto(host.url);
  await see(json(second)).toContainText('"Hall"');
  await page.reload();
  await see(json(page)).toContainText('Annex');

  const reconnected = [page, second].map((tab) =>
    tab.waitForResponse((reply) => reply.url().includes('/events?')),
  );
  expect(faults).toEqual([]);
  await host.stop('SIGKILL');
  host = await startHost([folder], data);
  await Promise.all(reconnected);
  // A page may have been loading one of Monaco's workers from the host that was killed.
  expect(faults.splice(0).filter((fault) => fault !== 'Event')).toEqual([]);
  await json(page).click();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => read('Level1.json')).toContain('Annex');
  expect(faults).toEqual([]);
});
