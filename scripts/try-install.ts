// npm run try-install [-- --git]: installs the package outside the checkout, as a user would, and uses its commands and its library.
// It installs `npm pack`'s tarball or, with --git, the last commit by its git URL.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InstalledCommand, tryCommands } from './try-commands';
import { tryEngine } from './try-engine';

const ROOT = join(import.meta.dirname, '..');
const CORPUS_CAMPAIGNS = [
  ...['algorithy', 'boards', 'hard-boards'].map((name) => `${name}/levels`),
  ...['course2-sequence', 'course2-loops', 'course3-conditionals'].map((name) => `lessons/${name}`),
];
const folder = mkdtempSync(join(tmpdir(), 'parlour install '));

function npm(cwd: string, ...args: string[]): void {
  console.log(`> npm ${args.join(' ')}`);
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(ROOT).href}`;
  const packed = join(folder, 'packed');
  mkdirSync(packed);
  npm(ROOT, 'pack', '--pack-destination', packed);
  return join(packed, ...readdirSync(packed));
}

try {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--no-audit', '--no-fund', source());
  const parlour = new InstalledCommand(folder);
  const samples = await parlour.open();
  tryCommands(parlour, samples);
  const corpus = process.env.PARLOUR_CORPUS;
  const campaigns = [
    ...['puzzles', 'diner', 'banquet', 'tea-room'].map((name) => join(samples.folder, name)),
    ...(corpus ? CORPUS_CAMPAIGNS.map((name) => join(corpus, name)) : []),
  ];
  const bundles = campaigns.flatMap((campaign, index) =>
    parlour.files('export', campaign, '--out', `${index}.json`),
  );
  await tryEngine(folder, bundles, parlour.checked(...campaigns));
  console.log('The installed package works.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
