import { describe, expect, test } from 'vitest';
import { meaningful, OLD_SHIFT, STARS, withEveryNewKey } from '../../namesakes';
import { codesOf, corridor, exported, imported, written } from './campaigns';

const OWN = withEveryNewKey(meaningful);
const STARRED = { ...OLD_SHIFT, formatVersion: 2, stars: { one: 1, two: 5, three: 9 } };

describe('a bundle', () => {
  const bundleOf = (files) => JSON.parse(exported('bundle', files)['course.bundle.json']);

  test('is version 1 while all its files are, and then resolves no new key', () => {
    const bundle = bundleOf({ 'a.json': OWN, 'campaign.json': { formatVersion: 1 } });
    const [{ level, hash, ...resolved }] = bundle.levels;
    expect([bundle.formatVersion, level]).toEqual([1, OWN]);
    expect(JSON.stringify(resolved)).not.toMatch(/stars|menu"|timeline|guestType|makesFor|idling|goalCoins/i);
    expect(imported(bundle)).toMatchObject({ levels: [OWN], problems: [] });
  });

  test('is version 2 for one level, or for campaign.json', () => {
    const withLevel = bundleOf({ 'a.json': corridor(), 'b.json': STARRED });
    expect(withLevel.formatVersion).toBe(2);
    expect(withLevel.levels[1].resolvedStars).toEqual({ for: 'tips', ...STARRED.stars });
    expect(imported(withLevel).levels).toEqual([corridor(), STARRED]);

    const withSettings = bundleOf({ 'a.json': OWN, 'campaign.json': { formatVersion: 2 } });
    const [{ resolvedRules, resolvedStars }] = withSettings.levels;
    expect([withSettings.formatVersion, resolvedRules.timeline, resolvedStars]).toEqual([2, [], undefined]);
    expect(imported(withSettings)).toMatchObject({ levels: [OWN], settings: { formatVersion: 2 } });
  });
});

describe('a Tiled map', () => {
  function edited(level, properties) {
    const map = JSON.parse(written('tiled', level));
    map.properties = [
      ...map.properties.filter(({ name }) => !(name in properties)),
      ...Object.entries(properties).map(([name, value]) => ({ name, type: 'int', value })),
    ];
    return imported(map);
  }

  test('has properties for new keys only in version 2', () => {
    const names = (level) => JSON.parse(written('tiled', level)).properties.map(({ name }) => name);
    expect(names(OWN)).toEqual(names(OLD_SHIFT));
    expect(names(withEveryNewKey(meaningful, 2))).toEqual(
      expect.arrayContaining(['rules.timeline', 'rules.menu', 'stars.one', 'rules.boss.idling']),
    );
    expect(edited(OWN, {})).toMatchObject({ levels: [OWN], problems: [] });
  });

  test('keeps its par when its stars are changed, or first given', () => {
    expect(edited(STARRED, { 'stars.three': 11 })).toEqual({
      levels: [{ ...STARRED, stars: { ...STARRED.stars, three: 11 } }],
      problems: [],
    });
    const { one, two, three } = STARS;
    const given = { formatVersion: 2, 'stars.one': one, 'stars.two': two, 'stars.three': three };
    expect(edited(OLD_SHIFT, given)).toEqual({ levels: [STARRED], problems: [] });
  });

  test("is refused if its version was raised over the user's own keys", () => {
    const result = edited({ ...OLD_SHIFT, stars: 5 }, { formatVersion: 2 });
    expect(codesOf(result)).toEqual(['error format-version']);
    expect(result.problems[0].message).toContain('your own key stars');
  });
});
