// A stand-in for Electron's installer fetches zeros with the real download library, from a server of the test's own.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../folders';
import { onDisk } from '../workspace/opened';

const BYTES = 25e6;

test('the download goes through the proxy that the environment names, and shows its progress', async () => {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'Content-Length': BYTES }).end(Buffer.alloc(BYTES)),
  );
  // The server is its own proxy: it answers what comes through a tunnel itself.
  const tunnels = [];
  server.on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const library = createRequire(import.meta.url).resolve('@electron/get');
  const installer = `require(${JSON.stringify(library)});
    const { FetchDownloader } = require(${JSON.stringify(join(library, '../FetchDownloader.js'))});
    new FetchDownloader().download('http://${address}/runtime.zip', __dirname + '/runtime.zip');`;
  const { folder } = onDisk({ files: { 'install.cjs': installer } });
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'scripts/download-electron.ts', join(folder, 'install.cjs')],
    {
      cwd: ROOT,
      env: {
        SystemRoot: process.env.SystemRoot,
        HTTPS_PROXY: `http://${address}`,
        HTTP_PROXY: `http://${address}`,
      },
    },
  );
  expect([tunnels, statSync(join(folder, 'runtime.zip')).size]).toEqual([[address], BYTES]);
  expect(stdout.trim().split('\n')).toEqual(
    [0, 10, 20, 25].map((mb) => `Downloading Electron: ${mb} of 25 MB`),
  );
});
