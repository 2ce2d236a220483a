import { expect, test } from 'vitest';
import { resolveRules } from '../../../../core/kinds/shift/defaults';
import { INPUT } from '../../../../core/kinds/shift/inputs';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { Play } from '../../../../core/kinds/shift/play';
import { BANQUETS, DINERS, sample } from './halls';

const count = ({ objects }, type, holds = () => true) =>
  objects.filter((object) => object.type === type && holds(object)).length;

test('the diners have the figures of Penguin Diner', () => {
  const figures = DINERS.map(sample).map((level) => {
    const { timeLimitSeconds, goal, hearts, guests } = resolveRules(level);
    return [timeLimitSeconds, goal, hearts, count(level, 'table'), guests.maxActive, guests.pairPercent];
  });
  expect(figures).toEqual([
    [60, 4, 3, 2, 2, 0],
    [120, 10, 3, 3, 4, 30],
    [120, 13, 3, 3, 6, 40],
  ]);
});

test('the banquets have the figures of Dishaster', () => {
  const figures = BANQUETS.map(sample).map((level) => [
    level.rules.timeLimitSeconds,
    count(level, 'table', ({ waiter }) => !waiter),
    count(level, 'table', ({ waiter }) => waiter),
    ...['waiter', 'dancer', 'drunk', 'spill'].map((type) => count(level, type)),
    level.rules.endings.outOfHeartsName,
  ]);
  expect(figures).toEqual([
    [90, 3, 0, 0, 1, 0, 0, undefined],
    [75, 3, 3, 1, 1, 0, 1, 'Poor Performance'],
    [65, 4, 6, 2, 2, 1, 1, 'Bad Performance'],
    [55, 5, 8, 3, 3, 1, 3, 'Disaster Shift'],
  ]);
});

test('each banquet is more demanding than the last', () => {
  const pressures = BANQUETS.map(sample).map((level) => {
    const { patience, tips, guests, chaos = {}, energy } = resolveRules(level);
    const mishaps = Object.entries(chaos).reduce(
      (sum, [key, value]) => sum + (key.endsWith('Rate') ? value : 0),
      0,
    );
    return [
      -patience.requestSeconds,
      -tips.expirySeconds,
      guests.vipPercent,
      mishaps,
      energy?.runDrain ?? 0,
      level.width * level.height,
    ];
  });
  for (const [index, row] of pressures.slice(1).entries())
    for (const [field, value] of row.entries()) expect(value).toBeGreaterThan(pressures[index][field]);
});

test('the tutorial has no bad ending, even for a player who does nothing but dance', () => {
  const play = new Play(sample('banquet 1'));
  play.seek([...Array(40).fill(INPUT.right), ...Array(2500).fill(INPUT.risk)]);
  expect(play.view()).toMatchObject({ ending: { outcome: 'out-of-time' }, hud: { secondsLeft: 0 } });
  expect(play.view().hud.tips).toBeGreaterThan(0);
});

test('the first diner can be won with the arrow keys alone', () => {
  const round = 'L15 R15 W15 L15 R35 W15 L10 U5 W250 D5 L10 R20 W75 L20';
  const level = { ...sample('diner 1'), optimalSolution: [round, round] };
  expect(shiftKind.replay(level).outcome).toBe('won');
});
