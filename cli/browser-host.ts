// Serves the studio to a browser on this computer. The token is the first part of every path: it survives a reload and
// reaches workers with no help from the page, and unlike a cookie it is not sent to other ports.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { isObject } from '../core/json/value';
import { LIMITS } from '../core/limits';
import { type Address, lastAddress, rememberAddress } from '../workspace/last-address';
import { refusal, SAFETY_HEADERS, type Served, studioFile } from '../workspace/studio-files';
import { Workspace } from '../workspace/workspace';
import { BrowserPages } from './browser-pages';

/** Room for the largest bundle, escaped as a JSON string. */
const MAX_CALL_BYTES = 2 * LIMITS.bundleBytes;

interface BrowserHost {
  url: string;
  folder: string;
  close: () => void;
}

function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** A foreign Host is a name that was pointed at this computer; a foreign Origin is another site's page. */
function isFromStudio({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return host !== undefined && own.includes(host) && (origin === undefined || origin === `http://${host}`);
}

async function serveCall(pages: BrowserPages, request: IncomingMessage): Promise<Served> {
  if (!(Number(request.headers['content-length']) <= MAX_CALL_BYTES))
    return refusal(413, `A call must state its length, and the limit is ${MAX_CALL_BYTES / 1e6} MB.`);
  const call = await json(request).catch(() => undefined);
  if (!isObject(call)) return refusal(400, 'A call must be a JSON object.');
  return {
    status: 200,
    headers: { ...SAFETY_HEADERS, 'Content-Type': 'application/json' },
    body: JSON.stringify(await pages.answer(call)),
  };
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Takes the address that the folder last had if it can, even before a move, so that a tab that is still open goes on working. */
async function takeAddress(
  server: Server,
  { folder, formerPaths }: Workspace,
  asked: number | undefined,
): Promise<Address> {
  const [last] = [...formerPaths, folder].flatMap((path) => lastAddress(path) ?? []);
  const isKept =
    last && (asked ?? last.port) === last.port && (await listen(server, last.port).catch(() => 0));
  const address = isKept
    ? last
    : { port: await listen(server, asked ?? 0), token: randomBytes(24).toString('hex') };
  if (!isKept || formerPaths.length > 0) rememberAddress(folder, address);
  return address;
}

/** Opens a folder or a level file. Port 0 takes any free one, and a new token. */
export async function startBrowserHost(
  installation: string,
  target: string,
  askedPort?: number,
): Promise<BrowserHost> {
  const workspace = new Workspace(target);
  const pages = new BrowserPages(workspace);
  const server = createServer();
  const { port, token } = await takeAddress(server, workspace, askedPort);
  // A start without a folder opens the last one used, which may be one that was picked in the studio.
  workspace.onOpen = (folder) => rememberAddress(folder, { port, token });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Served | undefined> {
    if (!isFromStudio(request)) return refusal(403, 'Parlour answers only its own page, on this computer.');
    const [, given = '', path = '', query] = /^\/([^/?]*)\/([^?]*)(.*)/.exec(request.url ?? '') ?? [];
    if (!isToken(given, token))
      return refusal(403, 'Use the whole address that Parlour printed when it started.');
    if (request.method === 'POST' && path === 'call') return serveCall(pages, request);
    if (request.method !== 'GET') return refusal(405, 'That method is not allowed here.');
    if (path !== 'events') return studioFile(installation, path);
    pages.stream(new URLSearchParams(query), response);
    response.writeHead(200, { ...SAFETY_HEADERS, 'Content-Type': 'text/event-stream' }).flushHeaders();
    return undefined;
  }

  server.on('request', (request, response) => {
    route(request, response)
      .then((served) => served && response.writeHead(served.status, served.headers).end(served.body))
      .catch(() => response.destroy());
  });
  return {
    url: `http://127.0.0.1:${port}/${token}/`,
    folder: workspace.folder,
    close() {
      workspace.close();
      server.close().closeAllConnections();
    },
  };
}
