import { describe, expect, test } from 'vitest';
import { after, banquet, film, played } from './halls';

/** A corridor along the top row, with the kitchen and a table out of the way at its far end. */
const corridor = (row, rules = {}, more = []) =>
  banquet(`${row}... ${'#'.repeat(row.length + 1)}KT`, rules, more);
const LONG = `P${'.'.repeat(100)}`;
const reached = (level, script) => after(level, script).player.to.x;

describe('the player', () => {
  test('walks five cells a second, smoothly, and runs faster', () => {
    expect(reached(corridor(LONG), 'R25')).toBe(5);
    expect(reached(corridor(LONG), 'R+24')).toBe(8);
    expect(after(corridor(LONG), 'R2').player).toMatchObject({
      from: { x: 0 },
      to: { x: 1 },
      progress: 0.4,
    });
  });

  test('is stopped by walls and furniture, at no cost in actions', () => {
    expect(after(banquet('P.J. KT..'), 'R50 U10').player.to).toEqual({ x: 1, y: 0 });
    expect(after(corridor(LONG), 'U20').hud.actions).toBe(0);
  });

  test('slides over ice in one action', () => {
    expect(after(corridor('P~~~..'), 'R1 W30')).toMatchObject({
      player: { to: { x: 4 } },
      hud: { actions: 1 },
    });
  });

  test.each(['o', '^'])('loses what is carried and two seconds in a trap (%s), and is put back', (trap) => {
    const level = banquet(`KP${trap}. ...T`);
    expect(after(level, 'L1').player.carrying).toHaveLength(1);
    expect(after(level, 'L1 R1').player).toMatchObject({
      activity: 'falling',
      to: { x: 2, y: 0 },
      carrying: [],
    });
    expect(after(level, 'L1 R1 D54').player.to).toEqual({ x: 1, y: 0 });
    expect(after(level, 'L1 R1 D55').player.to).toEqual({ x: 1, y: 1 });
  });

  test('is slowed by a spill according to its strength', () => {
    const through = (slowPercent) =>
      reached(corridor(LONG, {}, [{ type: 'spill', x: 1, y: 0, width: 50, slowPercent }]), 'R100');
    expect([through(50), through(80)]).toEqual([10, 4]);
  });
});

describe('energy', () => {
  const level = corridor(LONG, { energy: { runDrain: 25, workDrain: 10, longWorkSeconds: 4 } });

  test('drains with running, and with walking only once the work is long', () => {
    expect(after(level, 'R+24').hud.energy).toBe(0.76);
    expect(after(level, 'R100').hud.energy).toBe(1);
    expect(after(level, 'R125').hud.energy).toBe(0.9);
    expect(after(level, 'R100 W10 R25').hud.energy).toBe(1);
  });

  test('when low, stops the player running and slows the walk', () => {
    expect(after(level, 'R+81').player.isTired).toBe(true);
    expect(reached(level, 'R+81 R+45') - reached(level, 'R+81')).toBe(5);
  });

  test('comes back in a pause, and goes on fake work', () => {
    expect(after(level, 'R+24 W34').hud.energy).toBe(0.91);
    expect(after(level, 'U1 F25').hud.energy).toBe(0.97);
  });

  test('comes back from a snack, and twice as much from a dessert', () => {
    const eaten = (food) => {
      const picture = `${'.'.repeat(23)} P${'.'.repeat(22)} ${'#'.repeat(21)}KT`;
      return after(
        banquet(picture, { energy: { runDrain: 25 } }, [{ type: 'snack', x: 20, y: 0, food }]),
        'R+60',
      );
    };
    expect(eaten('snack')).toMatchObject({ hud: { energy: 0.6 }, emptySnacks: ['snack-1'] });
    expect(eaten('dessert').hud.energy).toBe(0.8);
  });
});

describe('other people', () => {
  const cellsOf = (level, id, cycles = 700) =>
    film(level, `U1 W${cycles}`).map(({ people }) => people.find((person) => person.id === id).to);

  test('stand in the way, and then let the player squeeze past', () => {
    const level = corridor('PW.....');
    expect(reached(level, 'R10')).toBe(0);
    expect(after(level, 'R11')).toMatchObject({ player: { to: { x: 1 } }, people: [{ to: { x: 0 } }] });
  });

  test('a waiter carries dishes to their own tables, which do not count toward the goal', () => {
    const views = film(banquet('P....T K.W... ..t..t'), 'U1 W800');
    expect(views.at(-1).hud.servedByWaiters).toBeGreaterThan(5);
    expect(views.at(-1).hud.served).toBe(0);
    expect(views.some(({ people }) => people[0].carrying.length === 1)).toBe(true);
    for (const table of [1, 2]) expect(new Set(views.map(({ tables }) => tables[table].phase)).size).toBe(2);
  });

  test('a waiter goes round a player who stands in the way, and squeezes past where there is no way round', () => {
    const round = after(banquet('KW.P..t #.###.# #.....T'), 'U1 W600');
    expect(round.hud.servedByWaiters).toBeGreaterThan(1);
    expect(round.player.to).toEqual({ x: 3, y: 0 });
    expect(after(banquet('KW.P..t #####T#'), 'U1 W600').hud.servedByWaiters).toBeGreaterThan(1);
  });

  test('a dancer stays on the dancefloor, strays a little way from it, or rushes across the hall', () => {
    const farthest = (style) => {
      const open = '.'.repeat(20);
      const more = [
        { type: 'dancefloor', x: 0, y: 1, width: 3, height: 2 },
        { type: 'dancer', x: 1, y: 1, style },
      ];
      return Math.max(
        ...cellsOf(banquet(`P${open} .${open} ${open}T K${open}`, {}, more), 'dancer-1').map(({ x }) => x),
      );
    };
    expect(farthest('stays')).toBe(2);
    expect(farthest('strays')).toBeGreaterThan(4);
    expect(farthest('strays')).toBeLessThan(10);
    expect(farthest('rushes')).toBeGreaterThanOrEqual(19);
  });

  test('the drunk wanders among the tables, and is slower to give way', () => {
    const xs = cellsOf(banquet('P.......K T...D...T'), 'drunk-1').map(({ x }) => x);
    expect([Math.min(...xs) <= 1, Math.max(...xs)]).toEqual([true, 7]);
    const lingering = banquet('P..K #T##', {}, [{ type: 'drunk', x: 1, y: 0, speed: 0.5, pauseSeconds: 60 }]);
    const pushes = film(lingering, 'R60').filter(({ player }) => player.activity === 'pushing');
    expect(pushes.length).toBeGreaterThanOrEqual(30);
  });
});

describe('chaos', () => {
  const dj = [{ type: 'dj', x: 50, y: 1 }];
  const calm = reached(corridor(LONG), 'R400');

  test.each([
    ['complaintRate', 'complaint', (player) => player.activity === 'held'],
    ['platesRate', 'plates', (player) => player.activity === 'held'],
    ['djSoundRate', 'djSound', (player) => player.isConfused && player.facing === 'left'],
    [
      'djLightsRate',
      'djLights',
      (player) => player.isDazzled && player.progress > 0 && player.progress < 0.15,
    ],
  ])('%s holds the player up, and is shown', (rate, kind, isAffected) => {
    const views = film(corridor(LONG, { chaos: { [rate]: 20 } }, dj), 'R400');
    expect(views.at(-1).player.to.x).toBeLessThan(calm);
    expect(views.some(({ player, mishaps }) => isAffected(player) && mishaps[0]?.kind === kind)).toBe(true);
  });

  test.each([
    ['glassRate', 1],
    ['spillRate', 3],
  ])('%s makes slow zones that pass, several at once', (rate, cells) => {
    const level = banquet('P....K ##T###', { chaos: { [rate]: 30, spillSeconds: 5 } });
    const { mishaps } = after(level, 'U1 W300');
    expect(mishaps.length).toBeGreaterThan(1);
    expect(mishaps.length).toBeLessThan(6);
    expect(mishaps[0].cells).toHaveLength(cells);
    expect(after(level, 'U1 W300 R20').player.to.x).toBeLessThan(
      after(banquet('P....K ##T###'), 'U1 W300 R20').player.to.x,
    );
  });

  test('comes at the rate that is set', () => {
    const { events } = played(
      corridor(LONG, { timeLimitSeconds: 600, chaos: { platesRate: 6 } }),
      'U1 W15000',
    );
    expect(Math.abs(events.filter(({ topic }) => topic === 'chaos').length - 60)).toBeLessThan(7);
  });
});
