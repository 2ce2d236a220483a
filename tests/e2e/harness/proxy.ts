// Each host has a new port and token, so a browser would fetch and compile the studio's scripts anew for every test.
// This proxy gives the scripts one address that may be cached, and passes all else on to the test's own host.
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { SAFETY_HEADERS, studioFile } from '../../../workspace/studio-files';
import { ROOT } from '../../folders';

/**
 * The script that holds Monaco, and an editor that draws nothing to serve in its place. The bundler has the studio take
 * the editor's module from the script's export `t`.
 */
export const JSON_EDITOR = /\/json-editor-[\w-]+\.js$/;
export const NO_JSON_EDITOR = 'export const t = { default: () => null };';

const WHOLE = 'whole';
const WITHOUT_JSON_PANE = 'without-json-pane';

async function serveAsset(variant: string, path: string, response) {
  const { status, headers, body } = await studioFile(ROOT, path);
  response
    .writeHead(status, { ...headers, 'Cache-Control': 'max-age=86400, immutable' })
    .end(variant === WITHOUT_JSON_PANE && JSON_EDITOR.test(path) ? NO_JSON_EDITOR : body);
}

async function serveIndex(hostUrl: string, variant: string, response) {
  const served = await fetch(hostUrl);
  const html = (await served.text()).replaceAll('"./assets/', `"/${variant}/assets/`);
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
  const hosts = new Map<string, { url: string; variant: string }>();
  const server = createServer((request, response) => {
    const [, first, path] = /^\/([^/]*)\/?(.*)/.exec(request.url);
    const host = hosts.get(first);
    if (first === WHOLE || first === WITHOUT_JSON_PANE) void serveAsset(first, path, response);
    else if (!host) response.writeHead(200, { ...SAFETY_HEADERS, 'Content-Type': 'text/html' }).end();
    else if (path) forward(host.url + path, request, response);
    else serveIndex(host.url, host.variant, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** An empty page. Unlike about:blank, it keeps the browser in the process that has compiled the studio. */
    emptyPage: `${origin}/`,
    /** The address at which the proxy shows a host. It holds the host's token, so a late call reaches no other host. */
    addressOf(url: string, jsonPane: boolean) {
      const token = new URL(url).pathname.replaceAll('/', '');
      hosts.set(token, { url, variant: jsonPane ? WHOLE : WITHOUT_JSON_PANE });
      return `${origin}/${token}/`;
    },
  };
}
