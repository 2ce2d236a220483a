// Each host has a new port and token, and a loaded page can talk only to its own origin. This proxy gives all hosts one
// origin: it serves the studio's scripts itself, and passes what is asked below a token on to that token's host.
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { studioFile } from '../../../workspace/studio-files';
import { ROOT } from '../../folders';

/** The script that holds Monaco. The bundler has the studio take the editor's module from the script's export `t`. */
const JSON_EDITOR = /\/json-editor-[\w-]+\.js$/;

/** Is served in that script's place. It has all that the script has, but draws no editor while `window.hidesJsonPane` is set. */
const hidingEditor = (script: string) => `
  import { t as real } from '${script}';
  export * from '${script}';
  const Nothing = () => null;
  export const t = { get default() { return window.hidesJsonPane ? Nothing : real.default; } };`;

async function serveAsset({ pathname, search }: URL, response) {
  const { status, headers, body } = await studioFile(ROOT, pathname.slice(1));
  response
    .writeHead(status, { ...headers, 'Cache-Control': 'max-age=86400, immutable' })
    .end(JSON_EDITOR.test(pathname) && !search ? hidingEditor(`${pathname}?real`) : body);
}

async function serveIndex(hostUrl: string, response) {
  const served = await fetch(hostUrl);
  const html = (await served.text()).replaceAll('"./assets/', '"/assets/');
  const { 'transfer-encoding': _, 'content-length': __, ...headers } = Object.fromEntries(served.headers);
  response.writeHead(served.status, headers).end(html);
}

function forward(url: string, request, response) {
  const { host: _, origin: __, ...headers } = request.headers;
  const onward = httpRequest(url, { method: request.method, headers, agent: false }, (served) => {
    response.writeHead(served.statusCode, served.headers).flushHeaders();
    pipeline(served, response, () => {});
  });
  request.pipe(onward.on('error', () => response.destroy()));
}

export async function startProxy() {
  const hosts = new Map<string, string>();
  const server = createServer((request, response) => {
    const [, token, path] = /^\/([^/]*)\/?(.*)/.exec(request.url);
    const host = hosts.get(token);
    if (!host) void serveAsset(new URL(request.url, origin), response);
    else if (path) forward(host + path, request, response);
    else serveIndex(host, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** The studio's page, with no host behind it. */
    hostless: `${origin}/`,
    /** The address at which the proxy shows a host. It holds the host's token, so a late call reaches no other host. */
    addressOf(url: string) {
      const token = new URL(url).pathname.replaceAll('/', '');
      hosts.set(token, url);
      return `${origin}/${token}/`;
    },
  };
}
