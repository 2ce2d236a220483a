import { expect, test } from 'vitest';
import { Play } from '../../../../core/kinds/shift/play';
import { adviceFor } from '../../../../renderer/kinds/shift/game/advice';
import { firingText, lessonOf, reasonFor } from '../../../../renderer/kinds/shift/game/ending-words';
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

function adviceDuring(level) {
  const said = new Set();
  const play = playBy(level, (view) => {
    const { text, goTo } = adviceFor(hallInfoOf(level), view);
    said.add(text);
    return goTo;
  });
  return { said: [...said], last: play.view() };
}

test.each(['diner', 'banquet'])(
  "the guide sends a %s's player to an item's own counter once it is cooked",
  (service) => {
    const menu = [{ name: 'mint-tea', source: 'urn', cookSeconds: 1 }];
    const level = { ...quickDiner('1', { service, menu, timeLimitSeconds: 15 }), formatVersion: 2 };
    level.objects.push({ id: 'urn', type: 'bar', x: 7, y: 1 });
    const { said, last } = adviceDuring(level);
    expect(said).toContain('The order is cooking. Wait at the bar.');
    expect(said).toContain('Bring the mint-tea to table 1.');
    expect(last.ending?.outcome).toBe('won');
  },
);

test('a shift that is lost for want of tips says so, before and after', () => {
  const { said, last } = adviceDuring({ ...quickDiner('1', { tips: { goalCoins: 500 } }), formatVersion: 2 });
  const short = 500 - last.hud.tips!;
  expect(said).toContainEqual(expect.stringMatching(/^You still need \d+ coins in tips/));
  expect(reasonFor(last.ending!, last.hud)).toBe(`The time ran out, ${short} coins short of the goal.`);
  expect(lessonOf(last.ending!, last.hud)).toContain('tips');
});

test('the guide does not tell a tired player to rest before a boss who would scold them for it', () => {
  const level = sample('banquet/Level3');
  const view = new Play(level).view();
  const tired = { ...view, tables: [], player: { ...view.player, isTired: true } };
  expect(adviceFor(hallInfoOf(level), tired).text).toContain('look busy');
  expect(adviceFor(hallInfoOf(level), { ...tired, cone: [] }).text).toContain('You are tired');
});

test('the start screen says what the boss fires for', () => {
  const textOf = (name) => firingText(hallInfoOf(sample(name)).rules.boss!);
  expect(['banquet/Level1', 'banquet/Level2', 'banquet/Level3'].map(textOf)).toEqual([
    undefined,
    'The boss fires you for drinking or dancing.',
    'The boss fires you for idling, pacing about, drinking or dancing.',
  ]);
});
