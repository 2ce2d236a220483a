import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startNodeHost } from './node-host';
import { level, onDisk, texts } from './opened';

const copy = (text, key = 'k') => ({ formatVersion: 1 as const, key, path: 'Level1.json', text, base: null });

function started(files = {}) {
  const disk = onDisk({ files });
  const server = startNodeHost(disk.folder);
  onTestFinished(() => server.crash());
  async function openTab() {
    const { host, close } = server.connect();
    const events = [];
    host.listen((event) => events.push(event));
    return { ...host, close, events, opened: await host.project() };
  }
  return { ...disk, server, openTab };
}

test("a page's commit reaches the other pages, each in its own folder's paths", async () => {
  const { openTab, server, folder } = started({ 'x/Level1.json': level(1), 'y/Level1.json': level(2) });
  const [author, same, inside, beside] = [await openTab(), await openTab(), await openTab(), await openTab()];
  await inside.openFolder('x');
  await beside.openFolder('y');
  const [from] = author.opened.files;
  await author.commit([{ from, to: { path: 'x/intro.json', text: '{ broken' } }]);
  await server.settled();
  expect(same.events).toMatchObject([{ changed: [{ path: 'x/intro.json' }], removed: ['x/Level1.json'] }]);
  expect(inside.events).toMatchObject([{ changed: [{ path: 'intro.json' }], removed: ['Level1.json'] }]);
  expect([author.events, beside.events, (await author.project()).folder]).toEqual([[], [], folder]);
  expect((await openTab()).opened.folder).toBe(join(folder, 'y'));
});

test('a file that a conflict has shown is reported again, even if it has gone back to what it was', async () => {
  const { openTab, server, write } = started({ 'Level1.json': level(1) });
  const tab = await openTab();
  write('Level1.json', level(2));
  expect((await tab.commit([{ from: tab.opened.files[0] }])).status).toBe('conflict');
  write('Level1.json', level(1));
  await server.look();
  expect(tab.events).toEqual([{ type: 'files', changed: tab.opened.files, removed: [] }]);
});

test("no page is given, replaces or drops another's recovery copy, and a reload gets it back", async () => {
  const { openTab } = started();
  const first = await openTab();
  await first.keepDraft(copy('mine'));
  const second = await openTab();
  expect(second.opened.drafts).toEqual([]);
  await second.keepDraft(copy('theirs'));
  await second.dropDraft('Level1.json', 'k');
  await second.dropDraft('Level1.json', undefined);
  first.close();
  expect((await openTab()).opened.drafts).toEqual([copy('mine')]);
  expect((await second.project()).drafts).toEqual([]);
});

test('a page that opens another folder gives up its copies in the first', async () => {
  const { openTab } = started({ 'x/Level1.json': level(1) });
  const [first, second] = [await openTab(), await openTab()];
  await first.keepDraft(copy('mine'));
  await first.openFolder('x');
  expect((await second.project()).drafts).toEqual([copy('mine')]);
});

test('after a crash, copies that two pages kept under one key both come back, under two', async () => {
  const { openTab, server } = started();
  for (const text of ['a', 'b']) await (await openTab()).keepDraft(copy(text));
  const late = await openTab();
  void late.keepDraft(copy('never sent'));
  server.crash();
  await server.restart();
  const { drafts } = (await openTab()).opened;
  expect([texts(drafts).sort(), new Set(drafts.map(({ key }) => key)).size]).toEqual([['a', 'b'], 2]);
});

test('a page outlasts a restart of its host, with its copies', async () => {
  const { openTab, server } = started({ 'Level1.json': level(1) });
  const tab = await openTab();
  await tab.keepDraft(copy('mine'));
  server.stop();
  await expect(tab.project()).rejects.toThrow('stopped');
  await server.restart();
  expect([tab.events, (await openTab()).opened.drafts]).toEqual([[{ type: 'reconnected' }], []]);
  expect((await tab.project()).drafts).toEqual([copy('mine')]);
});
