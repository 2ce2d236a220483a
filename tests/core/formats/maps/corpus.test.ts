// The example maps of Tiled and LDtk. What is expected is read from their text, without the readers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openImport } from '../../../../core/formats/open-import';
import { CORPUS } from '../../../corpus';
import { project, rowsOf } from './importing';

const filesIn = (folder, ending) =>
  CORPUS
    ? readdirSync(join(CORPUS, 'maps', folder)).flatMap((name) =>
        name.endsWith(ending) ? join(CORPUS, 'maps', folder, name) : [],
      )
    : [];
const textOf = (path) => readFileSync(path, 'utf8');
/** What a shift is given where its map lacks it. */
const SUPPLIED = ['entrance', 'kitchen', 'table'];
const ownObjects = ({ objects = [] }) => objects.filter(({ type }) => !SUPPLIED.includes(type));

/** Reading and drawing do not depend on the kind, so each list of files is opened once. */
const opened = new Map();
const open = (paths, tools) =>
  opened.get(`${paths}`) ?? opened.set(`${paths}`, openImport(paths, tools)).get(`${paths}`);

describe.skipIf(!CORPUS).each([undefined, 'puzzle', 'shift'])('with the kind %s', (kind) => {
  test('each orthogonal map of Tiled has its size and its objects, and the others are refused by name', async () => {
    const paths = filesIn('tiled', '.tmx');
    const texts = paths.map(textOf).filter((text) => text.includes('orientation="orthogonal"'));
    const { levels, errors, said } = await project().run(paths, { kind, open });
    expect(levels.map((level) => [level.width, level.height, ownObjects(level).length])).toEqual(
      texts.map((text) => [
        ...text
          .match(/<map .*? width="(\d+)" height="(\d+)"/)
          .slice(1)
          .map(Number),
        text.match(/<object (?!.*player)/g)?.length ?? 0,
      ]),
    );
    expect(errors).toEqual(texts.map(() => 'draft'));
    expect(levels.every(({ backdrop }) => backdrop)).toBe(true);
    expect(said.filter((line) => line.includes('error:'))).toEqual([
      expect.stringContaining('"hexagonal-mini" is hexagonal'),
    ]);
  });

  test('each level of LDtk has its size, its entities and each wall in its cell', async () => {
    const paths = filesIn('ldtk', '.ldtk');
    const expected = paths.flatMap((path) => {
      const { defs, levels } = JSON.parse(textOf(path));
      const wall = defs.layers
        .flatMap(({ intGridValues }) => intGridValues)
        .find(({ identifier }) => identifier === 'walls').value;
      return levels.map((entry) => {
        const { layerInstances } = entry.externalRelPath
          ? JSON.parse(textOf(join(path, '..', entry.externalRelPath)))
          : entry;
        const { __cWid, __cHei, intGridCsv } = layerInstances.find(({ __type }) => __type === 'IntGrid');
        const entities = layerInstances
          .flatMap(({ entityInstances }) => entityInstances)
          .filter(({ __identifier }) => __identifier !== 'Player');
        return [
          __cWid,
          __cHei,
          entities.map(({ __grid }) => __grid),
          intGridCsv.map((value) => Number(value === wall)).join(''),
        ];
      });
    });
    const { levels, errors } = await project().run(paths, { kind, open });
    const wallsOf = (level) => rowsOf(level).join('').replaceAll(/[^#]/g, '0').replaceAll('#', '1');
    expect(
      levels.map((level) => [
        level.width,
        level.height,
        ownObjects(level).map(({ x, y }) => [x, y]),
        wallsOf(level),
      ]),
    ).toEqual(expected);
    expect(errors).toEqual(expected.map(() => 'draft'));
    expect(new Set(levels.map((level) => level.kind ?? 'puzzle'))).toEqual(new Set([kind ?? 'puzzle']));
  });
});
