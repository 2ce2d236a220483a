import { once } from 'node:events';
import { readdirSync, renameSync, statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startHost } from '../e2e/harness/launch';
import { makeFolder } from '../folders';
import { level, onDisk, POSIX } from '../workspace/opened';
import { inFolder } from './parlour';

const disk = makeFolder({ files: { 'Level1.json': level(1), 'other/Level1.json': level(1) } });
let host: Awaited<ReturnType<typeof startHost>>;
let url: URL;

beforeAll(async () => {
  host = await startHost([disk.folder], disk.data);
  url = new URL(host.url);
});
afterAll(async () => {
  await host.stop();
  disk.dispose();
});

/** Unlike fetch, this sends the path and the headers as they are given. It always goes to the test's own host. */
function ask(path, headers = {}, body?) {
  return new Promise<{ status; headers; body }>((resolve, reject) => {
    const options = {
      host: '127.0.0.1',
      port: url.port,
      path,
      headers,
      method: body ? 'POST' : 'GET',
      agent: false,
    };
    request(options, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
    )
      .on('error', reject)
      .end(body);
  });
}

const PROJECT = JSON.stringify({ name: 'project', args: [] });

test('the studio is served on the loopback address under a strict policy', async () => {
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  const { status, headers } = await ask(url.pathname);
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect((await ask(`${url.pathname}call`, { origin: url.origin }, PROJECT)).body).toContain('Level1.json');
});

test('a request with no token or a wrong one is refused', async () => {
  for (const start of ['/', '//', `/${'0'.repeat(48)}/`, `${url.pathname.slice(0, -2)}/`]) {
    const replies = [await ask(start), await ask(`${start}events`), await ask(`${start}call`, {}, PROJECT)];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
  }
});

test('a request with a foreign Host or Origin is refused, even with the token', async () => {
  const origins = ['http://example.invalid', 'null', 'http://127.0.0.1:1'].map((origin) => ({ origin }));
  for (const headers of [{ host: `example.invalid:${url.port}` }, { host: '127.0.0.1:1' }, ...origins]) {
    expect((await ask(`${url.pathname}call`, headers, PROJECT)).status).toBe(403);
    expect((await ask(url.pathname, headers)).status).toBe(403);
  }
});

test('a path outside the studio or the folder is refused', async () => {
  for (const path of ['../../package.json', '..%2f..%2fpackage.json', '%2e%2e/cli/parlour.js'])
    expect((await ask(url.pathname + path)).status).toBe(403);
  expect((await ask(`${url.pathname}%`)).status).toBe(404);
  const { error } = await host.call('commit', [{ to: { path: '../Level1.json', text: '{}' } }]);
  expect([error, disk.exists('../Level1.json')]).toEqual([
    expect.stringContaining('not a path inside'),
    false,
  ]);
});

test('a call that is malformed or too large is refused, and the host goes on', async () => {
  expect((await ask(`${url.pathname}call`, {}, '{')).status).toBe(400);
  expect((await ask(`${url.pathname}call`, { 'content-length': 200_000_001 }, '{')).status).toBe(413);
  expect(await host.call('recentFolders')).toEqual({ value: [disk.folder] });
});

test('of overlapping saves of one version, one is written whole and the rest are told', async () => {
  const [{ path, version }] = (await host.call('project')).value.files;
  const texts = Array.from({ length: 8 }, (_, i) => level(`${i}`.repeat(100_000)));
  const replies = await Promise.all(
    texts.map((text) => host.call('commit', [{ from: { path, version }, to: { path, text } }])),
  );
  const statuses = replies.map(({ value }) => value.status);
  expect(statuses.filter((status) => status === 'conflict')).toHaveLength(7);
  expect(disk.read(path)).toBe(texts[statuses.indexOf('done')]);
});

test('a tab writes into its own folder, whichever another has opened since', async () => {
  await host.call('openFolder', 'other');
  const args = [[{ to: { path: 'Level2.json', text: '{}' } }]];
  await ask(`${url.pathname}call`, {}, JSON.stringify({ name: 'commit', args, folder: disk.folder }));
  expect(['Level2.json', 'other/Level2.json'].map(disk.exists)).toEqual([true, false]);
});

test('a port that is taken and a folder that is missing are wrong calls', async () => {
  const { spawnParlour } = inFolder();
  expect(await spawnParlour('open', '.', '--no-launch', '--port', url.port)).toMatchObject({
    code: 2,
    err: expect.stringContaining(`Port ${url.port} is not free`),
  });
  expect(await spawnParlour('open', 'absent', '--no-launch')).toMatchObject({
    code: 2,
    err: 'error: Cannot open absent: it does not exist.\n',
  });
});

async function hostOn({ folder, data }, ...options) {
  const started = await startHost([folder, ...options], data);
  onTestFinished(() => started.stop());
  return started;
}

/** Connects as the studio's wire does, and gives the function that makes calls. */
async function tabOf(address, page, query = '') {
  const stream = await fetch(`${address}events?page=${page}&${query}`);
  onTestFinished(() => stream.body.cancel().catch(() => {}));
  return async (name, ...args) => {
    const reply = await fetch(`${address}call`, {
      method: 'POST',
      body: JSON.stringify({ name, args, page }),
    });
    return (await reply.json()).value;
  };
}

const COPY = { formatVersion: 1, key: 'k', path: 'Level1.json', text: 'edited', base: null };

test("a tab's recovery copies go to no other tab, but to the page that replaces it even before it has closed", async () => {
  const started = await hostOn(onDisk());
  await (await tabOf(started.url, 'a'))('keepDraft', COPY);
  expect((await (await tabOf(started.url, 'b'))('project')).drafts).toEqual([]);
  expect((await (await tabOf(started.url, 'c', 'replaces=a'))('project')).drafts).toEqual([COPY]);
});

test("another host gets a tab's recovery copies only once that tab's host is gone", async () => {
  const own = onDisk();
  const first = await hostOn(own);
  const second = await hostOn(own);
  await (await tabOf(first.url, 'a'))('keepDraft', COPY);
  const other = await tabOf(second.url, 'b');
  expect((await other('project')).drafts).toEqual([]);
  await first.stop('SIGKILL');
  expect((await other('project')).drafts).toEqual([COPY]);
});

test("a restart takes the folder's last address, unless its port is taken or any port is asked for", async () => {
  const own = onDisk();
  const addressOfRun = async (...options) => {
    const started = await hostOn(own, ...options);
    await started.stop('SIGKILL');
    return new URL(started.url);
  };
  const first = await addressOfRun();
  expect((await addressOfRun()).href).toBe(first.href);
  const [kept] = readdirSync(join(own.data, 'addresses'));
  if (POSIX) expect(statSync(join(own.data, 'addresses', kept)).mode & 0o077).toBe(0);
  const squatter = createServer().listen(Number(first.port), '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const tokens = [first, await addressOfRun(), await addressOfRun('--port', '0')].map(
    ({ pathname }) => pathname,
  );
  expect(new Set(tokens).size).toBe(3);
});

test('a restart without a folder takes the address of the host in which the last one was picked', async () => {
  const own = onDisk({ files: { 'other/Level1.json': level(1) } });
  const first = await hostOn(own);
  await first.call('openFolder', 'other');
  await first.stop();
  const second = await startHost([], own.data);
  await second.stop();
  expect(second.url).toBe(first.url);
});

test('a restart on a folder that has been moved takes the address that it had', async () => {
  const own = onDisk();
  const first = await hostOn(own);
  await first.call('project');
  await first.stop();
  const folder = join(own.base, 'moved');
  renameSync(own.folder, folder);
  expect((await hostOn({ ...own, folder })).url).toBe(first.url);
});
