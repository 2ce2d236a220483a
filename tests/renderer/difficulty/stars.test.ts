import { expect, test } from 'vitest';
import { formatFile } from '../../../core/json/format';
import { storeStars, withThreshold } from '../../../renderer/kinds/shift/difficulty/store-stars';
import { QUICK, shift } from '../../core/difficulty/shifts';
import { openStudio } from '../studio/driver';

const STARS = { for: 'seconds-left', one: 5, two: 10, three: 15 };

test('stars are stored with their format version, in one undo step', async () => {
  const text = formatFile(shift(1, 'Lunch', QUICK));
  const { studio } = await openStudio({ 'Level1.json': text });
  const { document } = studio.tabs.tabFor('Level1.json');
  storeStars(document, STARS);
  expect(document.checked.playable).toMatchObject({ formatVersion: 2, stars: STARS });
  document.goToStep(document.history.at - 1);
  expect(document.text).toBe(text);
  document.goToStep(document.history.at + 1);
  storeStars(document);
  expect(document.checked.value).not.toHaveProperty('stars');
});

test('a threshold takes the others along only where it passes them', () => {
  expect(withThreshold(STARS, 'two', 12)).toEqual({ ...STARS, two: 12 });
  expect(withThreshold(STARS, 'one', 12)).toEqual({ ...STARS, one: 12, two: 12 });
  expect(withThreshold(STARS, 'three', 0)).toEqual({ ...STARS, one: 0, two: 0, three: 0 });
});
