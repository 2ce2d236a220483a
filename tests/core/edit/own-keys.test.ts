import { expect, it } from 'vitest';
import { ownKeyFault, ownKeysAt, readOwnValue, shownOwnValue } from '../../../core/edit/own-keys';
import { withKeysRenamed, withWritten, writtenAt } from '../../../core/json/text-edits';
import { kindOf } from '../../../core/kinds/kind-of';

const level = {
  kind: 'shift',
  music: 'waltz',
  stars: 3,
  title: { fr: 'Salle' },
  rules: { goal: 1, fog: true },
};
const { fields } = kindOf(level);

it('finds the keys that nothing defines, in sections too, and those that only a later version reads', () => {
  expect(ownKeysAt(level, [], fields, 1)).toEqual([['music'], ['stars'], ['rules', 'fog']]);
  expect(ownKeysAt(level, [], fields, 2)).toEqual([['music'], ['rules', 'fog']]);
});

it('refuses a name that is defined or taken', () => {
  const faultOf = (...path) => ownKeyFault(level, [], fields, path);
  expect([faultOf('seed'), faultOf('rules', 'hearts'), faultOf('music'), faultOf('hearts')]).toEqual([
    'A field has this name.',
    'A field has this name.',
    'Another key has this name.',
    undefined,
  ]);
});

it.each([
  '1.0',
  '368888988598998998',
  'true',
  'null',
  '[1.50, {"a": 2}]',
  '"5"',
  '"a\\nb"',
  '"[x"',
  '""',
  'Jack’s "gala"',
])('stores %s as it is typed, and shows it so again', (typed) => {
  const text = withWritten('{\r\n  "a": 1.0\r\n}', { a: 1 }, ['mine'], readOwnValue(typed, '').json);
  const renamed = withKeysRenamed(text, [['mine']], 'yours');
  expect(renamed).toMatch(/^\{\r\n {2}"a": 1\.0,\r\n {2}"yours": .*\r\n\}$/);
  expect(shownOwnValue(JSON.parse(renamed).yours, writtenAt(renamed, ['yours']))).toBe(
    typed === '""' ? '' : typed,
  );
});

it('does not turn a mistyped number or list into a text', () => {
  expect(readOwnValue('2,5', 2).fault).toContain('must be a number');
  expect(readOwnValue('[1, 2', 'text').fault).toContain('not valid JSON');
  expect(readOwnValue('5', 'text').note).toBe('Stored as a number.');
});
