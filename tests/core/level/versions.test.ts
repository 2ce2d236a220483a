import { describe, expect, test } from 'vitest';
import { changedFile, fieldValue, variantOf } from '../../../core/difficulty/tunable-fields';
import { referencesLostBetween } from '../../../core/edit/losses';
import { remove } from '../../../core/edit/arrange';
import { renameObject } from '../../../core/edit/references';
import { NOTHING } from '../../../core/edit/things';
import { textWithoutRenames } from '../../../core/edit/versioned-edit';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { formatFile } from '../../../core/json/format';
import { without, withValue } from '../../../core/json/value';
import { shiftKind } from '../../../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { defaultPlayKey } from '../../../core/level/play-key';
import { campaignsOf, checkLevel, checkValue } from '../../built-in';
import { meaningful, OLD_SHIFT, pathOfObject, STARS, withEveryNewKey } from '../../namesakes';

const messages = (level) => checkValue(level).findings.map(({ message }) => message);
const withRules = (rules, formatVersion = 2) => ({
  ...OLD_SHIFT,
  formatVersion,
  rules: { ...OLD_SHIFT.rules, ...rules },
});

describe("in version 1, a key with the name of a new one is the user's own", () => {
  const LEVELS = [
    ['a value that version 2 would play', withEveryNewKey(meaningful)],
    ['a text', withEveryNewKey(() => 'mine')],
    ['null', withEveryNewKey(() => null)],
    ['a list of odd things', withEveryNewKey(() => [null, { type: 'Wave', atSecond: 1 }])],
  ];

  test.each(LEVELS)('with %s, it is checked and replayed as if it were not there', (_, level) => {
    expect(messages(level)).toEqual([]);
    expect(shiftKind.replay(level)).toEqual(shiftKind.replay(OLD_SHIFT));
    expect(shiftKind.design.concepts(level)).toEqual(shiftKind.design.concepts(OLD_SHIFT));
    expect(shiftKind.bundleExtras(level)).toEqual(shiftKind.bundleExtras(OLD_SHIFT));
    expect(shiftKind.playKey(level)).toBe(defaultPlayKey(level));
  });

  test('the bots play as if it were not there', async () => {
    const measure = (level) => shiftKind.measure(level, { runs: 2, seed: 1, runner: inlineRunner });
    expect(await measure(withEveryNewKey(meaningful))).toEqual(await measure(OLD_SHIFT));
  });

  test('a key is a near miss of a new one only in version 2', () => {
    expect(messages({ ...OLD_SHIFT, star: 1 })).toEqual([]);
    expect(messages({ ...OLD_SHIFT, star: 1, formatVersion: 2 })).toEqual([
      'the file has the key "star", which is not read; did you mean "stars"?',
    ]);
  });

  test('a renamed id does not change it', () => {
    const { layout } = checkValue(withEveryNewKey(meaningful));
    const { value } = renameObject(layout, 'table-1', 'head').layout;
    expect(value.rules).toBe(layout.value.rules);
  });
});

describe('stars', () => {
  const starred = { ...OLD_SHIFT, formatVersion: 2, stars: STARS };

  test('change neither the play key nor the par, not even the first ones, which raise the version', () => {
    for (const level of [starred, withValue(starred, ['stars', 'three'], 12)]) {
      expect(shiftKind.playKey(level)).toBe(shiftKind.playKey(OLD_SHIFT));
      expect(shiftKind.measureKey(level, 9)).toBe(shiftKind.measureKey(OLD_SHIFT, 9));
      expect(messages(level)).toEqual([]);
    }
  });

  test('a level that plays its new keys shares no play key with one that only has their names', () => {
    const [old, raised] = [1, 2].map((version) => without(withEveryNewKey(meaningful, version), ['stars']));
    expect(shiftKind.playKey(raised)).not.toBe(shiftKind.playKey(old));
    expect(shiftKind.playKey({ ...raised, stars: STARS })).toBe(shiftKind.playKey(raised));
  });
});

test.each([
  [
    { timeline: [{ type: 'rush', atSeconds: 1 }] },
    'rules.timeline[0].type is "rush", but must be one of "wave", "lull", "order", "mishap", "boss"',
  ],
  [{ timeline: [{ type: 'Boss', atSeconds: 1 }] }, 'rules.timeline[0].type is "Boss"; it is spelt "boss"'],
  [{ timeline: [{ atSeconds: 1 }] }, 'rules.timeline[0] has no "type"'],
  [{ timeline: [{ type: 'wave' }] }, 'rules.timeline[0] has no "atSeconds"'],
  [
    { timeline: [{ type: 'lull', at: 3 }] },
    'rules.timeline[0] has the key "at", which is not read; did you mean "atSeconds"?',
  ],
  [{ timeline: [null] }, 'rules.timeline[0] is null, but must be an object in { }'],
  [
    { timeline: [{ type: 'order', atSeconds: 1, table: 'table-1', items: 'water' }] },
    'rules.timeline[0].items is "water", but must be a list in [ ]',
  ],
  [{ menu: ['Soup'] }, 'rules.menu[0] is "Soup", but must be an object in { }'],
  [{ menu: [{}] }, 'rules.menu[0] has no "name"'],
])('%j gets one error', (rules, message) => {
  const errors = checkValue(withRules(rules)).findings.filter(({ severity }) => severity === 'error');
  expect(errors.map((error) => error.message)).toEqual([message]);
});

describe('the ids in a timeline and a menu', () => {
  const { layout } = checkValue(
    withRules({
      menu: [
        { name: 'Tea', source: 'station-1' },
        { name: 'Soup', source: 'kitchen' },
        { name: 'Pie', source: 'table-1' },
      ],
      timeline: [
        { type: 'order', atSeconds: 1, table: 'table-1', items: ['Tea'] },
        { type: 'mishap', atSeconds: 2, table: 'table-1' },
        { type: 'mishap', atSeconds: 3, table: 'table-2' },
        { type: 'lull', atSeconds: 4, table: 'table-1' },
      ],
    }),
  );
  const renamed = (from, to, start = layout) => renameObject(start, from, to).layout;
  const idsIn = ({ value: { rules } }) => [
    rules.timeline.map(({ table }) => table),
    rules.menu.map(({ source }) => source),
  ];

  test('follow a renamed object, where they mean one of its type', () => {
    expect(idsIn(renamed('station-1', 'urn', renamed('table-1', 'head')))).toEqual([
      ['head', 'head', 'table-2', 'table-1'],
      ['urn', 'kitchen', 'table-1'],
    ]);
  });

  test('are never mixed up with the words for any kitchen and any bar', () => {
    expect(idsIn(renamed('kitchen', 'galley', renamed('kitchen-1', 'kitchen')))).toEqual(idsIn(layout));
    expect(renameObject(layout, 'station-1', 'bar').misfit).toBe(
      'the menu names this object, and "bar" means any bar there',
    );
  });

  test('stay when their object is deleted, which is said', () => {
    const after = remove(layout, { ...NOTHING, objects: ['table-1', 'table-3', 'station-1'] });
    expect(idsIn(after)).toEqual(idsIn(layout));
    expect(referencesLostBetween(layout, after)).toEqual([
      'the timeline still names table "table-1"',
      'the menu still names station "station-1"',
    ]);
  });
});

describe('tuning a new field of a level of version 1', () => {
  const field = shiftKind.tuning.fields.find(({ name }) => name === 'movement.dropPercent');
  const changes = [{ field, to: 30 }];
  const own = withValue(
    withRules({ movement: { dropPercent: 90 } }, 1),
    [...pathOfObject('table-1'), 'guestType'],
    'vip',
  );
  const written = (level) => textWithoutRenames(changedFile(checkLevel(formatFile(level)), changes));

  test("starts from the default, and plays none of the user's own keys", () => {
    expect(fieldValue(own, field)).toBe(0);
    const { variant } = variantOf(own, BUILT_IN_CATALOGUE, changes);
    expect(variant).toEqual(without(withRules({ movement: { dropPercent: 30 } }), ['optimalSolution']));
  });

  test('raises the version, or else is refused for the keys that are in the way', () => {
    expect(JSON.parse(written(OLD_SHIFT))).toEqual(withRules({ movement: { dropPercent: 30 } }));
    expect(() => written(own)).toThrow(
      /needs "formatVersion": 2.*your own "guestType", "dropPercent".*rename those keys/,
    );
  });

  test('campaign.json needs version 2 to give it a range', () => {
    const problems = (formatVersion) =>
      campaignsOf([
        { path: 'campaign.json', text: JSON.stringify({ formatVersion, tuning: { [field.name]: {} } }) },
      ])[0].settingsProblems.map(({ message }) => message);
    expect(problems(1)).toEqual(['a range of movement.dropPercent needs "formatVersion": 2 in this file']);
    expect(problems(2)).toEqual([]);
    expect(problems(3)).toEqual([
      expect.stringContaining('formatVersion is 3, but this Parlour reads only up to 2'),
    ]);
  });
});
