// Uses each command of an installed package, and fails if `parlour --help` lists one that has no trial here.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { FORMATS } from '../core/formats/export';
import type { Project } from '../core/host/host';
import { cellFrom } from '../core/level/cell-kinds';

const FROZEN = join(import.meta.dirname, '../tests/fixtures/format-1');

const FORWARD = { action: 'move-forward' };
const STAIR = [FORWARD, { action: 'turn-right' }, FORWARD, { action: 'turn-left' }];

/** An open room that is meant to be crossed in stairs, with 6 blocks, but 5 go along two sides. */
const BEATEN_PUZZLE = {
  id: '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c',
  slug: '1',
  title: { en: 'Stairs' },
  width: 6,
  height: 6,
  map: ['######', '#....#', '#....#', '#....#', '#....#', '######'].map((row) => row.split('').map(cellFrom)),
  player: { x: 1, y: 1 },
  target: { x: 4, y: 4 },
  allowedActions: ['move-forward', 'turn-left', 'turn-right', 'for'],
  optimalActionCount: 6,
  optimalIterations: 20,
  optimalSolution: [{ action: 'for', count: 3, children: STAIR }],
};

/** The `parlour` command as it is installed in `folder`, where it is also run. */
export class InstalledCommand {
  private readonly bin: string;
  private readonly options: { cwd: string; env: NodeJS.ProcessEnv; stdio: ['ignore', 'pipe', 'inherit'] };

  constructor(readonly folder: string) {
    this.bin = join(folder, 'node_modules/.bin/parlour');
    const env = { ...process.env, PARLOUR_DATA: join(folder, 'data') };
    this.options = { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] };
  }

  /** Throws unless the exit code is 0. */
  text(...args: string[]): string {
    console.log(`> parlour ${args.join(' ')}`);
    return execFileSync(this.bin, args, { ...this.options, encoding: 'utf8' });
  }

  json<Result>(...args: string[]): Result {
    return JSON.parse(this.text(...args, '--json')) as Result;
  }

  /** For a command that writes files: their full paths. */
  files(...args: string[]): string[] {
    return this.json<{ files: string[] }>(...args).files.map((file) => resolve(this.folder, file));
  }

  /** How many levels pass `check`. It throws if any does not. */
  checked(...paths: string[]): number {
    return this.json<{ levels: number }>('check', ...paths).levels;
  }

  /** Opens the studio as on a first launch, and returns the copy of the samples that it shows. */
  async open(): Promise<Project> {
    console.log('> parlour open --no-launch');
    const host = spawn(this.bin, ['open', '--no-launch'], this.options);
    try {
      const lines = createInterface(host.stdout);
      const [url] = (await once(lines, 'line', { signal: AbortSignal.timeout(60_000) })) as [string];
      const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())?.[1];
      assert.equal((await fetch(new URL(String(script), url))).status, 200);
      const body = JSON.stringify({ name: 'project', args: [] });
      const reply = await fetch(`${url}call`, { method: 'POST', body });
      return ((await reply.json()) as { value: Project }).value;
    } finally {
      host.kill();
    }
  }
}

/** A trial writes only to a folder with its command's name, so the samples stay as they are. */
function trialsOf(parlour: InstalledCommand, samples: Project): Record<string, () => void> {
  const [puzzles, diner] = [join(samples.folder, 'puzzles'), join(samples.folder, 'diner')];
  const inFolder = (...parts: string[]): string => join(parlour.folder, ...parts);
  const statuses = (...args: string[]): Set<string> =>
    new Set(parlour.json<{ status: string }[]>(...args).map(({ status }) => status));
  const levels = samples.files.filter(({ path }) => !/(campaign|parlour)\.json$/.test(path));
  return {
    open: () => assert.ok(levels.length > 0),
    check: () => assert.equal(parlour.checked(samples.folder), levels.length),
    run: () =>
      assert.equal(parlour.json<{ outcome: string }>('run', join(diner, 'Level1.json')).outcome, 'won'),
    solve: () => assert.deepEqual(statuses('solve', puzzles), new Set(['proven'])),
    set() {
      cpSync(join(puzzles, 'Level1.json'), inFolder('set/Level1.json'));
      parlour.text('set', 'set', 'title.fr=Un café', '--write');
      assert.match(readFileSync(inFolder('set/Level1.json'), 'utf8'), /"fr": "Un café"/);
    },
    repair() {
      mkdirSync(inFolder('repair'));
      writeFileSync(inFolder('repair/Level1.json'), JSON.stringify(BEATEN_PUZZLE));
      assert.notDeepEqual(parlour.json('repair', 'repair/Level1.json', '--write'), []);
      assert.deepEqual(parlour.json('repair', 'repair/Level1.json'), []);
    },
    generate() {
      parlour.text('generate', '--out', 'generate', '--teaches', 'for', '--blocks', '4', '--count', '2');
      assert.equal(parlour.checked('generate'), 2);
    },
    playtest() {
      const rows = parlour.json<{ difficulty: unknown }[]>('playtest', diner, '--runs', '4');
      assert.deepEqual(new Set(rows.map(({ difficulty }) => typeof difficulty)), new Set(['number']));
    },
    runs() {
      cpSync(join(FROZEN, 'campaign'), inFolder('runs'), { recursive: true });
      assert.equal(parlour.json<unknown[]>('runs', 'runs', '--add', join(FROZEN, 'ann.runs.json')).length, 2);
    },
    tune() {
      cpSync(join(diner, 'Level1.json'), inFolder('tune/Level1.json'));
      writeFileSync(inFolder('tune/campaign.json'), '{ "title": { "en": "Tune" }, "targetCurve": [22] }');
      assert.deepEqual(statuses('tune', 'tune'), new Set(['tuned']));
    },
    export() {
      for (const { name } of FORMATS) {
        const campaign = name === 'jack' ? diner : puzzles;
        const [first] = parlour.files('export', campaign, '--format', name, '--out', `export/${name}`);
        assert.ok(statSync(String(first)).size > 0);
      }
    },
    import() {
      for (const format of ['bundle', 'tmx']) {
        const files = parlour.files('export', diner, '--format', format, '--out', `import/${format}`);
        parlour.text('import', ...files, '--out', `import/from-${format}`);
        assert.equal(parlour.checked(`import/from-${format}`), parlour.checked(diner));
      }
    },
  };
}

/** `samples` is what `parlour.open()` gave. */
export function tryCommands(parlour: InstalledCommand, samples: Project): void {
  const trials = trialsOf(parlour, samples);
  const [, list = ''] = parlour.text('--help').split('Commands:');
  const listed = list.match(/(?<=^ {2})[\w-]+/gm)?.filter((name) => name !== 'help');
  assert.deepEqual(new Set(Object.keys(trials)), new Set(listed));
  for (const trial of Object.values(trials)) trial();
}
