// The built renderer, as both hosts serve it.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pathBelow } from './paths';

/** Monaco needs inline styles, and thumbnails need data: and blob: images. Nothing may come from or go to elsewhere. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SAFETY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** An asset's name holds a hash of its content. A browser that keeps a script also keeps what it has compiled of it. */
const KEPT = { 'Cache-Control': 'private, max-age=31536000, immutable' };

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

export interface Served {
  status: number;
  headers: Record<string, string>;
  body: Buffer<ArrayBuffer> | string;
}

export function refusal(status: number, message: string): Served {
  return {
    status,
    headers: { ...SAFETY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' },
    body: message,
  };
}

/** `installation` is the folder that holds dist/, and `urlPath` the part of an address after the studio's own. */
export async function studioFile(installation: string, urlPath: string): Promise<Served> {
  const root = join(installation, 'dist/renderer');
  try {
    const file = join(root, decodeURIComponent(urlPath) || 'index.html');
    if (pathBelow(root, file) === undefined) return refusal(403, 'That path is outside the studio.');
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    const headers = { ...SAFETY_HEADERS, 'Content-Type': type, ...(urlPath.startsWith('assets/') && KEPT) };
    return { status: 200, headers, body: await readFile(file) };
  } catch {
    return refusal(404, 'The studio has no such file.');
  }
}
