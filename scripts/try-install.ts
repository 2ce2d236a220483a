// npm run try-install [-- --git]: installs the package outside the checkout, as a user would, and uses its commands and its library.
// It installs `npm pack`'s tarball or, with --git, the last commit by its git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Project } from '../core/host/host';
import { tryEngine } from './try-engine';

const ROOT = join(import.meta.dirname, '..');
const CORPUS_CAMPAIGNS = [
  ...['algorithy', 'boards', 'hard-boards'].map((name) => `${name}/levels`),
  ...['course2-sequence', 'course2-loops', 'course3-conditionals'].map((name) => `lessons/${name}`),
];
const place = mkdtempSync(join(tmpdir(), 'parlour install '));
const bin = join(place, 'node_modules/.bin/parlour');
const env = { ...process.env, PARLOUR_DATA: join(place, 'data') };

function run(program: string, args: string[], cwd = place): string {
  console.log(`> ${program === bin ? 'parlour' : program} ${args.join(' ')}`);
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function parlour<Result>(...args: string[]): Result {
  return JSON.parse(run(bin, [...args, '--json'])) as Result;
}

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(ROOT).href}`;
  const packed = join(place, 'packed');
  mkdirSync(packed);
  run('npm', ['pack', '--loglevel=error', '--pack-destination', packed], ROOT);
  return join(packed, ...readdirSync(packed));
}

/** Opens the studio as on a first launch, and returns the copy of the samples that it shows. */
async function tryOpen(): Promise<Project> {
  console.log('> parlour open --no-launch');
  const host = spawn(bin, ['open', '--no-launch'], { cwd: place, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const lines = createInterface(host.stdout);
    const [url] = (await once(lines, 'line', { signal: AbortSignal.timeout(60_000) })) as [string];
    const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())?.[1];
    assert.equal((await fetch(new URL(String(script), url))).status, 200);
    const reply = await fetch(`${url}call`, {
      method: 'POST',
      body: JSON.stringify({ name: 'project', args: [] }),
    });
    return ((await reply.json()) as { value: Project }).value;
  } finally {
    host.kill();
  }
}

try {
  writeFileSync(join(place, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', source()]);
  const { folder, files } = await tryOpen();
  const levels = files.filter(({ path }) => !/(campaign|parlour)\.json$/.test(path)).length;
  assert.ok(levels > 0);
  assert.equal(parlour<{ levels: number }>('check', folder).levels, levels);
  const puzzles = join(folder, 'puzzles');
  assert.ok(parlour<{ status: string }[]>('solve', puzzles).every(({ status }) => status === 'proven'));
  assert.ok(parlour<unknown[]>('playtest', join(folder, 'diner'), '--runs', '4').length > 0);
  for (const format of ['bundle', 'png', 'html']) {
    const out = join(place, format === 'bundle' ? 'bundle.json' : format);
    assert.ok(
      parlour<{ files: string[] }>('export', puzzles, '--format', format, '--out', out).files.length > 0,
    );
  }
  const corpus = process.env.PARLOUR_CORPUS;
  const campaigns = [
    ...['puzzles', 'diner', 'banquet', 'tea-room'].map((name) => join(folder, name)),
    ...(corpus ? CORPUS_CAMPAIGNS.map((name) => join(corpus, name)) : []),
  ];
  const bundles = campaigns.flatMap(
    (campaign, index) =>
      parlour<{ files: string[] }>('export', campaign, '--out', join(place, `${index}.json`)).files,
  );
  await tryEngine(place, bundles, parlour<{ levels: number }>('check', ...campaigns).levels);
  console.log('The installed package works.');
} finally {
  rmSync(place, { recursive: true, force: true });
}
