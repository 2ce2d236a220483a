import { expect, it } from 'vitest';
import { TEMPLATES, usualTemplate } from '../../../core/campaign/new-level';

const [FIRST] = Object.keys(TEMPLATES);

it.each([
  [['banquet'], 'banquet'],
  [['banquet', 'diner', 'diner'], 'diner'],
  [[FIRST, FIRST, FIRST, 'banquet', 'banquet'], FIRST],
  [['unparsed', 'unparsed', 'banquet'], 'banquet'],
  [[], FIRST],
])('a campaign of %j starts a new level from %s', (names, expected) => {
  const levels = names.map((name) => ({ checked: { value: TEMPLATES[name] } }));
  expect(usualTemplate([{ folder: 'a', levels }], 'a')).toBe(expected);
});
