import { expect, test } from 'vitest';
import { fold, spansIn } from '../../../core/find/fold';
import { lane, puzzleMap } from '../../small-levels';
import { checked, hall, matchesOf, TEA_ROOM } from './levels';

const found = (typed, level, catalogue?) =>
  matchesOf(typed, checked(level, catalogue)).map(({ sort, field, value, isDefault, count }) =>
    [sort, field, value, count, isDefault && 'default'].filter(Boolean).join(' '),
  );

test.each([
  ['Café Noir', 'CAFE', ['Café']],
  ['Cafe\u0301 Noir', 'café', ['Cafe\u0301']],
  ['Große Straße', 'strasse', ['Straße']],
  ['Łódź, ΟΔΟΣ', 'lodz, οδός', ['Łódź, ΟΔΟΣ']],
  ['🎉 Jack’s Gala', "jack's", ['Jack’s']],
  ['a.c abc (.*)', '.*', ['.*']],
  ['aaa', 'aa', ['aa']],
  ['é', '\u0301', []],
  ['한국', '하', []],
  ['か\u3099', 'か', []],
])('in "%s", "%s" finds %j', (text, typed, parts) => {
  expect(spansIn(text, fold(typed)).map(({ offset, length }) => text.slice(offset, offset + length))).toEqual(
    parts,
  );
});

test('one word finds objects, titles in any locale, notes and keys of your own', () => {
  const level = hall([{ id: 'drunk-1', type: 'drunk', x: 6, y: 5 }], {
    title: { en: 'Hall', fr: 'Le Drünk' },
    notes: [{ text: 'Move the DRUNK', x: 1, y: 2 }],
    cast: { extras: ['drunk uncle'] },
  });
  expect(found('drunk', level)).toEqual([
    'title fr Le Drünk',
    'object drunk',
    'note Move the DRUNK',
    'own key cast.extras drunk uncle',
  ]);
  expect(found('drunk-1', level)).toEqual(['id drunk-1']);
  expect(found('type = drunk', level)).toEqual(['object drunk']);
  expect(found('drunk', hall())).toEqual([]);
});

test('the name of a type does not list every rule that has the word', () => {
  const level = hall([{ id: 'boss-1', type: 'boss', x: 6, y: 5 }], {
    rules: { boss: { speed: 3 }, hints: {} },
  });
  expect(found('boss', level)).toEqual(['object boss']);
  expect(found('boss.speed', level)).toEqual(['rule boss.speed 3']);
});

test('a field is found by its name, with its default where the file has none', () => {
  const fast = hall([], { rules: { movement: { walkSpeed: 4.5 } } });
  for (const typed of [
    'walkSpeed',
    'walk speed',
    'walksp',
    'rules.movement.walkSpeed',
    'walkSpeed =',
    'walkspeed=4,5',
    '4.50',
  ])
    expect(found(typed, fast), typed).toEqual(['rule movement.walkSpeed 4.5']);
  expect(found('walkSpeed = 4', fast)).toEqual([]);
  expect(found('walkSpeed = 5', hall())).toEqual(['rule movement.walkSpeed 5 default']);
  expect(found('time limit', hall())).toEqual(['rule timeLimitSeconds 120 default']);
  expect(found('runDrain', hall())).toEqual([]);
});

test("a project's types are found by name, title and likeness, and its fields too", () => {
  const level = hall(
    [
      { id: 'a', type: 'coat-rack', x: 7, y: 1, hooks: 4 },
      { id: 'b', type: 'trolley', x: 6, y: 1, cakes: ['scone', 'tart'] },
      { id: 'c', type: 'tea-table', x: 6, y: 4 },
    ],
    { music: 'piano' },
  );
  expect(found('coat rack', level, TEA_ROOM)).toEqual(['object coat-rack']);
  expect(found('cake trolley', level, TEA_ROOM)).toEqual(['object trolley']);
  expect(found('table', level, TEA_ROOM)).toEqual(['object table', 'object tea-table']);
  expect(found('hooks = 4', level, TEA_ROOM)).toEqual(['project field hooks 4']);
  expect(found('tart', level, TEA_ROOM)).toEqual(['project field cakes tart']);
  expect(found('piano', level, TEA_ROOM)).toEqual(['project field music piano']);
});

test('cells are counted as they are drawn, in either coding', () => {
  const puzzle = lane({
    map: puzzleMap('#######', '#.~~..#', '#..#..#', '#######'),
    objects: [{ id: 't', type: 'table', x: 3, y: 2 }],
  });
  expect(found('ice', puzzle)).toEqual(['cells ice 2']);
  expect(found('walls', puzzle)).toEqual(['cells wall 18']);
  expect(found('ice', hall([], { map: hall().map.with(2, '#.~.....#') }))).toEqual(['cells ice 1']);
});

test('a number finds no position, and a long one is told by its digits', () => {
  expect(found('3', hall([{ id: 'a', type: 'unheard-of', x: 3, y: 3 }]))).toEqual([]);
  const text = JSON.stringify(hall()).replace('{', '{"guid":368888988598998998,');
  expect(found('368888988598998998', text)).toEqual(['own key guid 368888988598998998']);
  expect(found('368888988598998999', text)).toEqual([]);
});

test('in a file of version 1, a later key is your own', () => {
  expect(found('gala', hall([], { formatVersion: 1, notes: [{ text: 'gala' }] }))).toEqual([
    'own key notes.text gala',
  ]);
});

test('what can be read of a wrong level is searched', () => {
  const wrong = {
    map: 7,
    title: 'Drunk',
    objects: [null, 5, { type: 'drunk' }, { type: { toString: 3 } }],
    rules: [],
    constructor: 'x',
  };
  expect(found('drunk', wrong)).toEqual(['object drunk']);
  for (const text of ['{ "map": [', '[]', 'null']) expect(found('a', text)).toEqual([]);
});

test("the defaults of another service's fields are not found, but a value that is written is", () => {
  const banquet = (rules = {}) => hall([], { rules: { service: 'banquet', ...rules } });
  expect(found('foodSeconds', hall())).toEqual(['rule patience.foodSeconds 80 default']);
  expect(found('foodSeconds', banquet())).toEqual([]);
  expect(found('kitchen.cookSeconds', banquet({ kitchen: {} }))).toEqual([]);
  expect(found('foodSeconds', banquet({ patience: { foodSeconds: 9 } }))).toEqual([
    'rule patience.foodSeconds 9',
  ]);
});

test('a field is found by the name of its column, and the key of a rule is not short for another', () => {
  for (const typed of ['Patience: food', 'patience food', 'patience food = 80'])
    expect(found(typed, hall())).toEqual(['rule patience.foodSeconds 80 default']);
  const tipped = checked(hall([], { rules: { goal: 1, tips: { goalCoins: 1 } } }));
  const whole = (typed) =>
    matchesOf(typed, tipped).flatMap(({ field, fit }) => (fit === 'whole' ? field : []));
  expect(['goal', 'rules.goal = 1', 'tips.goal'].map(whole)).toEqual([
    ['goal'],
    ['goal'],
    ['tips.goalCoins'],
  ]);
});
