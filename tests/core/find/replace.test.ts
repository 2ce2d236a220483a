import { expect, test } from 'vitest';
import { isBlocking } from '../../../core/check/check-level';
import { changesMap, Replacement } from '../../../core/find/changes';
import { Query } from '../../../core/find/query';
import { replaceIn } from '../../../core/find/replace';
import { changedText } from '../../../core/par/judge-change';
import { lane, laneText, puzzleMap } from '../../small-levels';
import { checked, hall, matchesOf, TEA_ROOM } from './levels';

/** With the ticks that the preview starts with, among the changes that `isTicked` keeps. */
function replaced(level, typed, by, catalogue?, isTicked: (change) => boolean = () => true) {
  const before = checked(level, catalogue);
  const replacement = new Replacement(new Query(typed), by, [before.catalogue]);
  const all = matchesOf(typed, before).map((match) => replacement.of(match, before));
  const changes = all.filter((change) => 'key' in change).filter(isTicked);
  const result = replaceIn(before, changes.some(changesMap) ? changes.filter(changesMap) : changes);
  const notes = [...result.notes.values(), result.levelNotes].flat();
  return { ...result, notes, value: JSON.parse(result.after.text.trim()), left: all.length - changes.length };
}
const only = (id) => (change) => change.match.object === id;

test('a text changes only where it matches, and the rest of the file keeps its bytes', () => {
  const text = `\uFEFF${laneText({ title: { en: 'Café or CAFE', fr: 'Bistro' }, scale: 7 })
    .replace('"scale": 7', '"scale": 1.0')
    .replaceAll('\n', '\r\n')}`;
  const result = replaced(text, 'cafe', '$& "Bar"');
  expect(changedText(result)).toBe(text.replace('Café or CAFE', () => '$& \\"Bar\\" or $& \\"Bar\\"'));
});

test('a field takes what its control would take', () => {
  expect(replaced(hall(), 'walkSpeed', '4,5').value.rules).toEqual({ goal: 1, movement: { walkSpeed: 4.5 } });
  expect(replaced(hall(), 'goal = 1', '2').value.rules.goal).toBe(2);
  expect(replaced(hall(), 'guestType', 'CALM').value.objects[2].guestType).toBe('calm');
  expect(replaced(hall(), 'walkSpeed', 'fast').fault).toContain('must be a number');
  expect(replaced(hall(), 'walkSpeed', '9000').fault).toContain('movement.walkSpeed');
  expect(replaced(hall(), 'guestType', 'grumpy').fault).toContain('"calm"');
  expect(replaced(hall([], { scale: 2 }), 'scale', '1.0').after.text).toContain('"scale": 1.0');
  for (const [typed, left] of Object.entries({ slug: 1, width: 4, walksp: 1 }))
    expect(replaced(hall(), typed, '8')).toMatchObject({ left, value: hall() });
});

test('a new type keeps the fields that it can hold, and says what it drops', () => {
  const drunk = { id: 'drunk-1', type: 'drunk', x: 6, y: 5, speed: 2, pauseSeconds: 3, mood: 'merry' };
  const { value, notes, fault } = replaced(
    hall([drunk, { id: 'dancer-1', type: 'waiter', x: 7, y: 5 }]),
    'drunk',
    'Dancer',
  );
  expect(fault).toBeUndefined();
  expect(value.objects[3]).toEqual({ id: 'dancer-2', type: 'dancer', x: 6, y: 5, speed: 2, mood: 'merry' });
  expect(notes).toEqual(['its id becomes dancer-2', 'drops pauseSeconds = 3']);
});

test('an object shrinks if it must, and keeps an id that the designer chose', () => {
  const { value, notes } = replaced(
    hall([{ id: 'corner', type: 'bar', x: 5, y: 1, width: 3 }]),
    'bar',
    'snack',
  );
  expect(value.objects[3]).toEqual({ id: 'corner', type: 'snack', x: 5, y: 1 });
  expect(notes).toEqual(['shrinks from 3 x 1 to one cell']);
});

test('references follow an object, or are dropped with a word', () => {
  const served = hall([
    { id: 'table-2', type: 'table', x: 6, y: 3, waiter: 'waiter-1' },
    { id: 'waiter-1', type: 'waiter', x: 6, y: 5 },
  ]);
  const { value, notes } = replaced(served, 'waiter', 'drunk');
  expect(value.objects[3]).not.toHaveProperty('waiter');
  expect(notes).toContain('table-2 loses its waiter');
  expect(replaced(served, 'waiter-1', 'Luigi', undefined, only('waiter-1')).value.objects[3].waiter).toBe(
    'Luigi',
  );
  expect(replaced(served, 'table-2', 'table-1').fault).toContain('another object has this id');

  const timeline = [{ type: 'mishap', atSeconds: 5, kind: 'glass', table: 'table-2' }];
  const timed = hall([{ id: 'table-2', type: 'table', x: 6, y: 3 }], { rules: { goal: 1, timeline } });
  expect(replaced(timed, 'table', 'tea table', TEA_ROOM).value.rules.timeline[0].table).toBe('tea-table-2');
  expect(replaced(timed, 'table', 'fern', TEA_ROOM, only('table-2')).fault).toContain(
    'the timeline names table "table-2"',
  );
});

test("a puzzle's furniture takes its walls with it", () => {
  const level = lane({
    map: puzzleMap('#######', '#.....#', '#..#..#', '#######'),
    objects: [{ id: 't', type: 'table', x: 3, y: 2 }],
  });
  const floor = replaced(level, 'table', 'dancefloor');
  expect(floor.value.map).toEqual(lane().map);
  expect(replaced(floor.value, 'dancefloor', 'table').value).toEqual(level);
  expect(replaced(level, 'table', 'drunk').fault).toBe('a puzzle cannot hold the type "drunk"');
  expect(replaced(level, 'table', 'desk')).toMatchObject({ left: 1, value: level });
});

test('a key of your own with a later name stays yours, in version 1', () => {
  for (const [from, to] of [
    ['drunk', 'waiter'],
    ['waiter', 'drunk'],
  ]) {
    const { value } = replaced(
      hall([{ id: 'a', type: from, x: 6, y: 5, makesFor: 7 }], { formatVersion: 1 }),
      from,
      to,
    );
    expect([value.formatVersion, value.objects[3]]).toEqual([
      1,
      { id: 'a', type: to, x: 6, y: 5, makesFor: 7 },
    ]);
  }
});

test('a type of each layer and trait becomes any other without a new error, or is refused', () => {
  const types = ['tea-table', 'entrance', 'station', 'marker', 'boss', 'drunk', 'trolley', 'cat'];
  const faults = types.flatMap((from) =>
    types.map((to) => {
      const { after, fault, value } = replaced(
        hall([{ id: 'it', type: from, x: 6, y: 4 }]),
        `type = ${from}`,
        to,
        TEA_ROOM,
        only('it'),
      );
      if (!fault) expect([value.objects[3].type, after.findings.filter(isBlocking)]).toEqual([to, []]);
      return fault;
    }),
  );
  expect(faults.filter(Boolean).length).toBeLessThan(faults.length / 4);
});

test("cells are written in the map's own coding, but not under what cannot stand on them", () => {
  const icy = hall([], { map: hall().map.with(3, '#.~....~#') });
  const { value, notes } = replaced(icy, 'ice', 'lava');
  expect(value.map[3]).toBe('#.~....^#');
  expect(notes).toEqual(['leaves 1 cell, where something stands that cannot be on lava']);
});

test('par is kept or replayed, and a level that cannot be won is refused', () => {
  const icy = lane({ map: puzzleMap('#######', '#.....#', '#..~..#', '#######') });
  expect(replaced(icy, 'lane', 'Road').par).toBe('kept');
  expect(replaced(icy, 'ice', 'lava').par).toBe('replayed');
  expect(replaced(lane(), 'ground', 'lava').fault).toContain('cannot be won');
});
