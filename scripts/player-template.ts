// Builds renderer/player/ into one HTML text, which core/formats/html.ts fills with a campaign.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type Rolldown } from 'vite';
import { PAGE_DATA_MARK } from '../core/formats/page-data';
import { escapeHtml } from '../core/wording';

const ROOT = join(import.meta.dirname, '..');
const LICENCES = 'licences.json';

/** What testers must not be sent, for its size or because it could solve their levels. One careless import would bring it. */
const UNWANTED =
  /core\/kinds\/\w+\/(planner|bots|search|calibration|solve)\b|schemas\/generated\/|node_modules\/(ajv|monaco-editor|konva)\//;

async function bundled(): Promise<Rolldown.RolldownOutput['output']> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    root: ROOT,
    plugins: [react()],
    build: {
      write: false,
      cssCodeSplit: false,
      license: { fileName: LICENCES },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: join(ROOT, 'renderer/player/main.tsx'),
        output: { format: 'iife' },
        // No module of core/ does anything on import, so one that is only imported in passing can be left out.
        treeshake: { moduleSideEffects: (id) => !id.startsWith(join(ROOT, 'core').replaceAll('\\', '/')) },
      },
    },
  })) as Rolldown.RolldownOutput;
  const unwanted = Object.entries(output[0].modules).find(
    ([id, { renderedLength }]) => renderedLength > 0 && UNWANTED.test(id.replaceAll('\\', '/')),
  );
  if (unwanted) throw new Error(`The playable page must not hold ${unwanted[0]}.`);
  return output;
}

interface Licence {
  name: string;
  /** Such as MIT. It stands in where a package has no text. */
  identifier?: string;
  text?: string;
}

/** Many packages have the very same notice, which is then given once under all their names. */
function licencesText(licences: readonly Licence[]): string {
  const namesByText = new Map<string, string[]>();
  for (const { name, identifier, text = `Licence: ${identifier}` } of licences)
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  return [...namesByText].map(([text, names]) => `# ${names.join(', ')}\n\n${text.trim()}\n`).join('\n');
}

export async function playerTemplate(): Promise<string> {
  const [{ code }, ...assets] = await bundled();
  const asset = (ending: string): string =>
    assets
      .flatMap((each) => (each.type === 'asset' && each.fileName.endsWith(ending) ? each.source : []))
      .map((source) => Buffer.from(source).toString())
      .join('\n');
  // These can stand only in a string or a pattern, where the escape means the same.
  const script = code.replaceAll(/<(?=\/?script|!--)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = readFileSync(join(ROOT, 'renderer/public/icon.svg'), 'base64');
  const own = { name: 'Parlour', text: readFileSync(join(ROOT, 'LICENSE'), 'utf8') };
  const licences = licencesText([own, ...(JSON.parse(asset(LICENCES)) as Licence[])]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
${PAGE_DATA_MARK}
<style>${asset('.css')}</style>
</head>
<body>
<div id="root"><p class="empty">This game needs JavaScript. If you see a preview, open the file in a web browser.</p></div>
<pre id="licences" hidden>${escapeHtml(licences)}</pre>
<script>${script}</script>
</body>
</html>
`;
}
