import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { corridor, exported, sample } from '../core/formats/campaigns';
import { CORPUS, corpusLevels } from '../corpus';
import { ROOT } from '../folders';
import { inFolder } from './parlour';

const COURSE = { 'course/Level1.json': corridor('1'), 'course/Level2.json': corridor('2') };
const BUNDLE = exported('bundle', { 'Level1.json': corridor('1'), 'Level2.json': corridor('2') })[
  'course.bundle.json'
];

describe('export', () => {
  test('--out names the one file, or its folder', async () => {
    const { parlour, read } = inFolder({ files: COURSE });
    const filesOf = async (out) =>
      (await parlour('export', 'course', '--format', 'bundle', '--out', out, '--json')).json();
    expect(await filesOf('build/game.json')).toEqual({ files: [join('build', 'game.json')] });
    expect(await filesOf('v1.2')).toEqual({ files: [join('v1.2', 'course.bundle.json')] });
    expect([read('build/game.json'), read('v1.2/course.bundle.json')]).toEqual([BUNDLE, BUNDLE]);
    expect(
      await parlour('export', 'course', '--format', 'algorithy', '--out', 'build/game.json'),
    ).toMatchObject({ code: 2, err: expect.stringContaining('must be a folder') });
  });

  test('overwrites only with --force, and the same bytes are no overwrite', async () => {
    const { parlour, read, list, folder } = inFolder({ files: { ...COURSE, 'game/index.ts': 'mine' } });
    const call = ['export', 'course', '--format', 'algorithy', '--out', 'game'];
    const before = list();
    expect(await parlour(...call)).toMatchObject({
      code: 1,
      err: expect.stringMatching(/index.ts holds something else; --force/),
    });
    expect([list(), read('game/index.ts')]).toEqual([before, 'mine']);
    expect(await parlour(...call, '--force')).toMatchObject({
      code: 0,
      err: expect.stringContaining('leaves out objects'),
    });
    const { ino } = statSync(join(folder, 'game/index.ts'));
    expect((await parlour(...call)).code).toBe(0);
    expect(statSync(join(folder, 'game/index.ts')).ino).toBe(ino);
  });

  test('lists every cause with its place, and writes nothing', async () => {
    const files = {
      'course/Level1.json': corridor('1', { optimalIterations: 5 }),
      'course/Level2.json': corridor('2', { optimalIterations: undefined }),
    };
    const { parlour, exists } = inFolder({ files });
    const { code, err, json } = await parlour('export', '.', '--format', 'png', '--out', 'out', '--json');
    expect(err).toMatch(
      /course.Level1.json:\d+:\d+: error: .*\[stale-count\]\ncourse.Level2.json:1:1: error: .*\[draft\]/,
    );
    expect([code, json(), exists('out')]).toEqual([1, { files: [] }, false]);
  });

  test("gives no files when it is refused the campaign's own folder", async () => {
    const objects = [{ id: 'floor', type: 'dancefloor', x: 0, y: 0, width: 1, height: 1 }];
    const { parlour } = inFolder({ files: { 'course/Level1.json': corridor('1', { objects }) } });
    const call = ['export', 'course', '--format', 'algorithy', '--out', 'course', '--force', '--json'];
    const { code, err, json } = await parlour(...call);
    expect([code, json(), err]).toEqual([1, { files: [] }, expect.stringContaining('Choose another folder')]);
  });

  test('takes one campaign at a time, and says which others there are', async () => {
    const { parlour, write } = inFolder({ files: { ...COURSE, 'other/Level1.json': corridor() } });
    expect(await parlour('export', '.', '--out', 'a.json')).toMatchObject({
      code: 2,
      err: expect.stringContaining('one at a time: course, other'),
    });
    write('Level1.json', corridor());
    expect(await parlour('export', '.', '--out', 'a.json')).toMatchObject({
      code: 0,
      err: expect.stringContaining('left out: course, other'),
    });
  });

  test('follows no link out of its folder', async () => {
    const { parlour, folder, base } = inFolder({ files: { ...COURSE, 'maps/note.txt': '' } });
    mkdirSync(join(base, 'elsewhere'));
    symlinkSync(join(base, 'elsewhere'), join(folder, 'maps/art'), 'junction');
    expect((await parlour('export', 'course', '--format', 'tiled', '--out', 'maps', '--force')).code).toBe(1);
    expect([readdirSync(join(base, 'elsewhere')), readdirSync(join(folder, 'maps')).sort()]).toEqual([
      [],
      ['art', 'note.txt'],
    ]);
  });

  test('draws one level under the name that is given, the same each time', async () => {
    const { parlour, spawnParlour, folder } = inFolder({
      files: { 'Level1.json': corridor('1', { target: { x: 2, y: 0, color: '#0000ff' } }) },
    });
    const call = ['export', 'Level1.json', '--format', 'png', '--out', 'first.png'];
    expect([(await parlour(...call)).code, (await spawnParlour(...call)).code]).toEqual([0, 0]);
    const image = await loadImage(readFileSync(join(folder, 'first.png')));
    const pen = createCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    expect([image.width, image.height]).toEqual([192, 128]);
    expect([...pen.getImageData(160, 49, 1, 1).data]).toEqual([0, 0, 255, 255]);
  });

  test("the manual's loader reads a real bundle", async () => {
    const [, loader] = /```js\n([^]*?)```/.exec(
      readFileSync(join(ROOT, 'docs/reference/export-formats.md'), 'utf8'),
    );
    const game =
      "import { loadCampaign } from './loader.mjs'; console.log(JSON.stringify(loadCampaign('diner.json')));";
    const { parlour, folder } = inFolder({
      copyOf: 'sample-levels/diner',
      files: { 'loader.mjs': loader, 'game.mjs': game },
    });
    await parlour('export', '.', '--format', 'bundle', '--out', 'diner.json');
    expect(
      JSON.parse(execFileSync(process.execPath, ['game.mjs'], { cwd: folder, encoding: 'utf8' })),
    ).toMatchObject(
      sample('diner').levels.map((level) => ({
        title: level.title.en,
        map: level.map,
        objects: level.objects,
        rules: { goal: level.rules.goal, movement: { hands: 2 } },
        par: { actions: level.optimalActionCount, cycles: level.optimalIterations },
      })),
    );
  });
});

describe('the Algorithy registry', () => {
  /** Type-checks the registry, and loads it. */
  async function modulesOf(copyOf) {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'preserve',
      resolveJsonModule: true,
      types: [],
      lib: ['es5'],
    };
    const { parlour, folder, base, write } = inFolder({ copyOf });
    expect((await parlour('export', '.', '--format', 'algorithy', '--out', '../game')).code).toBe(0);
    write('../game/tsconfig.json', { compilerOptions, files: ['index.ts'] });
    execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', '../game'], {
      cwd: folder,
    });
    return (await import(join(base, 'game/index.ts'))).levelModules;
  }

  test('type-checks and loads the samples', async () => {
    const expected = sample('puzzles').levels.map(
      ({ kind, formatVersion, objects, optimalSearch, ...level }) => [
        `Level${level.slug}.json`,
        { default: level },
      ],
    );
    expect(Object.entries(await modulesOf('sample-levels/puzzles'))).toEqual(expected);
  });

  test.skipIf(!CORPUS)("type-checks and loads the game's own levels, equal to the originals", async () => {
    const expected = corpusLevels('algorithy').map(({ name, level }) => [name, { default: level }]);
    expect(await modulesOf(join(CORPUS, 'algorithy/levels'))).toEqual(Object.fromEntries(expected));
  });
});

describe('import', () => {
  test('restores a campaign, which exports to the same bytes', async () => {
    const { parlour, read } = inFolder({ files: { 'in.json': BUNDLE } });
    const { json } = await parlour('import', 'in.json', '--out', 'new/place', '--json');
    expect(json()).toEqual({
      files: ['Level1.json', 'Level2.json', 'campaign.json'].map((name) => join('new/place', name)),
    });
    await parlour('export', 'new/place', '--out', 'again.json');
    expect(read('again.json')).toBe(BUNDLE);
  });

  test('replaces other work only with --force', async () => {
    const mine = corridor('2', { title: { en: 'Mine' } });
    const { parlour, read, list } = inFolder({ files: { 'in.json': BUNDLE, 'course/mine.json': mine } });
    const call = ['import', 'in.json', '--out', 'course'];
    expect(await parlour(...call)).toMatchObject({
      code: 1,
      err: expect.stringContaining('mine.json holds something else'),
    });
    expect([list(), JSON.parse(read('course/mine.json'))]).toEqual([['course/mine.json', 'in.json'], mine]);
    expect([(await parlour(...call, '--force')).code, (await parlour(...call)).code]).toEqual([0, 0]);
    expect(JSON.parse(read('course/mine.json'))).toEqual(corridor('2'));
  });

  test('reports a hash that does not match', async () => {
    const { parlour, exists } = inFolder({ files: { 'in.json': BUNDLE.replace('Corridor 2', 'Changed') } });
    const { code, err } = await parlour('import', 'in.json', '--out', 'out');
    expect(err).toMatch(/in.json:\d+:\d+: error: levels\[1\] does not match its hash[^]*--ignore-hashes/);
    expect([code, exists('out')]).toEqual([1, false]);
    expect((await parlour('import', 'in.json', '--out', 'out', '--ignore-hashes')).code).toBe(0);
  });

  test('refuses a file past 100 MB by its size, and one that is not UTF-8', async () => {
    const { parlour, folder } = inFolder({
      files: { 'huge.json': '', 'wide.json': Buffer.from(`\uFEFF${JSON.stringify(corridor())}`, 'utf16le') },
    });
    truncateSync(join(folder, 'huge.json'), 100_000_001);
    expect(await parlour('import', 'huge.json', '--out', 'out')).toMatchObject({
      code: 1,
      err: expect.stringContaining('limit of 100 MB'),
    });
    expect(await parlour('import', 'wide.json', '--out', 'out')).toMatchObject({
      code: 1,
      err: expect.stringContaining('not UTF-8'),
    });
  });
});
