import { describe, expect, test } from 'vitest';
import { fieldValueOf } from '../../../core/edit/level-fields';
import { ramp } from '../../../core/edit/ramp';
import { formatFile } from '../../../core/json/format';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { Sheet, valueOfField } from '../../../renderer/campaign/sheet/sheet';
import {
  copySelected,
  fillDown,
  paste,
  rampSelected,
  setterOfSelected,
} from '../../../renderer/campaign/sheet/sheet-edits';
import { fromTabSeparated } from '../../../renderer/campaign/sheet/tab-separated';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { shift } from '../../core/difficulty/shifts';
import { laneText } from '../../small-levels';
import { openStudio } from '../studio/driver';

const FOOD = 'rules.patience.foodSeconds';
const WALK = 'rules.movement.walkSpeed';
const FILES = {
  'Level1.json': formatFile(shift(1, 'Lunch', { patience: { foodSeconds: 90 } })),
  'Level2.json': formatFile(shift(2, 'Gala', {}, 'banquet')),
  'Level3.json': formatFile(shift(3, 'Tea', { patience: { queueSeconds: 50 } })),
  'Level4.json': formatFile(shift(4, 'Dinner', { patience: { foodSeconds: 70 } })),
  'Level5.json': laneText({ slug: '5' }),
  'parlour.json': formatFile({ levelFields: { wet: { type: 'boolean', default: false } } }),
};

async function openSheet(names, files = FILES) {
  const user = await openStudio(files, { workers: 'hold' });
  const sheet = new Sheet(user.studio, '', new CampaignEntries(user.studio, ''));
  for (const name of names) sheet.addColumn(name);
  sheet.selectColumns(0, Infinity);
  return {
    ...user,
    sheet,
    column: (name = names[0]) => sheet.rows.map(({ checked }) => fieldValueOf(checked, name)?.value),
    texts: () => Object.fromEntries(Object.keys(files).map((path) => [path, user.read(path)])),
  };
}

test('a ramp passes over blank cells, and is one step', async () => {
  const { sheet, column, texts, studio, notices } = await openSheet([FOOD]);
  expect(column()).toEqual([90, undefined, 80, 70, undefined]);
  await rampSelected(sheet, new Map([[FOOD, [60, 35]]]));
  expect(column()).toEqual([60, undefined, 47.5, 35, undefined]);
  expect(notices()).toBe('Ramp patience (food): 3 levels changed.');
  await studio.part(FileHistory).step('undo');
  expect(texts()).toEqual(FILES);
});

test('what is said of a level with unsaved edits is true of it as the table shows it', async () => {
  const { sheet, set, type, notices, texts } = await openSheet(['rules.boss.speed']);
  set(['rules', 'boss'], {});
  sheet.select(0, 0);
  await setterOfSelected(sheet)('2');
  expect(notices()).toBe('Set boss (speed): 1 level changed.');

  set(['rules', 'timeLimitSeconds'], 3000);
  sheet.addColumn('rules.goal');
  sheet.select(0, 1);
  await expect(setterOfSelected(sheet)('100')).rejects.toThrow(
    '(Level1.json): without its unsaved edits, serving',
  );

  type('{ "rules": ');
  sheet.addColumn('title');
  sheet.select(0, 2);
  await paste(sheet, 'Brunch');
  expect([notices(), texts()]).toEqual([expect.stringContaining('1 blank cell took nothing'), FILES]);
});

test('of two tabs of one file, the table shows the first, which is the one that it edits', async () => {
  const { sheet, studio, column, set } = await openSheet([FOOD]);
  set(['rules', 'patience', 'foodSeconds'], 85);
  const second = studio.tabs.add('Level1.json', studio.project.files.get('Level1.json'));
  second.document.editText('Type', FILES['Level1.json'].replace('"foodSeconds": 90', '"foodSeconds": 40'));
  expect(column()[0]).toBe(85);
  sheet.select(0, 0);
  await setterOfSelected(sheet)('75');
  expect(column()[0]).toBe(75);
});

test('a ramp has round values', () => {
  expect(ramp({ type: 'number' }, 100, 60, 4)).toEqual([100, 87, 73, 60]);
  expect(ramp({ type: 'number' }, 1, 2, 4)).toEqual([1, 1.3, 1.7, 2]);
  expect(ramp({ type: 'integer' }, 1, 2, 4)).toEqual([1, 1, 2, 2]);
});

test('a fill takes the value that is still being written, and a reset leaves no empty section', async () => {
  const { sheet, column, read } = await openSheet([WALK]);
  sheet.select(0, 0);
  const typed = setterOfSelected(sheet)('6,5');
  sheet.selectColumns(0);
  await Promise.all([typed, fillDown(sheet)]);
  expect(column()).toEqual([6.5, 6.5, 6.5, 6.5, undefined]);
  await setterOfSelected(sheet)('');
  expect(read('Level3.json')).toBe(FILES['Level3.json']);
});

test('sorting is of the view alone, and holds still while cells are selected', async () => {
  const { sheet, texts, studio } = await openSheet([FOOD]);
  const names = () => sheet.rows.map(({ name }) => name).join();
  sheet.sortBy(FOOD, valueOfField(FOOD));
  expect([names(), texts()]).toEqual(['Dinner,Tea,Lunch,Gala,Lane', FILES]);
  sheet.select(0, 0);
  await setterOfSelected(sheet)('200');
  expect(names()).toBe('Dinner,Tea,Lunch,Gala,Lane');
  sheet.deselect();
  expect(names()).toBe('Tea,Lunch,Dinner,Gala,Lane');
  expect(new Sheet(studio, '', sheet).columns.map(({ name }) => name)).toEqual([FOOD]);
});

test('a section is turned on in its own column, and a key of version 2 asks before a namesake is renamed', async () => {
  const files = { 'Level1.json': formatFile({ ...shift(1, 'Lunch', { tips: undefined }), stars: 'mine' }) };
  const { sheet, answer, read } = await openSheet(['rules.tips.goalCoins', 'rules.tips'], files);
  expect(copySelected(sheet)).toBe('\tFALSE');
  await Promise.all([paste(sheet, '2\tTRUE'), answer('Rename')]);
  expect(JSON.parse(read('Level1.json'))).toMatchObject({
    formatVersion: 2,
    myStars: 'mine',
    rules: { tips: { goalCoins: 2 } },
  });
});

describe('the clipboard', () => {
  test('what is copied can be pasted back without a change, in either decimal mark', async () => {
    const { sheet, column, texts } = await openSheet(['title', WALK, 'wet', 'allowedActions']);
    const titles = ['=1+1', "'007", '-3 "off"\tx', '@home', '1/2'];
    for (const [row, title] of titles.entries()) {
      sheet.select(row, 0);
      await setterOfSelected(sheet)(title);
    }
    sheet.select(0, 1);
    await paste(sheet, '4,5\tWAHR\r\n');
    sheet.selectColumns(0, Infinity);
    const [before, copied] = [texts(), copySelected(sheet, 'de')];
    expect(copied).toBe(
      `'=1+1\t4,5\tTRUE\t\r\n''007\t5\tFALSE\t\r\n"'-3 ""off""\tx"\t5\tFALSE\t\r\n'@home\t5\tFALSE\t\r\n'1/2\t\tFALSE\tmove-forward, turn-left, turn-right\r\n`,
    );
    await paste(sheet, copied);
    await paste(sheet, copySelected(sheet, 'en'));
    expect([column(), texts()]).toEqual([titles, before]);
  });

  test('one value fills a range, and says what the blank cells did', async () => {
    const { sheet, column, notices } = await openSheet([FOOD]);
    await paste(sheet, '33\n');
    expect(column()).toEqual([33, undefined, 33, 33, undefined]);
    expect(notices()).toContain('3 levels changed. 2 blank cells took nothing.');
  });

  test('three decimals come back from a spreadsheet in any language, where they cannot be thousands', async () => {
    const { sheet, column } = await openSheet([WALK]);
    await paste(sheet, '4,017\n4.250\n4,500\n4.034\n\n');
    expect(column()).toEqual([4.017, 4.25, 4.5, 4.034, undefined]);
  });

  test('a bad cell changes nothing, and is named', async () => {
    const { sheet, texts } = await openSheet([FOOD]);
    for (const [text, message] of [
      [
        '50\n\n50\n1,250',
        'Dinner (Level4.json): patience (food) cannot be "1,250". Is 1,250 meant as 1250 or as 1.25?',
      ],
      ['1.125', 'Lunch (Level1.json): patience (food) cannot be "1.125". Is 1.125 meant as 1125'],
      ['50\n50\nsoon', 'Tea (Level3.json): patience (food) cannot be "soon". This must be a number.'],
      [
        '50\t50',
        'the clipboard has 1 row of 2 columns, and from this cell there is room for 5 rows of 1 column',
      ],
    ])
      await expect(paste(sheet, text)).rejects.toThrow(message);
    expect(texts()).toEqual(FILES);
  });

  test.each([
    [
      '\uFEFFa\tb\r\nc\t\r\n',
      [
        ['a', 'b'],
        ['c', ''],
      ],
    ],
    ['"two\nlines"\t"a ""b"""\r', [['two\nlines', 'a "b"']]],
    ['"Jack" at noon\t5', [['"Jack" at noon', '5']]],
    ['1\n\n', [['1'], ['']]],
    ['\r\n', [['']]],
  ])('%j is read', (text, rows) => expect(fromTabSeparated(text)).toEqual(rows));
});
