import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BUNDLE, bytesOf, changed, GAME, PROJECT, PUZZLE, RACK, SHIFT } from '../game-project';
import { inFolder } from './parlour';

it('check names each mistake of the project once, at its line, and goes on to the levels', async () => {
  const project = changed(PROJECT, { 'objectTypes.statue.like': 'venus', 'objectTypes.butler.sprite.x': 32 });
  const { parlour, remove } = inFolder({
    copyOf: GAME,
    files: { 'parlour.json': project, 'other/Level2.json': SHIFT },
  });
  remove(RACK);
  remove('campaign/backdrops');
  const { code, json } = await parlour('check', 'campaign', 'other', '--json');
  const errors = json().problems.filter(({ severity }) => severity === 'error');
  expect([code, json().levels]).toEqual([1, 3]);
  expect(errors.map(({ file, message, line }) => [file, message, line > 1])).toEqual([
    ['parlour.json', expect.stringContaining('statue.like is "venus"'), true],
    ['parlour.json', `objectTypes.coat-rack.sprite is "${RACK}", but there is no such file`, true],
    ['parlour.json', expect.stringContaining('the picture is only 32 x 16 pixels'), true],
    [
      join('campaign', 'Level1.json'),
      'backdrop.image is "backdrops/lawn.jpg", but there is no such file',
      true,
    ],
  ]);
});

it('the frozen bundle imports to the frozen levels, with their definitions and pictures', async () => {
  const { parlour, read, folder } = inFolder();
  expect(await parlour('import', BUNDLE, '--out', 'back')).toMatchObject({ code: 0 });
  expect(['Level1.json', 'Level2.json'].map((name) => JSON.parse(read(`back/${name}`)))).toEqual([
    PUZZLE,
    SHIFT,
  ]);
  expect(readFileSync(join(folder, 'back', RACK))).toEqual(bytesOf(RACK));
  expect(await parlour('check', 'back')).toMatchObject({ code: 0 });
});

it('the Tea Room sample comes back from a bundle as it was, and exports as a page', async () => {
  const { parlour, read, list } = inFolder({ copyOf: 'sample-levels/tea-room' });
  const files = list();
  const exports = [
    parlour('export', '.', '--out', '../tea.bundle.json'),
    parlour('export', '.', '--format', 'html', '--out', '../page'),
  ];
  expect(await Promise.all(exports)).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(await parlour('import', '../tea.bundle.json', '--out', '../back')).toMatchObject({ code: 0 });
  const contentOf = (path) => (path.endsWith('.json') ? JSON.parse(read(path)) : read(path));
  for (const path of files) expect(contentOf(`../back/${path}`), path).toEqual(contentOf(path));
});
