import { expect, test } from 'vitest';
import { measureOn } from '../../../core/difficulty/curve';
import { explain, idleFindings } from '../../../core/difficulty/explain';
import { valueAt } from '../../../core/json/value';
import { factorsOf } from '../../../core/kinds/shift/factors';
import { shuffledRunner } from '../kinds/shift/runners';
import { QUICK, shift } from './shifts';

const measure = (level) => measureOn(shuffledRunner(1))(level, 6, 1);
const namesOf = (level) => factorsOf(level).map(({ what }) => what);

function fullBanquet() {
  const level = shift(1, 'All', {}, 'banquet');
  const table = level.objects.find(({ type }) => type === 'table');
  const others = level.objects.filter((each) => each !== table && !['boss', 'dancer'].includes(each.type));
  const added = ['boss', 'waiter', 'dancer', 'drunk', 'spill', 'snack', 'station', 'table'].map(
    (type, index) => ({
      id: `new-${type}`,
      type,
      x: 2 + index,
      y: level.height - 2,
      ...(type === 'table' && { waiter: 'new-waiter' }),
    }),
  );
  return {
    ...level,
    formatVersion: 2,
    map: level.map.with(4, level.map[4].replace('..', '~^')),
    objects: [{ ...table, guestType: 'vip', patiencePercent: 50 }, ...others, ...added],
    rules: {
      service: 'banquet',
      timeLimitSeconds: 20,
      guests: { pairPercent: 50, vipPercent: 10, calmPercent: 10, impatientPercent: 10 },
      orders: { mixedPercent: 10, stepsPercent: 10 },
      movement: { dropPercent: 50 },
      boss: {},
      tips: { goalCoins: 5 },
      energy: {},
      chaos: { spillRate: 9, spillSeconds: 3 },
      menu: [{ name: 'Soup', cookSeconds: 2 }],
      timeline: [
        ...['wave', 'lull', 'mishap', 'boss'].map((type, index) => ({ type, atSeconds: 3 * index })),
        { type: 'order', atSeconds: 2, table: table.id, items: ['Soup'] },
      ],
    },
  };
}

test('each thing that is on is taken away alone, has a place in the file, and leaves a level that plays', async () => {
  const level = fullBanquet();
  const all = namesOf(level);
  expect(all.join(', ')).toBe(
    'VIPs, impatient guests, calm guests, mixed orders, orders in steps, cooking times, table patience, ' +
      'table guest types, waves, lulls, timed orders, timed mishaps, boss entrances, boss, tips, tips goal, energy, ' +
      'snacks, chaos, waiters, dancers, drunk, dancers and drunk, spills, ice, traps, drops',
  );
  const goesWith = {
    boss: ['boss entrances', 'boss'],
    tips: ['tips', 'tips goal'],
    dancers: ['dancers', 'dancers and drunk'],
    drunk: ['drunk', 'dancers and drunk'],
    'dancers and drunk': ['dancers', 'drunk', 'dancers and drunk'],
    chaos: [],
  };
  for (const { what, path, without } of factorsOf(level)) {
    expect(valueAt(level, path), what).toBeDefined();
    expect(all.filter((name) => !namesOf(without).includes(name))).toEqual(goesWith[what] ?? [what]);
    expect((await measure(without)).score, what).toBeGreaterThan(0);
  }
  expect(factorsOf(level).find(({ what }) => what === 'chaos').without.rules.chaos).not.toHaveProperty(
    'spillRate',
  );
});

test('in version 1, keys of the designer’s own are not taken for mechanics', () => {
  const names = namesOf({ ...fullBanquet(), formatVersion: 1 });
  for (const name of ['waves', 'cooking times', 'table patience', 'tips goal', 'drops'])
    expect(names).not.toContain(name);
});

test('a bar is the score of the level without the thing; only what does nothing gets a warning', async () => {
  const level = shift(1, 'Slow', {
    ...QUICK,
    kitchen: { cookSeconds: 12 },
    tips: { delaySeconds: 0 },
    chaos: {},
  });
  const effects = await explain(level, await measure(level), measure);
  const raw = await measure({ ...level, rules: { ...level.rules, kitchen: { cookSeconds: 0 } } });
  expect(effects[0]).toMatchObject({ what: 'cooking times', difficulty: raw.score, doesNothing: false });
  expect(effects.find(({ what }) => what === 'tips').doesNothing).toBe(false);
  expect(idleFindings(effects)).toContainEqual(
    expect.objectContaining({ path: ['rules', 'chaos'], message: expect.stringContaining('does nothing') }),
  );
});
