import { describe, expect, it } from 'vitest';
import { copyOf, freeSlugAndPath, levelFrom, TEMPLATES } from '../../../core/campaign/new-level';
import { nameFault, pathAfterSlugChange } from '../../../core/campaign/paths';
import { reviewLevel, campaignContexts } from '../../../core/campaign/review';
import { searchPar } from '../../../core/par/search';
import { campaignsOf, checkValue } from '../../built-in';
import { lane, laneText, SECOND, WITH_FOR } from '../../small-levels';
import { stoppingRunner } from '../kinds/shift/runners';

const campaigns = (files) => campaignsOf(Object.entries(files).map(([path, text]) => ({ path, text })));

function findings(files) {
  const [campaign] = campaigns(files);
  const standings = campaignContexts(campaign);
  return campaign.levels.flatMap(({ path, checked }) =>
    reviewLevel(checked.playable, standings.get(path)).map(({ code }) => `${path} ${code}`),
  );
}

describe('campaigns', () => {
  it('are folders, ordered by the value of the slug', () => {
    const found = campaigns({
      'b/x.json': laneText({ slug: '10' }),
      'b/y.json': laneText({ slug: '9' }),
      'b/big2.json': laneText({ slug: '9999999999999998' }),
      'b/big1.json': laneText({ slug: '9999999999999999' }),
      'b/Level3.json': '{',
      'b/broken.json': '{',
      'Level1.json': laneText(),
    });
    expect(found.map(({ levels }) => levels.map(({ path }) => path))).toEqual([
      ['Level1.json'],
      ['b/Level3.json', 'b/y.json', 'b/x.json', 'b/big2.json', 'b/big1.json', 'b/broken.json'],
    ]);
  });

  it('report an id or a slug that two levels share, on both', () => {
    const clashes = (more) =>
      findings({ 'a.json': laneText(), 'b.json': laneText({ ...SECOND, ...more }) }).filter((line) =>
        line.includes('duplicate'),
      );
    expect(clashes({})).toEqual([]);
    expect(clashes({ slug: '01' })).toEqual(['a.json duplicate-slug', 'b.json duplicate-slug']);
    expect(clashes({ id: lane().id })).toEqual(['a.json duplicate-id', 'b.json duplicate-id']);
  });

  it('can turn a check off for all levels or for one', () => {
    const warned = (settings) =>
      findings({
        'a.json': laneText(),
        'b.json': laneText({ ...SECOND, ...WITH_FOR }),
        'campaign.json': JSON.stringify(settings),
      }).includes('b.json title-convention');
    const checksOff = ['title-convention'];
    expect(warned({})).toBe(true);
    expect(warned({ checksOff })).toBe(false);
    expect(warned({ levels: { [SECOND.id]: { checksOff } } })).toBe(false);
    expect(warned({ levels: { [lane().id]: { checksOff } } })).toBe(true);
  });

  it('open although campaign.json is wrong, and say where', () => {
    const [{ levels, settingsProblems }] = campaigns({
      'a.json': laneText(),
      'campaign.json': '{\n"targetCurve": [101]}',
    });
    expect(levels).toHaveLength(1);
    expect(settingsProblems).toMatchObject([
      { line: 2, message: 'targetCurve[0] is 101, but must be at most 100' },
    ]);
  });
});

describe('a new level', () => {
  it.each(Object.keys(TEMPLATES))('from the %s template can be won as it stands', async (template) => {
    const { playable } = checkValue(levelFrom(template, SECOND.id, '1', 'New'));
    expect((await searchPar(playable, { runner: stoppingRunner(10) })).win).toBeDefined();
  });

  it('takes the next slug whose file name is free', () => {
    const [campaign] = campaigns({ 'c/a.json': laneText({ slug: '4' }), 'c/level5.json': '{' });
    expect(freeSlugAndPath('c', campaign.levels)).toEqual({ slug: '6', path: 'c/Level6.json' });
    expect(freeSlugAndPath('', [])).toEqual({ slug: '1', path: 'Level1.json' });
  });

  it('as a copy keeps its titles within the limit', () => {
    const long = 'x'.repeat(80);
    expect(copyOf(lane({ title: { en: 'Lane', fr: long } }), SECOND.id, '2').title).toEqual({
      en: 'Lane (copy)',
      fr: long,
    });
  });
});

describe('file names', () => {
  it('follow the slug only if they were named after it', () => {
    expect(pathAfterSlugChange('c/Level1.json', '1', '7')).toBe('c/Level7.json');
    expect(pathAfterSlugChange('c/intro.json', '1', '7')).toBe('c/intro.json');
  });

  it('must work on every system', () => {
    expect(
      ['../x', 'a/b', 'CON', 'con.json', '.hidden', 'end.', 'a:b', ' '].filter((name) => !nameFault(name)),
    ).toEqual([]);
    expect(nameFault('Банкет 宴会 été')).toBeUndefined();
  });
});
