import { describe, expect, test } from 'vitest';
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { after, banquet, ended, film, hall, played } from './halls';

// The player starts beside the entrance. One step right is beside the table, and a third beside the kitchen.
const DINER = `
  #######
  EP...K#
  ##T####`;
const diner = (rules = {}) => hall(DINER, { goal: 1, ...rules });
const SEAT_AND_ORDER = 'L1 R5 W25';
const FETCH_AND_SERVE = 'R10 W240 L10';

describe('a diner', () => {
  test('leads a guest through queue, table, order, kitchen, meal and payment', () => {
    const play = played(diner(), `${SEAT_AND_ORDER} ${FETCH_AND_SERVE} W100`);
    expect(
      play.events.filter(({ topic }) => topic === 'service').map(({ cycle, text }) => `${cycle} ${text}`),
    ).toEqual([
      '1 Guest 1 follows the player.',
      '6 Guest 1 sits down at table-1.',
      '31 The player takes the order at table-1.',
      '281 The player picks up a dish for table-1.',
      '291 The player brings a dish to table-1.',
      '391 Guest 1 is served: 1 of 1.',
    ]);
    expect(play.view().ending).toMatchObject({ outcome: 'won', name: 'Shift Complete' });
    expect(play.view().hud).toMatchObject({ goalAt: 391, actions: 5 + 6 });
  });

  test('starts its clock at the first move', () => {
    expect(after(diner(), 'W50 F5 X5')).toMatchObject({ started: false, cycle: 0 });
    expect(after(diner(), 'W50 R1 W24').hud.secondsLeft).toBe(119);
  });

  test('lets a party in each second, up to maxActive guests', () => {
    const queues = film(diner({ guests: { maxActive: 3 } }), 'R5 W200').map(({ queue }) => queue.length);
    expect([queues[23], queues[24], queues[49], queues[204]]).toEqual([1, 2, 3, 3]);
  });

  test('has a pair eat only once both dishes have come, and counts it as two', () => {
    const level = diner({ goal: 2, guests: { pairPercent: 100 }, movement: { hands: 1 } });
    const once = `${SEAT_AND_ORDER} ${FETCH_AND_SERVE}`;
    expect(after(level, once).tables[0]).toMatchObject({ phase: 'waiting', order: ['dish'] });
    expect(after(level, `${once} R10 L10`).tables[0].phase).toBe('eating');
    expect(after(level, `${once} R10 L10 W100`).hud.served).toBe(2);
  });

  test("shows a dish cooking in its table's slot, and two hands carry a pair's", () => {
    const level = diner({ guests: { pairPercent: 100 } });
    expect(after(level, `${SEAT_AND_ORDER} W125`).kitchen).toEqual([
      { table: 'table-1', item: 'dish', dishes: 2, cooked: 0.5 },
    ]);
    expect(after(level, `${SEAT_AND_ORDER} R10 W240`).player.carrying).toHaveLength(2);
  });

  test.each([
    ['for a table', 'R5 W2000', 45 * 25],
    ['to order', 'L1 R10 W2000', 31 + 20 * 25],
    ['for its order', `${SEAT_AND_ORDER} W2500`, 31 + 80 * 25],
    ['to pay', `${SEAT_AND_ORDER} ${FETCH_AND_SERVE} R5 W2000`, 391 + 20 * 25],
  ])('loses a heart when a party has waited too long %s', (wait, script, cycle) => {
    const play = played(diner({ hearts: 1, guests: { maxActive: 1 } }), script);
    expect(play.events.find(({ topic }) => topic === 'lost')).toMatchObject({
      cycle,
      text: expect.stringContaining(wait),
    });
    expect(play.view().ending.outcome).toBe('out-of-hearts');
  });

  test('loses no patience while a party eats', () => {
    const level = diner({ guests: { maxActive: 1, eatSeconds: 60 } });
    expect(ended(level, `${SEAT_AND_ORDER} ${FETCH_AND_SERVE}`).hud).toMatchObject({ served: 1, lost: 0 });
  });

  test('cooks a dish again that was dropped in a trap', () => {
    const level = hall('####o## EP...K# ##T####', { goal: 1 });
    const view = after(level, `${SEAT_AND_ORDER} R10 W240 U1`);
    expect(view.player.carrying).toEqual([]);
    expect(view.kitchen).toMatchObject([{ dishes: 1, cooked: expect.closeTo(0, 1) }]);
  });
});

// From the start: the kitchen is to the left and the table one step right. Beyond it are the bar and the two stations.
const HALL = `
  ####Bcg#
  #KP....#
  ###T####`;

describe('a banquet', () => {
  test('counts a guest once the order has come, and runs on to the end', () => {
    expect(after(banquet(HALL), 'L1 R5')).toMatchObject({ hud: { served: 1, goalAt: 6 }, ending: undefined });
    expect(ended(banquet(HALL), 'L1 R5')).toMatchObject({ cycle: 1500, ending: { outcome: 'won' } });
  });

  test('is lost after its goal is met if the hearts run out', () => {
    const level = banquet(HALL, {
      patience: { requestSeconds: 2 },
      endings: { outOfHeartsName: 'Poor Performance' },
    });
    expect(ended(level, 'L1 R5').ending).toMatchObject({
      outcome: 'out-of-hearts',
      name: 'Poor Performance',
    });
  });

  test('limits how many tables ask at once', () => {
    const asking = (maxActive) =>
      after(banquet('TTTTK ..... P....', { guests: { maxActive } }), 'L1 W300').tables.filter(
        ({ phase }) => phase === 'waiting',
      );
    expect([asking(1).length, asking(3).length]).toEqual([1, 3]);
  });

  test('takes water from the bar', () => {
    const level = banquet(HALL, { orders: { waterPercent: 100 } });
    expect(after(level, 'L1 R5').hud.served).toBe(0);
    expect(after(level, 'L1 R10 L5').hud.served).toBe(1);
  });

  test('needs both parts of a mixed order', () => {
    const level = banquet(HALL, { orders: { mixedPercent: 100 } });
    expect(after(level, 'L1 R5')).toMatchObject({ hud: { served: 0 }, tables: [{ order: ['drink'] }] });
    expect(after(level, 'L1 R10 L5').hud.served).toBe(1);
  });

  test('asks for cutlery only after the meat', () => {
    const level = banquet(HALL, { orders: { stepsPercent: 100 } });
    expect(after(level, 'R15').player.carrying).toEqual([]);
    expect(after(level, 'L1 R5').tables[0].order).toEqual(['cutlery']);
    expect(after(level, 'L1 R15 L10').hud.served).toBe(1);
  });

  test('has a VIP who wants a cigar cutter', () => {
    const level = banquet(HALL, { guests: { vipPercent: 100, vipItemPercent: 100 } });
    expect(after(level, 'L1 R5').tables[0]).toMatchObject({
      party: { type: 'vip' },
      order: ['cigar-cutter'],
    });
    expect(after(level, 'L1 R20 L15').hud.served).toBe(1);
  });

  test.each([
    [{ calmPercent: 100 }, 375],
    [{}, 250],
    [{ impatientPercent: 100 }, 175],
    [{ vipPercent: 100 }, 150],
  ])('gives guests of %o their own patience', (guests, cycle) => {
    expect(ended(banquet(HALL, { hearts: 1, guests, patience: { requestSeconds: 10 } }), 'L1').cycle).toBe(
      cycle,
    );
  });

  test('frees the hand that held the order of a guest who has left', () => {
    const level = banquet(HALL, { patience: { requestSeconds: 1 }, guests: { maxActive: 1 } });
    expect(after(level, 'L1 W23').player.carrying).toHaveLength(1);
    expect(after(level, 'L1 W24').player.carrying).toEqual([]);
  });
});

test('guests come in the shares that the rules set', () => {
  const mixed = new Hall(diner({ guests: { pairPercent: 30, vipPercent: 10, calmPercent: 50 } }));
  const guests = mixed.service.guestList(mixed, 7);
  const share = (holds) =>
    Array.from({ length: 4000 }, (_, index) => guests.at(index)).filter(holds).length / 4000;
  expect(share(({ size }) => size === 2)).toBeCloseTo(0.3, 1);
  expect(share(({ type }) => type === 'vip')).toBeCloseTo(0.1, 1);
  expect(share(({ type }) => type === 'calm')).toBeCloseTo(0.5, 1);
});

describe('tips', () => {
  const level = banquet(HALL, {
    patience: { requestSeconds: 10 },
    tips: {},
    guests: { maxActive: 1, arrivalSeconds: 100 },
  });

  test('are larger for faster service', () => {
    expect(after(level, 'L1 R5 W25').hud.tips).toBe(10);
    expect(after(level, 'L1 W219 R5 W25').hud.tips).toBe(2);
  });

  test('appear after service, and expire unless picked up', () => {
    const tips = film(level, 'L1 R10 W230').map(({ tables }) => tables[0].tip?.coins);
    expect([tips[29], tips[30], tips[229], tips[230]]).toEqual([undefined, 10, 10, undefined]);
    expect(after(level, 'L1 R10 W230 L5').hud.tips).toBe(0);
  });

  test('are off without their section', () => {
    expect(after(banquet(HALL), 'L1 R5 W50').hud.tips).toBeUndefined();
  });

  test('make a clean win perfect once there are enough', () => {
    const strict = { ...level, rules: { ...level.rules, endings: { perfectCoins: 10 } } };
    expect(ended(strict, 'L1 R5').ending).toMatchObject({ isPerfect: true, name: 'Perfect Shift' });
    expect(ended(strict, 'L1 R10').ending).toMatchObject({ isPerfect: false, outcome: 'won' });
  });
});

test('a shift is lost when time runs out short of the goal', () => {
  expect(ended(diner({ timeLimitSeconds: 30 }), 'R5')).toMatchObject({
    cycle: 750,
    ending: { outcome: 'out-of-time' },
  });
});

test("hints show the designer's words once each, and markers follow the moment", () => {
  const hints = { startText: 'Go <left>', carryText: 'To the table', orderText: '', showSeconds: 1 };
  const level = banquet(HALL, { hints }, [{ type: 'marker', x: 4, y: 1, when: 'carrying' }]);
  expect(after(level, 'W1')).toMatchObject({ hint: 'Go <left>', markers: [] });
  expect(after(level, 'L1 W15')).toMatchObject({ hint: 'To the table', markers: ['marker-1'] });
  expect(after(level, 'L1 W15 R5 W110 L5').hint).toBeUndefined();
  expect(after(banquet(HALL), 'W1').hint).toBeUndefined();
});
