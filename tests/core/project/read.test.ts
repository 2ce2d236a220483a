import { describe, expect, it } from 'vitest';
import { isProjectFile } from '../../../core/campaign/project-file';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { Projects } from '../../../core/project/find';
import { readProject } from '../../../core/project/read';
import schema from '../../../schemas/project.schema.json';
import { changed, PROJECT, projectOf, PUZZLE } from '../../game-project';

it('reads types, fields and themes', () => {
  const { catalogue, problems } = projectOf(PROJECT);
  expect(problems).toEqual([]);
  expect(catalogue.get('coat-rack')).toMatchObject({
    title: 'Coat rack',
    layer: 'furniture',
    size: { width: 1, height: 2 },
  });
  expect(catalogue.get('butler')).toMatchObject({ layer: 'person', playsAs: 'waiter', resizable: false });
  expect(catalogue.get('kitchen').fields.at(-1).key).toBe('chef');
  expect(catalogue.project.themes.get('parquet').walls).toHaveLength(16);
});

it('lets a type be like any built-in one', () => {
  expect(schema.definitions.objectType.properties.like.enum).toEqual([...BUILT_IN_CATALOGUE.keys()]);
});

describe('a bad definition is named with its line, and leaves the others in force', () => {
  it.each([
    [{ layer: 'furnture' }, 'did you mean "furniture"', false],
    [{ like: 'sofa' }, 'like is "sofa", but must be one of', false],
    [{ like: 'table', layer: 'floor' }, 'that of a table is always furniture', false],
    [7, 'must be an object', false],
    [{ size: [0, 1] }, 'size[0] is 0', true],
    [{ like: 'waiter', size: [2, 1] }, 'always 1 x 1', true],
    [{ sprit: 'a.png' }, 'did you mean "sprite"', true],
    [{ sprite: '../a.png' }, 'must not leave', true],
    [{ sprite: 'art\\..\\..\\a.png' }, 'must not leave', true],
    [{ sprite: '/srv/a.png' }, 'not an absolute one', true],
    [{ sprite: 'C:\\a.png' }, 'not an absolute one', true],
    [{ sprite: 'art\\a.png' }, 'must be written with /', true],
    [{ sprite: 'a.gif' }, '.png, .jpg or .webp', true],
    [{ sprite: { x: 1 } }, 'has no "image"', true],
    [{ fields: [] }, 'fields must be an object', true],
    [{ fields: { x: { type: 'integer' } } }, 'every object has "x"', true],
    [{ like: 'spill', fields: { slowPercent: { type: 'integer' } } }, 'a spill has "slowPercent"', true],
    [{ fields: { n: {} } }, 'needs a "type" or an "enum"', true],
    [{ fields: { n: { type: 'enum' } } }, 'needs its choices', true],
    [{ fields: { n: { enum: [1, 'a'] } } }, 'mixes words and numbers', true],
    [{ fields: { n: { type: 'integer', enum: [1.5] } } }, 'are of the type "number"', true],
    [{ fields: { n: { enum: [1, 2], default: 3 } } }, 'is 3, but must be one of 1, 2', true],
    [{ fields: { n: { type: 'string', minLength: 1 } } }, 'does not check', true],
    [{ fields: { n: { type: 'array' } } }, 'needs "items"', true],
    [{ fields: { n: { type: 'array', items: { type: 'array' } } } }, 'cannot hold lists', true],
    [
      { fields: { n: { type: 'integer', minimum: 2, default: 1 } } },
      'n.default is 1, but must be at least 2',
      true,
    ],
  ])('%j', (definition, message, isKept) => {
    const { problems, catalogue } = projectOf({ objectTypes: { good: {}, bad: definition } });
    expect(problems).toMatchObject([{ message: expect.stringContaining(message) }]);
    expect(problems[0].message).toContain('objectTypes.bad');
    expect(problems[0].line).toBeGreaterThan(3);
    expect([catalogue.has('good'), catalogue.has('bad')]).toEqual([true, isKept]);
  });

  it.each([
    [{ objectTypes: { player: {} } }, 'not an object'],
    [{ objectTypes: { ':floor': {} } }, 'colon'],
    [{ objectTypes: { constructor: {} } }, 'reserved'],
    [{ objectTypes: { table: { like: 'bar' } } }, 'cannot change how'],
    [{ levelFields: { seed: { type: 'integer' } } }, 'a shift has "seed"'],
    [{ themes: { a: { wall: ['a.png'] } } }, 'list of 16, not of 1'],
    [{ formatVersion: 9 }, 'newer Parlour'],
    [[], 'the file must be an object'],
  ])('%j', (project, message) => {
    expect(projectOf(project).problems).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

it.each([
  [{ type: 'colour' }, { format: 'color' }],
  [{ type: 'string', format: 'color' }, { format: 'color' }],
  [{ type: 'enum', enum: ['a'] }, { enum: ['a'] }],
  [
    { enum: [2, 4], default: 2 },
    { type: 'integer', 'x-choices': [2, 4] },
  ],
  [
    { type: 'list', items: { type: 'colour' } },
    { type: 'array', items: { format: 'color' } },
  ],
])('reads the field %j', (field, expected) => {
  const { problems, catalogue } = projectOf({ levelFields: { field } });
  expect([problems, catalogue.project.levelFields]).toMatchObject([[], [{ schema: expected }]]);
});

it('reads no more than 500 types', () => {
  const objectTypes = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`t${index}`, {}]));
  const { problems, catalogue } = projectOf({ objectTypes });
  expect(problems).toMatchObject([{ code: 'limit' }]);
  expect([catalogue.has('t499'), catalogue.has('t500')]).toEqual([true, false]);
});

it('reads the same with a byte order mark and CRLF', () => {
  const text = `\uFEFF${JSON.stringify(PROJECT, null, 2).replaceAll('\n', '\r\n')}`;
  const { catalogue, problems } = readProject({ path: 'parlour.json', text });
  expect([[...catalogue], problems]).toEqual([[...projectOf(PROJECT).catalogue], []]);
});

it('finds the nearest project', () => {
  const projects = new Projects(
    ['../parlour.json', 'a/parlour.json'].map((path) => ({ path, text: '{}', version: '' })),
  );
  expect(['', 'a', 'a/b', 'ab'].map((folder) => projects.at(folder).folder)).toEqual(['..', 'a', 'a', '..']);
  expect(projects.catalogueAt('a/b')).toBe(projects.catalogueAt('a/b'));
});

it('tells a level of that name from a project, even where either is broken', () => {
  const lookalike = changed(PROJECT, {
    'levelFields.map': {},
    'objectTypes.player': {},
    'levelFields.slug': {},
  });
  const texts = [PUZZLE, lookalike]
    .map((value) => JSON.stringify(value))
    .flatMap((text) => [text, `${text},`]);
  expect(texts.map((text) => isProjectFile({ path: 'parlour.json', text }))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
