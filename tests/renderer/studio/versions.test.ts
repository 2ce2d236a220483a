import { describe, expect, it } from 'vitest';
import { remove } from '../../../core/edit/arrange';
import { clipText, copy, duplicate, place, readClip } from '../../../core/edit/clip';
import { NOTHING } from '../../../core/edit/things';
import { formatFile } from '../../../core/json/format';
import { valueAt, withValue } from '../../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { changeSettings } from '../../../renderer/studio/files/campaign-settings';
import { unreadKeysOfLevel, unreadKeysOfSettings } from '../../../renderer/studio/unread-keys';
import { checkValue } from '../../built-in';
import { meaningful, NEW_FIELDS, OLD_SHIFT, pathOfObject, STARS, withEveryNewKey } from '../../namesakes';
import { laneText } from '../../small-levels';
import { FILE, openStudio } from './driver';

const open = (level) =>
  openStudio(typeof level === 'string' ? level : formatFile(level), { workers: 'hold' });
const valueOf = (user) => JSON.parse(user.document().text);
const GUEST_TYPE = [...pathOfObject('table-1'), 'guestType'];
const TABLE = { ...NOTHING, objects: ['table-1'] };

describe('an edit that first uses a new key', () => {
  it('raises the version in the same undo step', async () => {
    const level = { ...OLD_SHIFT, notes: undefined };
    const user = await open(level);
    for (const field of NEW_FIELDS) {
      user.set(field.path, meaningful(field));
      expect(valueOf(user)).toEqual(withValue({ ...level, formatVersion: 2 }, field.path, meaningful(field)));
      user.undo();
      expect(user.document().text).toBe(formatFile(level));
    }
  });

  it('adds formatVersion after the kind, where the file has none', async () => {
    const user = await open({ ...OLD_SHIFT, formatVersion: undefined });
    user.set(['stars'], STARS);
    expect(user.document().text).toMatch(/^{\n {2}"kind": "shift",\n {2}"formatVersion": 2,\n {2}"id"/);
  });

  it('changes nothing if it only spells out the default', async () => {
    const user = await open(OLD_SHIFT);
    user.set(['rules', 'movement', 'dropPercent'], 0);
    user.set(GUEST_TYPE, 'any');
    expect(user.document().text).toBe(formatFile(OLD_SHIFT));
  });

  it("asks to rename the user's own keys, whose values keep their text; a no changes nothing", async () => {
    const own = formatFile({ ...withValue(OLD_SHIFT, GUEST_TYPE, 'aunt'), myStars: 0, stars: 'OWN' });
    const text = own.replace('"OWN"', '[ 1.0,2 ]');
    const user = await open(text);
    user.set(GUEST_TYPE, 'vip');
    expect((await user.question()).paragraphs[1]).toContain(
      '"guestType" to "myGuestType", "stars" to "myStars2"',
    );
    await user.answer('Cancel');
    await user.until(() => user.studio.questions.open.length === 0);
    expect([user.document().text, user.document().history.at]).toEqual([text, 0]);

    user.set(GUEST_TYPE, 'vip');
    await user.answer('Rename');
    await user.until(() => user.document().text !== text);
    expect(user.document().text).toContain('"myStars2": [ 1.0,2 ]');
    expect(valueOf(user)).toMatchObject({ formatVersion: 2, myStars: 0 });
    expect(valueAt(valueOf(user), pathOfObject('table-1'))).toMatchObject({
      myGuestType: 'aunt',
      guestType: 'vip',
    });
    user.undo();
    expect(user.document().text).toBe(text);
  });

  it('is dropped if the level changes while the question is open', async () => {
    const user = await open({ ...OLD_SHIFT, stars: 5 });
    user.set(GUEST_TYPE, 'vip');
    user.set(['seed'], 8);
    await user.answer('Rename');
    await user.seeNotice('nothing was renamed');
    expect(valueOf(user)).toEqual({ ...OLD_SHIFT, stars: 5, seed: 8 });
  });
});

it("other edits keep the version and the user's own keys", async () => {
  const level = withEveryNewKey(meaningful);
  const user = await open(level);
  user.set(['title', 'en'], 'Mine');
  user.document().editLayout('Duplicate', (layout) => duplicate(layout, TABLE, () => 'copy').layout);
  expect(valueOf(user).objects.at(-1)).toMatchObject({ id: 'table-copy', guestType: 'vip' });
  user.document().editLayout('Delete', (layout) => remove(layout, { ...NOTHING, objects: ['table-copy'] }));
  expect(user.document().text).toBe(formatFile({ ...level, title: { en: 'Mine' } }));
});

describe('a pasted table', () => {
  async function paste(fromVersion, toVersion) {
    const source = checkValue(withValue({ ...OLD_SHIFT, formatVersion: fromVersion }, GUEST_TYPE, 'vip'));
    const clip = readClip(clipText(copy(source.layout, TABLE)), BUILT_IN_CATALOGUE, toVersion);
    const user = await open({ ...OLD_SHIFT, formatVersion: toVersion });
    user.document().editLayout('Paste', (layout) => place(layout, clip, { x: 5, y: 2 }, () => 'new').layout);
    return user;
  }
  const outcome = (user) => [
    valueOf(user).formatVersion,
    Object.entries(valueOf(user).objects.at(-1)).at(-1),
  ];

  it.each([
    [1, 1, 1],
    [2, 1, 2],
    [2, 2, 2],
  ])('from version %i into version %i keeps what its key means', async (from, to, version) => {
    expect(outcome(await paste(from, to))).toEqual([version, ['guestType', 'vip']]);
  });

  it('from version 1 into version 2 has its own key renamed, if the designer agrees', async () => {
    const user = await paste(1, 2);
    await user.answer('Rename');
    await user.until(() => user.document().history.at === 1);
    expect(outcome(user)).toEqual([2, ['myGuestType', 'vip']]);
  });
});

it('a new key that is typed is pointed out, and read once the designer says so', async () => {
  const user = await open({ ...OLD_SHIFT, stars: 5 });
  const session = user.studio.tabs.active;
  const unread = () => unreadKeysOfLevel(session)?.names ?? [];
  expect(unread()).toEqual(['stars']);
  unreadKeysOfLevel(session).keepAsOwn();
  expect(unread()).toEqual([]);

  const rules = { ...OLD_SHIFT.rules, timeline: [] };
  user.type(formatFile({ ...OLD_SHIFT, rules, stars: 5 }));
  expect([unread(), valueOf(user).formatVersion]).toEqual([['timeline'], 1]);
  unreadKeysOfLevel(session).read();
  await user.answer('Rename');
  await user.until(() => unread().length === 0);
  expect(valueOf(user)).toEqual({ ...OLD_SHIFT, formatVersion: 2, rules, myStars: 5 });
});

it('campaign.json becomes version 2 only when a setting needs that', async () => {
  const user = await openStudio({ [FILE]: laneText(), 'campaign.json': '{ "notes": 1.0 }' });
  const change = (more) => changeSettings(user.studio, '', (settings) => ({ ...settings, ...more }));
  await change({ tuning: { goal: {} } });
  expect(user.read('campaign.json')).not.toContain('formatVersion');
  await change({ tuning: { 'boss.graceSeconds': {} } });
  expect(user.read('campaign.json')).toMatch(/^{\s+"formatVersion": 2,\s+"notes": 1.0,/);
});

describe('a campaign.json of version 1 with a key named fairness', () => {
  const TEXT = '{ "fairness": { "otherSeeds": 5 } }';
  async function openSettings() {
    const user = await openStudio({ [FILE]: laneText(), 'campaign.json': TEXT });
    const change = (more) => changeSettings(user.studio, '', (settings) => ({ ...settings, ...more }));
    const campaign = () => user.studio.project.campaignAt('');
    return { ...user, change, campaign, stored: () => JSON.parse(user.read('campaign.json')) };
  }

  it('keeps it unread, until the designer raises the version', async () => {
    const { studio, change, campaign, stored, until } = await openSettings();
    await change({ targetCurve: [5] });
    expect(stored()).toEqual({ fairness: { otherSeeds: 5 }, targetCurve: [5] });
    expect(campaign().settings.fairness).toBeUndefined();
    const { names, read } = unreadKeysOfSettings(studio, campaign());
    expect(names).toEqual(['fairness']);
    read();
    await until(() => campaign().settings.fairness?.otherSeeds === 5);
    expect(stored().formatVersion).toBe(2);
  });

  it('asks to rename it before a setting of version 2 is stored', async () => {
    const { change, answer, read, stored } = await openSettings();
    const more = { fairness: { expertWinPercent: 30 } };
    expect(await Promise.all([change(more), answer('Cancel')])).toEqual([false, undefined]);
    expect(read('campaign.json')).toBe(TEXT);
    await Promise.all([change(more), answer('Rename')]);
    expect(stored()).toEqual({ formatVersion: 2, myFairness: { otherSeeds: 5 }, ...more });
  });
});
