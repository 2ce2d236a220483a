// Serves the studio to a browser on this computer. The token is the first part of every path: it survives a reload and
// reaches workers with no help from the page, and unlike a cookie it is not sent to other ports.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { CALL_NAMES, type Reply } from '../core/host/wire';
import { isObject } from '../core/json/value';
import { LIMITS } from '../core/limits';
import { answer } from '../workspace/calls';
import { refusal, SAFETY_HEADERS, type Served, studioFile } from '../workspace/studio-files';
import { Workspace } from '../workspace/workspace';

/** Room for the largest bundle, escaped as a JSON string. */
const MAX_CALL_BYTES = 2 * LIMITS.bundleBytes;

/** The calls whose paths mean something only in the folder that the caller has open. */
const BOUND_TO_FOLDER: unknown[] = ['commit', 'keepDraft', 'dropDraft', 'backups', 'deletedLevels'];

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

async function serveCall(workspace: Workspace, request: IncomingMessage): Promise<Served> {
  if (!(Number(request.headers['content-length']) <= MAX_CALL_BYTES))
    return refusal(413, `A call must state its length, and the limit is ${MAX_CALL_BYTES / 1e6} MB.`);
  const call = await json(request).catch(() => undefined);
  if (!isObject(call)) return refusal(400, 'A call must be a JSON object.');
  const { name, args, folder = workspace.folder } = call;
  const reply: Reply =
    folder !== workspace.folder && BOUND_TO_FOLDER.includes(name)
      ? {
          error: `Another tab has opened ${workspace.folder}. Open this tab's folder there again, then go on here.`,
        }
      : await answer(workspace, CALL_NAMES, { name, args });
  return {
    status: 200,
    headers: { ...SAFETY_HEADERS, 'Content-Type': 'application/json' },
    body: JSON.stringify(reply),
  };
}

/** Opens a folder or a level file. Port 0 takes any free one. */
export async function startBrowserHost(
  installation: string,
  target: string,
  port: number,
): Promise<BrowserHost> {
  const token = randomBytes(24).toString('hex');
  const pages = new Set<ServerResponse>();
  const workspace: Workspace = new Workspace(target, (event) => {
    for (const page of pages) page.write(`data: ${JSON.stringify({ folder: workspace.folder, event })}\n\n`);
  });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Served | undefined> {
    if (!isFromStudio(request)) return refusal(403, 'Parlour answers only its own page, on this computer.');
    const [, given = '', path = ''] = /^\/([^/?]*)\/([^?]*)/.exec(request.url ?? '') ?? [];
    if (!isToken(given, token))
      return refusal(403, 'Use the whole address that Parlour printed when it started.');
    if (request.method === 'POST' && path === 'call') return serveCall(workspace, request);
    if (request.method !== 'GET') return refusal(405, 'That method is not allowed here.');
    if (path !== 'events') return studioFile(installation, path);
    response.writeHead(200, { ...SAFETY_HEADERS, 'Content-Type': 'text/event-stream' }).flushHeaders();
    pages.add(response.on('close', () => pages.delete(response)));
    return undefined;
  }

  const server = createServer((request, response) => {
    route(request, response)
      .then((served) => served && response.writeHead(served.status, served.headers).end(served.body))
      .catch(() => response.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    folder: workspace.folder,
    close() {
      workspace.close();
      server.close().closeAllConnections();
    },
  };
}
