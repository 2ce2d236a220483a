import { copyFileSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesHash } from '../../scripts/rules-hash';
import { Cache } from '../../workspace/cache';
import { onDisk } from './opened';

const filesIn = (data) => readdirSync(join(data, 'cache')).map((name) => join(data, 'cache', name));

test('two windows share what is kept, and a file that is damaged or belongs to another key counts as absent', () => {
  const { data } = onDisk({ files: {} });
  const [one, other] = [new Cache(), new Cache()];
  one.write('a', { score: 1 });
  const [a] = filesIn(data);
  other.write('b', { score: 2 });
  expect([other.read('a'), one.read('b'), one.read('c')]).toEqual([{ score: 1 }, { score: 2 }, null]);

  copyFileSync(
    filesIn(data).find((file) => file !== a),
    a,
  );
  expect(one.read('a')).toBeNull();
  for (const text of ['', '{"value":', 'null', '{"value":{"score":9}}']) {
    writeFileSync(a, text);
    expect(one.read('a')).toBeNull();
  }
  rmSync(join(data, 'cache'), { recursive: true });
  writeFileSync(join(data, 'cache'), 'not a folder');
  one.write('a', 1);
  expect(one.read('a')).toBeNull();
});

test('it stays within its room, and drops what has gone unused for longest', () => {
  const { data } = onDisk({ files: {} });
  const cache = new Cache(50_000);
  const value = 'x'.repeat(10_000);
  for (const key of 'abcd') cache.write(key, value);
  for (const file of filesIn(data)) utimesSync(file, 1, 1);
  cache.read('a');
  for (const key of 'efg') cache.write(key, value);
  expect(Array.from('abcdefg').filter((key) => cache.read(key))).toEqual(['a', 'e', 'f', 'g']);
  expect(filesIn(data).reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(50_000);
});

test('the hash of the rules changes with the engine, the bots, a default or a library', () => {
  const files = {
    'package.json': '1',
    'core/kinds/shift/bots/bot.ts': '1',
    'core/kinds/shift/engine/step.ts': '1',
    'schemas/shift.schema.json': '1',
  };
  const { folder } = onDisk({ files });
  const hashes = [rulesHash(folder)];
  for (const path of Object.keys(files)) {
    writeFileSync(join(folder, path), '2');
    hashes.push(rulesHash(folder));
  }
  expect(new Set(hashes).size).toBe(5);
});
