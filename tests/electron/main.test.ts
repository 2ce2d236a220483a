import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { level, onDisk } from '../workspace/opened';
import { goesAhead, runMain } from './fake-electron';

const COMMANDS = [
  { id: 'save', label: 'Save', menu: 'File', group: 'a', shortcut: 'CmdOrCtrl+S' },
  { id: 'undo', label: 'Undo', menu: 'Edit', group: 'a', shortcut: 'CmdOrCtrl+Z' },
  { id: 'copy', label: 'Copy', menu: 'Edit', group: 'b', shortcut: 'CmdOrCtrl+C' },
  { id: 'all', label: 'Select all', menu: 'Edit', group: 'b', shortcut: 'CmdOrCtrl+A' },
  { id: 'brush', label: 'Brush', menu: 'Tools', group: 'a', shortcut: 'B' },
];

/** The app on a folder of its own, with a page that has started. */
async function started(options = {}) {
  const disk = onDisk({ files: { 'Level1.json': level(1), 'R&D/Level1.json': level(2) } });
  const main = await runMain({ args: ['--some-switch', disk.folder], ...options });
  await main.call('project');
  await main.call('setMenus', COMMANDS);
  return { ...disk, ...main, window: main.windows[0] };
}

describe('starting', () => {
  test('the first launch opens a copy of the samples, and a later one the last folder', async () => {
    const { data, folder } = onDisk();
    const first = await runMain();
    const { value } = await first.call('project');
    expect(value.folder).toBe(join(data, 'Samples'));
    expect(value.files.map(({ path }) => path)).toContain('puzzles/Level1.json');
    expect(first.state.paths).toEqual({ userData: join(data, 'electron') });
    await first.call('openFolder', folder);
    expect((await (await runMain()).call('project')).value.folder).toBe(folder);
  });

  test('a path that cannot be opened gives an error box, and the studio still opens', async () => {
    const { dialog, windows } = await runMain({ args: [join(onDisk().folder, 'absent')] });
    expect(dialog.showErrorBox).toHaveBeenCalledWith(
      'Parlour',
      expect.stringContaining('absent: it does not exist'),
    );
    expect(windows).toHaveLength(1);
  });

  test('a second launch hands its folder to the first, and quits', async () => {
    const first = await started();
    const second = await runMain({ args: [join(first.folder, 'R&D')], isFirst: false });
    expect([second.state.quit, second.windows]).toEqual([true, []]);
    first.app.emit('second-instance', {}, [], '', second.app.requestSingleInstanceLock.mock.lastCall[0]);
    expect(first.sent()).toEqual([{ type: 'open', folder: join(first.folder, 'R&D') }]);
    expect(first.window.focus).toHaveBeenCalled();
  });

  test('on macOS a folder may launch the app, which outlives its window', async () => {
    const { folder } = onDisk();
    const beforeReady = (app) => goesAhead(app, 'open-file', {}, folder);
    const { app, call, state, windows } = await runMain({ platform: 'darwin', beforeReady });
    await call('close');
    expect([windows, state.quit]).toEqual([[], false]);
    app.emit('activate');
    expect((await call('project')).value.folder).toBe(folder);
  });
});

describe('confinement', () => {
  test('the page is sandboxed, and cannot navigate, open windows, use the network or gain permissions', async () => {
    const { window, defaultSession: session } = await started();
    const page = window.webContents;
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    const navigates = (url) => goesAhead(page, 'will-frame-navigate', { url, isMainFrame: true });
    expect(['https://example.invalid/', 'file:///Level1.json', 'parlour://studio/'].map(navigates)).toEqual([
      false,
      false,
      true,
    ]);
    expect(page.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
    const [filter, onRequest] = session.webRequest.onBeforeRequest.mock.lastCall;
    expect(filter.urls).toContain('https://*/*');
    expect(await new Promise((respond) => onRequest({}, respond))).toEqual({ cancel: true });
    const granted = (name) =>
      new Promise((grant) => session.setPermissionRequestHandler.mock.lastCall[0](page, name, grant));
    expect(await Promise.all(['media', 'clipboard-read'].map(granted))).toEqual([false, true]);
  });

  test('the spelling checker is off, and has no language to fetch a dictionary for', async () => {
    const { defaultSession } = await started();
    expect(defaultSession.setSpellCheckerLanguages.mock.calls).toEqual([[[]]]);
    expect(defaultSession.setSpellCheckerEnabled.mock.calls).toEqual([[false]]);
  });

  test("the scheme serves the studio under its policy, and nothing else of the app's", async () => {
    const { fetch, state } = await started();
    expect(state.schemes).toMatchObject([
      { scheme: 'parlour', privileges: { standard: true, secure: true } },
    ]);
    expect((await fetch('parlour://studio/')).headers.get('content-security-policy')).toContain(
      "script-src 'self';",
    );
    expect((await fetch('parlour://studio/..%2felectron/main.cjs')).status).toBe(403);
    expect((await fetch('parlour://other/index.html')).status).toBe(404);
  });

  test('a call from another sender, or with a wrong payload, is refused', async () => {
    const { invoke, call } = await started();
    const frames = [
      null,
      { parent: null, url: 'https://example.invalid/' },
      { parent: {}, url: 'parlour://studio/' },
    ];
    for (const sender of [{ sender: {} }, ...frames.map((senderFrame) => ({ senderFrame }))])
      expect(await invoke('parlour:call', ['project', []], sender)).toEqual({
        error: 'Parlour answers only its own page.',
      });
    expect((await call('setMenus', [{ id: 1 }])).error).toContain('malformed');
    expect((await call('commit', [{ to: { path: '../a.json', text: '' } }])).error).toContain(
      'not a path inside',
    );
  });
});

describe('closing', () => {
  test('the window stays until the page lets it go', async () => {
    const { window, sent, call, state } = await started();
    expect([window.close(), sent()]).toEqual([false, [{ type: 'closing' }]]);
    await call('close');
    expect([window.isDestroyed(), state.quit]).toEqual([true, true]);
  });

  test('on macOS a quit that was held goes on, but not after it was cancelled', async () => {
    const held = await started({ platform: 'darwin' });
    held.app.quit();
    expect(held.state.quit).toBe(false);
    await held.call('close');
    expect(held.state.quit).toBe(true);

    const cancelled = await started({ platform: 'darwin' });
    cancelled.app.quit();
    cancelled.window.close();
    await cancelled.call('close');
    expect([cancelled.windows, cancelled.state.quit]).toEqual([[], false]);
  });

  test('recovery copies come back after a crash of the page, and in the next window', async () => {
    const { app, call, window, dialog } = await started({ platform: 'darwin' });
    const copy = { formatVersion: 1, key: 'k', path: 'Level1.json', text: 'edited', base: null };
    await call('keepDraft', copy);
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    window.webContents.forcefullyCrashRenderer();
    expect((await call('project')).value.drafts).toEqual([copy]);
    await call('close');
    app.emit('activate');
    expect((await call('project')).value.drafts).toEqual([copy]);
  });

  test('a page that hangs can be stopped and reopened, and holds nothing open meanwhile', async () => {
    const { window, dialog } = await started();
    dialog.showMessageBox.mockResolvedValueOnce({ response: 1 }).mockResolvedValueOnce({ response: 0 });
    window.emit('unresponsive');
    await expect.poll(() => window.loadURL.mock.calls.length).toBe(2);
    expect(window.close()).toBe(true);
  });
});

describe('menus', () => {
  test('shortcuts are shown and not registered; an item chosen by keyboard works', async () => {
    const { items, choose, sent, window } = await started();
    const shown = items().filter(({ accelerator }) => accelerator);
    expect(shown.map(({ id, registerAccelerator }) => [id, registerAccelerator])).toEqual(
      ['save', 'undo', 'all', 'brush'].map((id) => [id, false]),
    );
    window.webContents.emit('before-input-event', {}, { type: 'keyDown' });
    choose('Save', { triggeredByAccelerator: true });
    expect(sent()).toEqual([{ type: 'command', id: 'save' }]);
  });

  test('on macOS a key that the page left alone edits the text field, and is never a command', async () => {
    const { items, choose, sent, window } = await started({ platform: 'darwin' });
    window.webContents.emit('before-input-event', {}, { type: 'keyDown' });
    for (const label of ['Save', 'Undo', 'Select all']) choose(label, { triggeredByAccelerator: true });
    expect(window.webContents.undo).toHaveBeenCalledOnce();
    expect(window.webContents.selectAll).toHaveBeenCalledOnce();
    choose('Undo');
    expect(sent()).toEqual([{ type: 'command', id: 'undo' }]);
    expect(items().find(({ id }) => id === 'brush')).not.toHaveProperty('accelerator');
  });

  test.each(['linux', 'darwin'])(
    'on %s cut, copy and paste are native roles, once each',
    async (platform) => {
      const roles = (await started({ platform }))
        .items()
        .filter(({ role }) => /^(cut|copy|paste)$/.test(role));
      expect(roles.map(({ role, click }) => [role, click])).toEqual(
        ['copy', 'cut', 'paste'].map((role) => [role, undefined]),
      );
    },
  );

  test('recent folders are listed as text, and asked of the page', async () => {
    const { call, choose, sent, folder } = await started();
    await call('openFolder', 'R&D');
    choose(join(folder, 'R&&D'));
    expect(sent()).toEqual([{ type: 'open', folder: join(folder, 'R&D') }]);
  });
});
