import { describe, expect, test } from 'vitest';
import { readRuns } from '../../../core/runs/read-runs';
import { runsText } from '../../../core/runs/runs-text';
import { runsFileName } from '../../../renderer/player/file-name';
import { Journal } from '../../../renderer/player/journal';
import { localText } from '../../../renderer/player/language';
import { DETOUR, lane, SECOND } from '../../small-levels';
import { memoryStorage, openPage } from './driver';

const LEVELS = [lane(), lane(SECOND)];

describe('what is kept', () => {
  test('two tabs and a reload give one sound file, of one tester', () => {
    const first = openPage(LEVELS);
    const second = openPage(LEVELS, first.storage);
    first.attempt(0);
    second.attempt(1);
    first.journal.rate(first.player.data.levels[0], 2);
    first.journal.setName('</script>\u2028$&');
    const file = second.journal.takeFile();
    expect(new Set(file.runs.map(({ id }) => id)).size).toBe(2);
    expect(file.tester).toBe('</script>\u2028$&');
    expect(openPage(LEVELS, first.storage).journal.takeFile()).toEqual(file);
    expect(readRuns({ path: 'a.runs.json', text: runsText(file) })).toMatchObject({ file, problems: [] });
  });

  test.each(['takeFile', 'startAfresh'])('after %s in another tab, a run under way ends as it was', (act) => {
    const first = openPage(LEVELS);
    const keep = first.visit().beginAttempt();
    keep({ solution: [], quit: 1 });
    const second = openPage(LEVELS, first.storage);
    second.journal[act]();
    first.player.followOtherTabs();
    keep({ solution: [], quit: 2 });
    expect(first.player.screen.name).toBe('levels');
    expect(first.journal.runs).toEqual(second.journal.runs);
  });

  test('a new export keeps the runs, through a new order, title and folder, but a changed level is to be won again', () => {
    const { storage, attempt, journal } = openPage(LEVELS);
    attempt(0, {});
    const file = journal.takeFile();
    const levels = [lane(SECOND), lane(DETOUR)];
    openPage(levels, storage, { title: 'New' });
    const later = openPage(levels, storage, { title: 'New', folderName: 'new' });
    expect(later.journal.takeFile()).toEqual(file);
    expect(later.player.unwon).toHaveLength(2);
  });

  test.each([
    ['other levels under the same names', [lane({ id: 'other' })], {}],
    ['a copy under other names', LEVELS, { folderName: 'copy', title: 'Copy' }],
  ])('a page of %s neither sees nor erases them', (_, levels, names) => {
    const { storage, attempt, journal } = openPage(LEVELS);
    attempt();
    const file = journal.takeFile();
    const other = openPage(levels, storage, names).journal;
    expect(other.isEmpty).toBe(true);
    other.startAfresh();
    expect(openPage(LEVELS, storage).journal.takeFile()).toEqual(file);
  });

  test('a full storage is told of, loses nothing meanwhile, and catches up once there is room', () => {
    const { storage, attempt, journal } = openPage(LEVELS);
    storage.isFull = true;
    attempt();
    journal.reload();
    expect([journal.isLasting, journal.runs.length]).toEqual([false, 1]);
    storage.isFull = false;
    attempt();
    expect([journal.isLasting, openPage(LEVELS, storage).journal.runs.length]).toEqual([true, 2]);
  });

  test('a forbidden storage is told of at once, and the runs can still be saved', () => {
    const { data } = openPage(LEVELS).player;
    const journal = new Journal(data, () => {
      throw new Error('SecurityError');
    });
    expect(journal.isLasting).toBe(false);
    journal.beginAttempt(data.levels[0])({ solution: [] });
    expect(journal.takeFile().runs).toHaveLength(1);
  });

  test('damaged entries are passed over', () => {
    const storage = memoryStorage();
    for (const text of ['{', 'null', '{"names":3}']) storage.setItem(`parlour-play:1:${text}`, text);
    expect(openPage(LEVELS, storage).journal.isEmpty).toBe(true);
  });

  test('the page knows what is unsaved, and a new tester starts with nothing', () => {
    const { journal, attempt } = openPage(LEVELS);
    attempt();
    const { testerId } = journal.takeFile();
    expect(journal.hasUnsaved).toBe(false);
    attempt();
    expect(journal.unsaved).toEqual({ runs: 1, ratings: 0 });
    journal.startAfresh();
    expect(journal.takeFile().runs).toEqual([]);
    expect(journal.takeFile().testerId).not.toBe(testerId);
  });
});

test.each([4, undefined])('a tried level is asked about once, and the answer may be %s', (felt) => {
  const { player, journal, visit, attempt } = openPage(LEVELS);
  visit().goOn();
  expect(player.screen.visit.title.text).toBe('Second');
  attempt(1);
  player.screen.visit.goOn();
  player.screen.answer(felt);
  expect(player.screen.name).toBe('end');
  expect(journal.ratings.map((rating) => rating.felt)).toEqual(felt ? [felt] : []);
  visit(1).leave();
  expect(player.screen.name).toBe('levels');
  expect(player.nextLevel.level.id).toBe(SECOND.id);
});

test.each([
  [['fr-CA'], 'fr', 'ltr'],
  [['sv', 'ar-EG', 'fr'], 'ar', 'rtl'],
  [['pt'], 'pt-BR', 'ltr'],
  [['fr-BE'], 'fr-BE', 'ltr'],
  [['zh-TW'], 'zh-Hant', 'ltr'],
  [['sv'], 'en', 'ltr'],
])('a player of %j reads the title in %s', (languages, lang, dir) => {
  const keys = ['not a tag', 'fr-BE', 'fr', 'en', 'ar', 'pt_BR', 'zh', 'zh-Hant'];
  const title = Object.fromEntries(keys.map((key) => [key, key.replace('_', '-')]));
  expect(localText(title, languages)).toEqual({ text: lang, language: { lang, dir } });
});

test("the saved file's name holds only letters and digits of the title and the tester", () => {
  expect(runsFileName('</script>', '../Zoë\u2028\u202e.exe')).toBe('script-Zoë-exe.runs.json');
  expect(runsFileName('$&', '<!--')).toBe('campaign-tester.runs.json');
  expect(Buffer.byteLength(runsFileName('𠮷'.repeat(80), '𠮷'.repeat(60)))).toBeLessThan(255);
});
