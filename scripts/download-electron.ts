// download-electron.ts INSTALLER: runs Electron's installer, which by itself ignores HTTPS_PROXY and shows no progress.
import { pathToFileURL } from 'node:url';

const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
const MB = 1e6;

/** A terminal gets one line that is rewritten, and a log a line for every 10 MB. */
function progressMeter(totalBytes: number): TransformStream<Uint8Array, Uint8Array> {
  const { isTTY } = process.stdout;
  const step = isTTY ? MB : 10 * MB;
  const ofTotal = totalBytes > 0 ? ` of ${Math.round(totalBytes / MB)}` : '';
  let bytes = 0;
  const show = (isLast = false): void => {
    const line = `Downloading Electron: ${Math.round(bytes / MB)}${ofTotal} MB`;
    process.stdout.write(`${line}${isTTY && !isLast ? '\r' : '\n'}`);
  };
  return new TransformStream({
    start: () => show(),
    transform(chunk, controller) {
      const stepsBefore = Math.floor(bytes / step);
      bytes += chunk.length;
      if (Math.floor(bytes / step) > stepsBefore) show();
      controller.enqueue(chunk);
    },
    flush: () => show(true),
  });
}

if (PROXY_VARIABLES.some((name) => process.env[name])) process.env.ELECTRON_GET_USE_PROXY = 'true';
process.env.ELECTRON_GET_NO_PROGRESS = 'true';

// The installer takes no callback for progress, but downloads with the global `fetch`.
const plainFetch = fetch;
globalThis.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok || !response.body) return response;
  const meter = progressMeter(Number(response.headers.get('content-length')));
  return new Response(response.body.pipeThrough(meter), response);
};

await import(pathToFileURL(process.argv[2] ?? '').href);
