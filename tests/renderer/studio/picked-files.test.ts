import { expect, test } from 'vitest';
import { findPicked, importsAmong } from '../../../renderer/studio/files/picked-files';

const filesOf = (texts) =>
  Object.entries<string>(texts).map(([path, text]) => ({
    path,
    size: text.length,
    bytes: async () => Buffer.from(text),
  }));

test('what a map names is found by its name and, among namesakes, by its folders', () => {
  const files = filesOf({ 'game/old/été.png': '', 'game/art/été.png': '', 'set.tsx': '' });
  const found = (path) => findPicked(files, path)?.path;
  expect(found(`game/maps/../art/${'été'.normalize('NFD')}.PNG`)).toBe('game/art/été.png');
  expect([found('C:/Users/me/sets/set.tsx'), found('art/other.png')]).toEqual(['set.tsx', undefined]);
});

test('of a folder only the maps are imported, in the order of their numbers', async () => {
  const files = filesOf({
    'game/map10.tmx': '',
    'game/map2.json': '{ "layers": [] }',
    'game/package.json': '{}',
    'game/set.tsx': '',
    'game/world.ldtk': '',
    'game/world/One.ldtkl': '',
    'game/world/backups/old/world.ldtk': '',
  });
  expect(await importsAmong(files)).toEqual(['game/map2.json', 'game/map10.tmx', 'game/world.ldtk']);
});
