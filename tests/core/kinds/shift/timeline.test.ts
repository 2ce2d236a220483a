import { describe, expect, test } from 'vitest';
import { after, banquet, ended, hall, played } from './halls';

const authored = (level) => ({ ...level, formatVersion: 2 });
const told = (level, script, pattern) =>
  played(authored(level), script).events.flatMap(({ cycle, text }) =>
    pattern.test(text) ? `${cycle} ${text}` : [],
  );
const cyclesOf = (...request) => told(...request).map((line) => Number.parseInt(line, 10));

describe('the pace', () => {
  const queueing = (timeline, maxActive = 9) =>
    cyclesOf(
      hall('E...PKT', { goal: 1, guests: { maxActive, arrivalSeconds: 2 }, timeline }),
      'U1 W249',
      /joins/,
    );

  test('stops in a lull, and goes on at its end', () => {
    expect(queueing([])).toEqual([0, 50, 100, 150, 200, 250]);
    expect(queueing([{ type: 'lull', atSeconds: 3, forSeconds: 4 }])).toEqual([0, 50, 175, 225]);
    expect(queueing([{ type: 'lull', atSeconds: 0, forSeconds: 7 }])).toEqual([175, 225]);
  });

  test('is quicker and roomier in a wave, unless a lull lies over it', () => {
    const wave = { type: 'wave', atSeconds: 4, forSeconds: 5, arrivalSeconds: 0.4, extraGuests: 2 };
    expect(queueing([wave], 2)).toEqual([0, 50, 110, 120]);
    expect(queueing([wave, { type: 'lull', atSeconds: 4.6, forSeconds: 2 }], 2)).toEqual([0, 50, 110, 165]);
  });

  test('lets no table that was held up ask in a lull', () => {
    const rules = {
      goal: 2,
      guests: { eatSeconds: 4 },
      timeline: [{ type: 'lull', atSeconds: 3, forSeconds: 5 }],
    };
    expect(cyclesOf(banquet('KPT', rules), 'U1 W249', /asks/)).toEqual([0, 200]);
  });
});

describe('an order of the timeline', () => {
  const quiet = { type: 'lull', atSeconds: 0, forSeconds: 60 };
  const order = (atSeconds, ...items) => ({ type: 'order', atSeconds, table: 'table-1', items });

  test('comes at its table and time, even in a lull, and counts toward the goal', () => {
    const level = banquet('KP.T', { timeline: [quiet, order(2, 'meat', 'dessert')] });
    expect(told(level, 'U1 W59 R5', /asks|served/)).toEqual([
      "50 The timeline's guest at table-1 asks for meat and dessert.",
      "65 The timeline's guest is served: 1 of 1.",
    ]);
  });

  test('waits for its table, in order of time and not of the list', () => {
    const level = banquet('KPT', { timeline: [order(2, 'dessert'), quiet, order(1, 'meat')] });
    expect(told(level, 'U1 W200', /asks/)).toEqual([
      "25 The timeline's guest at table-1 asks for meat.",
      "125 The timeline's guest at table-1 asks for dessert.",
    ]);
  });

  test('is cooked, eaten and paid for in a diner', () => {
    const level = hall('EKPT', { goal: 1, timeline: [quiet, order(1, 'dish')] });
    expect(ended(authored(level), 'U1')).toMatchObject({ cycle: 25 + 250 + 100, ending: { outcome: 'won' } });
  });
});

test('a mishap happens at its table and time, without a chaos section', () => {
  const timeline = [{ type: 'mishap', atSeconds: 1, kind: 'glass', table: 'table-2' }];
  const level = authored(banquet('KPT....T', { timeline }));
  expect(after(level, 'U1 W23').mishaps).toEqual([]);
  expect(after(level, 'U1 W24').mishaps).toMatchObject([{ kind: 'glass', cells: [{ x: 6, y: 0 }] }]);
});

test('the boss is away until his entrance, and one who leaves comes again at the next', () => {
  const timeline = [10, 2].map((atSeconds) => ({ type: 'boss', atSeconds }));
  const visits = (mode) =>
    told(
      banquet('KPT ...', { boss: { mode, rangeCells: 1 }, timeline }, [{ type: 'boss', x: 2, y: 1 }]),
      'U1 W400',
      /comes in|leaves\./,
    );
  expect(visits('patrol')).toEqual(['50 The boss comes in.']);
  expect(visits('entrance')).toEqual([
    '50 The boss comes in.',
    '100 The boss leaves.',
    '250 The boss comes in.',
    '300 The boss leaves.',
  ]);
});

describe('a menu', () => {
  test('has its items fetched from their source, once they are cooked', () => {
    const level = (source) => banquet('KPT B.. ..c', { menu: [{ name: 'soup', source, cookSeconds: 2 }] });
    expect(told(level('kitchen'), 'U1 W99', /asks|picks/)).toEqual([
      '0 Guest 1 at table-1 asks for soup.',
      '50 The player picks up soup for table-1.',
    ]);
    expect(cyclesOf(level('bar'), 'U1 W99 D5', /picks/)).toEqual([105]);
    expect(cyclesOf(level('station-1'), 'U1 W99 D10', /picks/)).toEqual([110]);
  });

  test("takes the place of a diner's one cooking time", () => {
    const level = hall('EPK #T#', { goal: 1, menu: [{ name: 'pie', cookSeconds: 1 }] });
    expect(told(level, 'U1 W99', /order|picks/)).toEqual([
      '26 The player takes the order at table-1.',
      '51 The player picks up pie for table-1.',
    ]);
  });

  test('is ordered from by its weights', () => {
    const menu = [{ name: 'often', weight: 3 }, { name: 'seldom' }, { name: 'never', weight: 0 }];
    const level = banquet('KPT', { menu, guests: { arrivalSeconds: 0.04, eatSeconds: 0.04 } });
    const [often, seldom, never] = menu.map(
      ({ name }) => told(level, 'U1 W799', new RegExp(`asks for ${name}`)).length,
    );
    expect(never).toBe(0);
    expect(often / seldom).toBeCloseTo(3, 0);
  });
});

test("a table's own guest type and patience decide how long its guests wait", () => {
  const leavesAt = (table) =>
    cyclesOf(
      banquet('KP...', { patience: { requestSeconds: 4, calmPercent: 200 } }, [
        { type: 'table', x: 4, y: 0, ...table },
      ]),
      'U1 W400',
      /leaves/,
    )[0];
  expect(
    [{}, { guestType: 'calm' }, { patiencePercent: 50 }, { guestType: 'calm', patiencePercent: 150 }].map(
      leavesAt,
    ),
  ).toEqual([100, 200, 50, 300]);
});

describe('a goal of tips', () => {
  const tipped = (goalCoins) =>
    authored(banquet('KPT', { timeLimitSeconds: 8, tips: { goalCoins, delaySeconds: 1 } }));

  test('is met once the coins are picked up', () => {
    expect([0, 10, 11].map((coins) => ended(tipped(coins), 'U1').hud.goalAt)).toEqual([1, 26, 126]);
    expect(ended(tipped(21), 'U1').ending.outcome).toBe('out-of-time');
  });

  test('and stars rate a win, but never a loss', () => {
    const starsWith = (coins, stars) => ended({ ...tipped(coins), stars }, 'U1').ending.stars;
    expect(starsWith(0, { one: 10, two: 20, three: 21 })).toBe(2);
    expect(starsWith(0, { for: 'guests', one: 3, two: 4, three: 5 })).toBe(0);
    expect(starsWith(0, { for: 'seconds-left', one: 1, two: 2, three: 7 })).toBe(3);
    expect(starsWith(21, { one: 0, two: 0, three: 0 })).toBeUndefined();
  });
});

describe('in a lull', () => {
  const lull = [{ type: 'lull', atSeconds: 0, forSeconds: 20 }];
  const watched = (boss, x = 5, timeline = lull) =>
    banquet('.P.......... ..........KT', { boss, timeline }, [{ type: 'boss', x, y: 0, direction: 'left' }]);
  const PACING = Array(10).fill('R5 L5').join(' ');

  test('pacing about fools only a boss who looks for standing', () => {
    expect(told(watched({}), PACING, /sees/)).toEqual([]);
    expect(told(watched({ idling: 'standing-or-pacing' }), PACING, /sees/)[0]).toMatch(
      /^30 .* for pacing about/,
    );
    expect(told(watched({ idling: 'standing-or-pacing' }, 5, []), PACING, /sees/)).toEqual([]);
  });

  test('fake work fools him, and may begin in his sight within the grace', () => {
    const caught = (graceSeconds) =>
      told(watched({ idling: 'standing-or-pacing', graceSeconds }), 'U1 W9 F400', /sees/);
    expect(caught(0.5)).toEqual([]);
    expect(caught(0.2)).toEqual([expect.stringContaining('late fake work')]);
  });

  test('a boss who comes by walks up to the player, and afterward goes back', () => {
    const bossAt = (inLulls, cycles) =>
      after(authored(watched({ inLulls }, 11)), `U1 F${cycles}`).people[0].to.x;
    expect(bossAt('keeps-route', 300)).toBe(11);
    expect(bossAt('comes-by', 300)).toBe(3);
    expect(bossAt('comes-by', 800)).toBe(11);
  });
});

describe('the crowd', () => {
  test("knocks things out of the player's hands by chance, and they must be fetched again", () => {
    const level = (dropPercent) => authored(banquet('KPD.T', { movement: { dropPercent } }));
    expect(ended(level(0), 'L1 R300').hud.served).toBe(1);
    expect(ended(level(100), 'L1 R300').hud.served).toBe(0);
    expect(told(level(100), 'L1 R300', /knocks/)).toHaveLength(1);
  });

  test("crosses the player's way where it makes for the player", () => {
    const crossings = (makesFor) => {
      const dancer = { type: 'dancer', x: 5, y: 8, style: 'strays', leaveSeconds: 1, makesFor };
      const level = authored(
        banquet(`K........T P......... ${'.......... '.repeat(6)}.....f....`, {}, [dancer]),
      );
      const play = played(level, 'L1');
      let cycles = 0;
      for (; !play.isOver; play.step(0)) cycles += Number(play.view().people[0].to.y === 0);
      return cycles;
    };
    expect(crossings('any-table')).toBe(0);
    expect(crossings('the-player')).toBeGreaterThan(100);
  });
});
