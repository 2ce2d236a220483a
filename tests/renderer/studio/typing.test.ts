import { describe, expect, it } from 'vitest';
import { levelFrom } from '../../../core/campaign/new-level';
import { selectedThings } from '../../../core/edit/things';
import { Commands } from '../../../renderer/commands/registry';
import { setField, thingEdit, valueEdit } from '../../../renderer/inspector/field-edits';
import { localeFault } from '../../../renderer/inspector/locales';
import { Typing } from '../../../renderer/studio/typing';
import { readTyped } from '../../../core/level/read-typed';
import { stepped, typedField } from '../../../renderer/ui/read-typed';
import { openStudio } from './driver';

const SECONDS = { type: 'number', minimum: 1, maximum: 1800, 'x-unit': 'seconds' };

describe('a typed number', () => {
  it.each([
    ['2,5', 2.5],
    [' 2.5 ', 2.5],
    ['1.125', 1.125],
    ['1,25', 1.25],
    ['1 000', 1000],
    ['１２', 12],
    ['', undefined],
  ])('"%s" is %s', (text, value) => {
    const read = readTyped(text, SECONDS);
    expect([read.value, read.fault]).toEqual([value, undefined]);
  });

  it.each([
    ['1,000', 'Is 1,000 meant as 1000 or as 1? Type one of those.'],
    ['1.500', 'Is 1.500 meant as 1500 or as 1.5? Type one of those.'],
    ['2000', 'This must be 1 to 1800 seconds.'],
    ...['1,2,3', '1.000,5', '5 s', '-', 'Infinity'].map((text) => [text, 'This must be a number.']),
  ])('"%s" is refused', (text, fault) => expect(readTyped(text, SECONDS)).toEqual({ fault }));

  it('is whole where it must be, and steps within its range', () => {
    expect(readTyped('2,5', { type: 'integer' }).fault).toBe('This must be a whole number.');
    expect([stepped('2,1', -1, SECONDS), stepped('1800', 1, SECONDS)]).toEqual(['1.1', '1800']);
  });
});

it('takes as a locale only a known language that has no title yet', () => {
  const taken = (text) => localeFault(text, ['en', 'pt-BR']) === undefined;
  const texts = ['fr', 'sr-Latn', 'en_GB', 'not a locale!', 'french', '__proto__', 'EN', 'pt_br'];
  expect(texts.filter(taken)).toEqual(['fr', 'sr-Latn', 'en_GB']);
});

describe('a half-typed field', () => {
  const diner = (slug) => JSON.stringify(levelFrom('diner', crypto.randomUUID(), slug, 'Lunch'), null, 2);

  async function open() {
    const user = await openStudio(
      { 'Level1.json': diner('1'), 'Level2.json': diner('2') },
      { workers: 'hold' },
    );
    const session = user.studio.tabs.open('Level1.json');
    const typing = user.studio.part(Typing);
    const keys = (props, text) => {
      const field = typedField('field', { label: 'It', required: true, ...props });
      for (let length = 0; length <= text.length; length++) typing.type(field, text.slice(0, length));
    };
    session.select({ objects: ['table-1'] });
    const [table] = selectedThings(session.document.checked.layout, session.selection);
    const limit = valueEdit(session, 'Set time limit', [], ['rules', 'timeLimitSeconds']);
    return {
      ...user,
      session,
      typing,
      keys,
      level: () => session.document.checked.value,
      fields: {
        limit: { value: 90, schema: SECONDS, ...limit },
        x: { value: 5, schema: { type: 'integer' }, ...thingEdit(session, table, 'x') },
        id: { value: 'table-1', schema: {}, ...thingEdit(session, table, 'id') },
      },
    };
  }

  it.each([
    ['limit', '2000', 'It stays 90. This must be 1 to 1800 seconds.'],
    ['x', '15', 'It stays 5. It does not fit: it would be off the map.'],
    ['id', 'table-2', 'It stays table-1. Another object has this id.'],
  ])('leaves the old %s, with the reason, on "%s"', async (name, text, notice) => {
    const { keys, fields, typing, session, notices } = await open();
    keys(fields[name], text);
    typing.finish();
    expect([session.document.history.steps.length, notices()]).toEqual([1, notice]);
  });

  it('is previewed, and stored as one step before a command runs', async () => {
    const { studio, keys, fields, typing, session, level } = await open();
    keys(fields.x, '10');
    expect([typing.entry.layout.value.objects[2].x, level().objects[2].x]).toEqual([10, 5]);
    const seen = [];
    const enabled = () => session.document.isUnsaved;
    new Commands(studio, [{ id: 'look', enabled, run: () => seen.push(level().objects[2].x) }]).run('look');
    expect([seen, session.document.history.steps.length]).toEqual([[10], 2]);
  });

  it('goes to its own object and level when the selection or the tab changes', async () => {
    const { studio, keys, fields, session, level } = await open();
    keys(fields.id, 'window');
    session.select({ objects: ['table-2'] });
    expect([level().objects[2].id, session.selection.objects]).toEqual(['window', ['table-2']]);
    keys(fields.limit, '120');
    const other = studio.tabs.open('Level2.json');
    expect([level().rules.timeLimitSeconds, other.document.isUnsaved]).toEqual([120, false]);
  });

  it('is dropped by Escape, and a title that is rubbed out comes back whole', async () => {
    const { keys, fields, typing, session, level } = await open();
    keys(fields.limit, '120');
    typing.cancel();
    const onCommit = (text) => setField(session, 'Set title', ['title', 'en'], text);
    keys({ value: 'Lunch', schema: {}, isLive: true, onCommit }, 'Lu');
    expect(level().title.en).toBe('Lu');
    typing.type(typing.entry.field, '');
    typing.finish();
    expect(session.document.isUnsaved).toBe(false);
  });
});
