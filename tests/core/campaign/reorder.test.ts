import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reorder, settingsAfter } from '../../../core/campaign/reorder';
import { withSlug } from '../../../core/campaign/slug-text';
import { campaignsOf } from '../../built-in';

/** Each file holds only its slug and its first name; a file without a slug is broken. */
const filesOf = (slugs) =>
  Object.entries(slugs).map(([path, slug]) => ({
    path,
    text: slug ? JSON.stringify({ slug, was: path }) : '{',
  }));
const campaign = (slugs) => campaignsOf(filesOf(slugs))[0];
const moves = (slugs, from, to) =>
  reorder(campaign(slugs), from, to).map(({ path, newPath, newSlug }) => `${path} ${newPath} ${newSlug}`);

test('slugs change hands, gaps and zeros kept, and only files named after theirs follow', () => {
  expect(
    moves({ 'Level1.json': '1', 'intro.json': '005', 'Level20.json': '20', 'Level21.json': '21' }, 2, 0),
  ).toEqual(['Level20.json Level1.json 1', 'Level1.json Level005.json 005', 'intro.json intro.json 20']);
});

test('any move gives exactly the order asked for', () => {
  const levels = fc.uniqueArray(fc.tuple(fc.nat(300), fc.boolean()), {
    minLength: 1,
    selector: ([slug]) => slug,
  });
  fc.assert(
    fc.property(levels, fc.nat(), fc.nat(), (drawn, a, b) => {
      const slugs = Object.fromEntries(
        drawn.map(([slug, named]) => [`${named ? 'Level' : 'x'}${slug}.json`, `${slug}`]),
      );
      const [from, to] = [a % drawn.length, b % drawn.length];
      const changes = reorder(campaign(slugs), from, to);
      const files = filesOf(slugs).map((file) => {
        const change = changes.find(({ path }) => path === file.path);
        return change ? { path: change.newPath, text: withSlug(file.text, change) } : file;
      });
      const before = campaign(slugs).levels.map(({ path }) => path);
      expect(campaignsOf(files)[0].levels.map(({ checked }) => checked.value.was)).toEqual(
        before.toSpliced(from, 1).toSpliced(to, 0, before[from]),
      );
      expect(new Set(files.map(({ path }) => path)).size).toBe(files.length);
    }),
    { seed: 1 },
  );
});

test('a broken level keeps its place while others pass it, and cannot be moved itself', () => {
  const slugs = { 'Level1.json': '1', 'Level2.json': undefined, 'Level3.json': '3' };
  expect(moves(slugs, 0, 2)).toEqual(['Level3.json Level1.json 1', 'Level1.json Level3.json 3']);
  expect(() => moves(slugs, 1, 0)).toThrow('Level2.json cannot be moved');
});

test('a shared slug, or a name that is taken, refuses the moves that it bears on', () => {
  const twins = { 'a.json': '1', 'b.json': '2', 'c.json': '3', 'd.json': '03' };
  expect(() => moves(twins, 1, 2)).toThrow('c.json and d.json have the same slug');
  expect(moves(twins, 0, 1)).toHaveLength(2);
  expect(() => moves({ 'Level1.json': '1', 'b.json': '2', 'level2.json': '9' }, 0, 1)).toThrow(
    'Level1.json would become Level2.json, but another level has that name',
  );
});

test.each([
  ['\uFEFF{\r\n\t"slug" :  "2"\r\n}', '\uFEFF{\r\n\t"slug" :  "7"\r\n}'],
  ['{"x":{"slug":"2"},"y":"slug","z":"2","slug":"2"}', '{"x":{"slug":"2"},"y":"slug","z":"2","slug":"7"}'],
  ['{ // note\n "slug": "2", "map": [[', '{ // note\n "slug": "7", "map": [['],
  ['{"slug": "22"}', '{"slug": "22"}'],
  ['', ''],
])('only the slug changes in %j', (text, changed) => {
  expect(withSlug(text, { slug: '2', newSlug: '7' })).toBe(changed);
});

test('settings kept by slug follow their level', () => {
  const changes = reorder(campaign({ 'a.json': '1', 'b.json': '2' }), 0, 1);
  const own = { checksOff: ['beaten'] };
  expect(settingsAfter({ targetCurve: [1, 2], levels: { 1: own, id: {} } }, changes)).toEqual({
    targetCurve: [1, 2],
    levels: { 2: own, id: {} },
  });
  const byId = { levels: { id: own } };
  expect(settingsAfter(byId, changes)).toBe(byId);
});
