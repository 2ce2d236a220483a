import { expect, test } from 'vitest';
import { Dice } from '../../../../core/dice';
import { chooseProgram } from '../../../../core/kinds/puzzle/generate/choose-program';
import { gapBefore } from '../../../../core/kinds/puzzle/generate/gap';
import { Gallery } from '../../../../renderer/kinds/puzzle/generate/gallery';
import { insertLevel } from '../../../../renderer/studio/files/add-made-levels';
import { program, puzzle } from '../../../core/kinds/puzzle/puzzles';
import { lane, laneText, SECOND } from '../../../small-levels';
import { FILE, openStudio } from '../../studio/driver';

const request = (text, count = 2) => ({ source: { program: program(text) }, count, seed: 1 });
const slugsAndIds = (studio) =>
  studio.project
    .campaignAt('')
    .levels.map(({ path, checked }) => [path, checked.level.slug, checked.level.id]);

test('a new request ends the one before, and picks outlast it', async () => {
  const { studio, until } = await openStudio();
  const gallery = new Gallery(studio);
  await gallery.search({ source: { teaches: ['for'], blocks: 3 }, count: 2, seed: 1 }, '');
  const picked = gallery.levels[1];
  gallery.toggle(picked);
  const abandoned = gallery.search(request('F F L F', 50), '');
  const { job } = gallery;
  await Promise.all([abandoned, gallery.search(request('F R F'), '')]);
  expect(job.state).toBe('stopped');
  expect(gallery.levels.map(({ optimalSolution }) => optimalSolution)).toEqual([
    picked.optimalSolution,
    program('F R F'),
    program('F R F'),
  ]);

  gallery.toggle(gallery.levels[2]);
  await gallery.addTo('');
  await until(() => studio.project.campaignAt('').settings.levels !== undefined);
  const [, [path, , id], last] = slugsAndIds(studio);
  expect([path, last[0], studio.tabs.active.document.path]).toEqual([
    'Level2.json',
    'Level3.json',
    'Level2.json',
  ]);
  expect(studio.project.campaignAt('').settings.levels).toEqual({ [id]: { teaches: ['for'] } });
  expect(studio.project.files.get('campaign.json').text).toMatch(/^{\n {2}"formatVersion": 2,\n/);
});

test.each([
  ['2', ['1', '2', '3']],
  ['9', ['1', '2', '9']],
])('a level is inserted before slug %s, and the others keep their targets', async (slug, slugs) => {
  const { studio } = await openStudio({
    [FILE]: laneText(),
    [`Level${slug}.json`]: laneText({ ...SECOND, slug }),
    'campaign.json': '{ "targetCurve": [10, 60] }',
  });
  const gallery = new Gallery(studio);
  await gallery.search(request('F R F', 1), '');
  expect(await insertLevel(studio, '', gallery.levels[0], SECOND.id)).toBe('Level2.json');
  const ids = [lane().id, expect.any(String), SECOND.id];
  expect(slugsAndIds(studio)).toEqual(slugs.map((each, index) => [`Level${each}.json`, each, ids[index]]));
  expect(studio.project.campaignAt('').settings.targetCurve).toEqual([10, null, 60]);
});

test("levels for a gap practise the spike's loop, once it has been met", () => {
  const lesson = (rows, text) => ({ level: puzzle(rows), solution: program(text) });
  const earlier = [lesson(['S.', '#T'], 'F R F'), lesson(['S...T'], 'for4{F}')];
  const { source } = gapBefore(lesson(['S.#', '#..', '##T'], 'for2{F R F L}'), earlier);
  const briefs = [1, 2, 3, 4, 5, 6].flatMap(
    (seed) => chooseProgram({ source }, [], 0, new Dice(seed, 0))?.brief ?? [],
  );
  expect(briefs.length).toBeGreaterThan(2);
  for (const { needs } of briefs) expect(needs).toContain('for');
});

test('levels for a gap lie within it, and use only what has been met', async () => {
  const lesson = (rows, text) => ({ level: puzzle(rows), solution: program(text) });
  const earlier = [lesson(['S.T'], 'F F'), lesson(['S.', '#T'], 'F R F')];
  const gap = gapBefore(lesson(['S....', '####.', '####.', '####.', 'T....'], 'for3{for4{F} R}'), earlier);
  const gallery = new Gallery((await openStudio()).studio);
  await gallery.search({ source: gap.source, count: 2, seed: 1 }, '', gap.isFilledBy);
  expect(gallery.levels).toHaveLength(2);
  for (const level of gallery.levels) {
    expect(['move-forward', 'turn-right']).toEqual(expect.arrayContaining(level.allowedActions));
    expect(gap.attemptsOf(level)).toBeGreaterThan(gap.ends[0]);
    expect(gap.attemptsOf(level)).toBeLessThan(gap.ends[1]);
  }
});
