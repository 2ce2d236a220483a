import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readPicture } from '../../workspace/pictures';
import { bytesOf, GAME, PUZZLE, RACK } from '../game-project';
import { onDisk, opened, POSIX } from './opened';

const PNG = bytesOf(RACK);
const withBytes = (offset, ...bytes) =>
  Buffer.from(PNG).fill(Buffer.from(bytes), offset, offset + bytes.length);
const picture = (path, bytes = PNG) => ({ path, text: bytes.toString('base64'), encoding: 'base64' });

it.each([
  ['no such file', undefined],
  ['not a PNG, JPEG or WebP', 'GIF89a'],
  ['damaged', PNG.subarray(0, 60)],
  ['damaged', withBytes(PNG.indexOf('IDAT') + 9, 1, 2, 3)],
  ['damaged', bytesOf('campaign/backdrops/lawn.jpg').subarray(0, -20)],
  ['damaged', bytesOf('art/parquet.webp').subarray(0, -20)],
  ['9216 x 16 pixels, but the limit is 8192', withBytes(18, 0x24, 0)],
  ['limit of 16 MB', Buffer.alloc(16_000_001)],
])('a picture is refused: %s', (cause, content) => {
  const { folder } = onDisk({ files: content ? { 'a.png': content } : {} });
  expect(readPicture(folder, 'a.png', true).unreadable).toContain(cause);
});

it('finds a picture whichever way its accent is spelt', () => {
  expect(readPicture(GAME, RACK.normalize('NFD'))).toMatchObject({ width: 8, height: 16 });
});

it.runIf(POSIX)('no path and no link leads out of the project', () => {
  const { folder, base } = onDisk({
    files: { 'game/parlour.json': {}, 'game/in.png': PNG, 'beside.png': PNG },
  });
  writeFileSync(join(base, 'out.png'), PNG);
  symlinkSync('../beside.png', join(folder, 'game/link.png'));
  symlinkSync(base, join(folder, 'game/art'));
  symlinkSync('in.png', join(folder, 'game/fine.png'));
  const paths = [
    'game/link.png',
    'game/art/out.png',
    '../out.png',
    'game/../../out.png',
    join(base, 'out.png'),
    'game/fine.png',
  ];
  expect(paths.map((path) => 'data' in readPicture(folder, path, true))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

it('a project above the opened folder is listed, watched, committed with pictures and backed up', async () => {
  const disk = onDisk({ copyOf: GAME });
  const { workspace, project, events } = disk.open(join(disk.folder, 'campaign'));
  const { path, version, text } = project.files.at(-1);
  expect(path).toBe('../parlour.json');
  const changes = [{ from: { path, version }, to: { path, text: '{}' } }, { to: picture('../art/new.png') }];
  const taken = { to: picture('../art/sheet.png') };
  expect(workspace.commit([...changes, taken])).toMatchObject({ status: 'conflict', takenBy: 'other' });
  expect(disk.exists('art/new.png')).toBe(false);
  expect(workspace.commit([...changes, { to: picture(`../${RACK}`) }])).toMatchObject({
    status: 'done',
    files: [{ path }],
  });
  expect(workspace.backups(path)).toMatchObject([{ text }]);
  expect(workspace.readPictures(['../art/new.png'], false)).toMatchObject([{ width: 8, height: 16 }]);

  disk.write('parlour.json', '{ }');
  disk.write('art/new.png', bytesOf('art/sheet.png'));
  await expect
    .poll(() => new Set(events.map(({ type }) => type)), { timeout: 10_000 })
    .toEqual(new Set(['files', 'pictures']));

  for (const to of [
    picture('../../a.png'),
    { path: '../../parlour.json', text: '{}' },
    { path: '../Level1.json', text: '{}' },
    picture('a.sh'),
    picture('a.png', Buffer.from('text')),
  ])
    expect(() => workspace.commit([{ to }])).toThrow('Cannot save');
});

it('a conflict over a picture does not make it a level', () => {
  const { workspace } = opened({ 'a.png': PNG, 'Level1.json': PUZZLE });
  expect(workspace.commit([{ from: { path: 'a.png', version: 'old' }, to: picture('a.png') }]).status).toBe(
    'conflict',
  );
  expect(workspace.project().files).toHaveLength(1);
});
