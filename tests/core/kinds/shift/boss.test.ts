import { describe, expect, test } from 'vitest';
import { bossCone } from '../../../../core/kinds/shift/play';
import { after, banquet, ended, film, played } from './halls';

const ROOM = `
  #B..........
  fP..........
  ..........KT`;
const watched = (boss = {}, picture = ROOM) =>
  banquet(picture, { boss }, [{ type: 'boss', x: 4, y: 1, direction: 'left' }]);
/** The boss starts out of sight, and has the player in his cone after about two seconds. */
const coming = (boss = {}) =>
  banquet(ROOM, { boss }, [{ type: 'boss', x: 11, y: 1, route: [{ x: 3, y: 1 }] }]);
const catches = (level, script) =>
  played(level, script)
    .events.filter(({ text }) => text.includes('sees'))
    .map(({ cycle, text }) => `${cycle} ${text.split('. ')[1]}`);

describe("the boss's cone", () => {
  const open = Array(9).fill('.........').join(' ').replace('...', 'PKT');
  const cone = (boss, picture = open) =>
    bossCone(banquet(picture, { boss }), { x: 4, y: 4 }, 'right').map(({ x, y }) => `${x},${y}`);

  test('has a range and an angle, with its edges inside', () => {
    expect(cone({ rangeCells: 3, angleDegrees: 10 })).toEqual(['5,4', '6,4', '7,4']);
    expect(cone({ rangeCells: 2, angleDegrees: 90 })).toEqual(['5,3', '5,4', '6,4', '5,5']);
    expect(cone({ rangeCells: 2, angleDegrees: 360 })).toHaveLength(12);
  });

  test('is blocked by walls and not by furniture', () => {
    expect(catches(watched({}, ROOM.replace('fP.', 'fP#')), 'U1 W100')).toEqual([]);
    expect(catches(watched({}, ROOM.replace('fP.', 'fPJ')), 'U1 W100')).toHaveLength(1);
  });

  test('is the same in the editor as in play', () => {
    expect(after(watched(), 'U1').cone).toEqual(bossCone(watched(), { x: 4, y: 1 }, 'left'));
  });
});

describe("the boss's responses", () => {
  test('come to idling, and not to a player on the move', () => {
    expect(catches(watched(), 'U1 W100')).toEqual(['30 A warning for idling.']);
    expect(catches(watched(), 'R5 W20 L5 W20 R5 W20 L5')).toEqual([]);
  });

  test.each([
    ['hint', 0],
    ['reprimand', 25],
    ['warning', 50],
  ])('a %s holds the player for %i cycles', (onIdle, cycles) => {
    const views = film(watched({ onIdle }), 'U1 W29 D60');
    expect(views.filter(({ player }) => player.activity === 'held')).toHaveLength(cycles);
    expect(views[30].scolding.response).toBe(onIdle);
  });

  test('firing ends the shift, at once or after enough warnings', () => {
    expect(ended(watched({ onIdle: 'firing' }), 'U1')).toMatchObject({
      cycle: 30,
      ending: { outcome: 'fired', firedFor: 'idling' },
    });
    expect(ended(watched({ warningsToFire: 3 }), 'U1')).toMatchObject({
      hud: { caught: 3 },
      ending: { outcome: 'fired' },
    });
    expect(ended(watched(), 'U1').ending.outcome).toBe('out-of-time');
  });
});

describe('fake work', () => {
  test('fools him if it began before he saw it, and is one action', () => {
    expect(catches(coming(), 'U1 W90')).toHaveLength(1);
    expect(after(coming(), 'U1 F200').hud).toMatchObject({ caught: 0, actions: 1 });
  });

  test('is late once he is already looking', () => {
    expect(catches(watched(), 'U1 F50')).toEqual(['2 A reprimand for late fake work.']);
  });

  test('is late even if a guest is served on the spot while it begins', () => {
    const rules = {
      boss: { mode: 'entrance', entranceSeconds: 1.04 },
      guests: { arrivalSeconds: 1, eatSeconds: 0 },
    };
    const level = banquet('KP... #T...', rules, [{ type: 'boss', x: 4, y: 0, direction: 'left' }]);
    expect(catches(level, 'U1 W20 F50')).toEqual([
      expect.stringContaining('26 A reprimand for late fake work'),
    ]);
  });
});

describe('a risky act', () => {
  test('pays a bonus if unseen, at the bar or on the dancefloor and nowhere else', () => {
    const alone = banquet(ROOM);
    expect(after(alone, 'U1 X49')).toMatchObject({
      player: { activity: 'drinking' },
      hud: { tips: undefined },
    });
    expect(after(alone, 'U1 X100').hud.tips).toBe(5);
    expect(after(alone, 'L5 X10').player.activity).toBe('dancing');
    expect(after(alone, 'L5 X300').hud.tips).toBe(10);
    expect(after(alone, 'D5 X100').hud.tips).toBeUndefined();
  });

  test('pays nothing if seen, and gets its own response', () => {
    expect(after(watched(), 'U1 X50').ending).toMatchObject({ outcome: 'fired', firedFor: 'a risky act' });
    expect(after(watched({ onRiskyAct: 'hint' }), 'U1 X60').hud).toMatchObject({
      caught: 1,
      tips: undefined,
    });
  });
});

describe("the boss's walk", () => {
  const route = [
    { x: 11, y: 0 },
    { x: 5, y: 0 },
    { x: 5, y: 1 },
  ];
  const walk = (boss) => played(banquet(ROOM, { boss }, [{ type: 'boss', x: 11, y: 1, route }]), 'U1 W1400');
  const told = (boss, words) => walk(boss).events.filter(({ text }) => text.includes(words)).length;

  test('follows his route at his speed, round and round', () => {
    const level = banquet(ROOM, { boss: { speed: 5 } }, [{ type: 'boss', x: 11, y: 1, route }]);
    const cells = film(level, 'U1 W200').map(({ people }) => people[0].to);
    expect([cells[2], cells[32], cells[37], cells[67], cells[72]]).toEqual([
      ...route,
      { x: 11, y: 1 },
      route[0],
    ]);
  });

  test('turns back and changes route by chance', () => {
    expect([told({}, 'turns back'), told({}, 'changes his route')]).toEqual([0, 0]);
    expect(told({ turnPercent: 50 }, 'turns back')).toBeGreaterThan(18);
    expect(told({ turnPercent: 50 }, 'turns back')).toBeLessThan(38);
    expect(told({ reroutePercent: 50 }, 'changes his route')).toBeGreaterThan(3);
  });

  test('can be one entrance', () => {
    const play = walk({ mode: 'entrance', entranceSeconds: 4, rangeCells: 1 });
    expect(play.events.filter(({ topic }) => topic === 'boss')).toMatchObject([
      { cycle: 100, text: 'The boss comes in.' },
      { text: 'The boss leaves.' },
    ]);
    expect(play.view()).toMatchObject({ people: [], cone: [] });
  });

  test('does not happen without the boss section', () => {
    expect(walk(undefined).view().people).toEqual([]);
  });
});
