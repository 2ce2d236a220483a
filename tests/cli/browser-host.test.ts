import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startHost } from '../e2e/harness/launch';
import { makeFolder } from '../folders';
import { level } from '../workspace/opened';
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

test('a tab cannot write into a folder that another tab has opened since', async () => {
  await host.call('openFolder', 'other');
  const args = [[{ to: { path: 'Level2.json', text: '{}' } }]];
  const { body } = await ask(
    `${url.pathname}call`,
    {},
    JSON.stringify({ name: 'commit', args, folder: disk.folder }),
  );
  expect([body, disk.exists('other/Level2.json')]).toEqual([expect.stringContaining('Another tab'), false]);
});

test('a port that is taken and a folder that is missing are wrong calls', async () => {
  const { parlour } = inFolder();
  expect(await parlour('open', '.', '--no-launch', '--port', url.port)).toMatchObject({
    code: 2,
    err: expect.stringContaining(`Port ${url.port} is not free`),
  });
  expect(await parlour('open', 'absent', '--no-launch')).toMatchObject({
    code: 2,
    err: 'error: Cannot open absent: it does not exist.\n',
  });
});
