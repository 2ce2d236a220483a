// The built main and preload, on a stand-in for Electron, with Chromium as the window. Chromium knows no parlour: scheme,
// so a server on this computer passes each request on to main's own handler.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { runMain } from '../../electron/fake-electron';
import type { FolderOptions } from '../../folders';
import { onDisk } from '../../workspace/opened';
import { blankPage, sharedBrowser } from './pages';

/** All that a sandboxed preload may require, as far as ours uses it. */
const sandboxed = (preload) => `((require) => { ${preload} })((name) => {
  if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
  return {
    contextBridge: { exposeInMainWorld: (key, value) => { window[key] = Object.freeze(value); } },
    ipcRenderer: {
      invoke: (channel, ...args) => window.toMain(channel, args),
      on: (channel, listener) => addEventListener(channel, ({ detail }) => listener({}, detail)),
    },
  };
});`;

export async function openDesktop(options: FolderOptions) {
  await sharedBrowser();
  const disk = onDisk(options);
  const main = await runMain({ args: [disk.folder] });
  const [window] = main.windows;
  const server = createServer(async (request, response) => {
    const served = await main.fetch(new URL(request.url, window.loadURL.mock.lastCall[0]).href);
    response
      .writeHead(served.status, Object.fromEntries(served.headers))
      .end(Buffer.from(await served.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const faults = [];
  const page = await blankPage(faults);
  onTestFinished(async () => {
    window.webContents.send.mockReset();
    await page.context().close();
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
  });
  await page.exposeFunction('toMain', (channel, args) =>
    window.isDestroyed() ? {} : main.invoke(channel, args),
  );
  await page.addInitScript(sandboxed(readFileSync(window.options.webPreferences.preload, 'utf8')));
  window.webContents.send.mockImplementation((channel, event) =>
    page.evaluate(([type, detail]) => dispatchEvent(new CustomEvent(type, { detail })), [channel, event]),
  );
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return { ...disk, ...main, window, page };
}
