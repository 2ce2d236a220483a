import { expect, test } from 'vitest';
import { mergeInto } from '../../../core/formats/merge';
import { corridor } from './campaigns';

const tabbed = (value) => JSON.stringify(value, null, '\t');

function merged(present, levels, settings?) {
  const files = Object.entries(present).map(([name, value]) => ({
    path: `a/${name}`,
    version: 'v',
    text: typeof value === 'string' ? value : tabbed(value),
  }));
  const merge = mergeInto('a', files, { levels, settings, problems: [] });
  return { ...merge, moves: merge.changes.map(({ from, to }) => `${from?.path ?? 'new'} > ${to.path}`) };
}

test('new levels are named after their slugs, beside those that are there', () => {
  expect(merged({ 'Level1.json': corridor('1') }, [corridor('2')], { title: { en: 'A' } })).toMatchObject({
    moves: ['new > a/Level2.json', 'new > a/campaign.json'],
    inTheWay: [],
  });
});

test('a level replaces the file with its id, in the formatting of that file', () => {
  const edited = corridor('1', { title: { en: 'Edited' } });
  const { changes, inTheWay } = merged({ 'intro.json': corridor('1'), 'Level2.json': corridor('2') }, [
    edited,
    corridor('2'),
  ]);
  expect(changes[0].to).toEqual({ path: 'a/intro.json', text: tabbed(edited) });
  expect(inTheWay).toEqual(['a/intro.json']);
});

test('another level of the same slug, a broken file of the same name and other settings are in the way', () => {
  const present = {
    'intro.json': corridor('7', { slug: '01' }),
    'Level2.json': '{',
    'campaign.json': { mine: 1 },
  };
  expect(merged(present, [corridor('1'), corridor('2')], {}).inTheWay).toEqual([
    'a/intro.json',
    'a/Level2.json',
    'a/campaign.json',
  ]);
});

test('two levels may swap slugs, but one may not take the slug of a level that stays', () => {
  const present = { 'Level1.json': corridor('1'), 'Level2.json': corridor('2') };
  const swapped = [corridor('2', { slug: '1' }), corridor('1', { slug: '2' })];
  expect(merged(present, swapped)).toMatchObject({
    moves: ['a/Level2.json > a/Level1.json', 'a/Level1.json > a/Level2.json'],
    clashes: [],
  });
  expect(merged(present, swapped.slice(1)).clashes).toEqual([
    'level 2 has the id of a/Level1.json and the slug of a/Level2.json',
  ]);
});
