import { expect, test } from 'vitest';
import { adviceFor } from '../../../../renderer/kinds/shift/game/advice';
import { hallInfoOf } from '../../../../renderer/kinds/shift/run/hall-info';
import { followGuide, playBy, quickDiner, sample } from './newcomer';

test.each(['diner/Level1', 'banquet/Level1'])('walking wherever the guide points wins %s', (name) => {
  expect(followGuide(sample(name)).view().ending?.outcome).toBe('won');
});

test("the guide goes through a diner's service in order", () => {
  const level = quickDiner();
  const said = new Set();
  playBy(level, (view) => {
    const { text, goTo } = adviceFor(hallInfoOf(level), view);
    said.add(text);
    return goTo;
  });
  expect([...said]).toEqual([
    'Greet the guests at the entrance.',
    'Lead the guest to table 1.',
    'Stay for the order at table 1.',
    'The order is cooking. Wait at the kitchen.',
    'Bring the dish to table 1.',
    'Nobody needs you just now.',
  ]);
});
