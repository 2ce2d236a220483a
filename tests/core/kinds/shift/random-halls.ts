import fc from 'fast-check';
import { errorsOf, hall } from './halls';

/** Seeded choices, for building a hall step by step. */
export function dice(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 400 });
  const below = (count) => rolls.pop() % count;
  return { below, pick: (...choices) => choices[below(choices.length)] };
}

export function scatter({ below }, width, height, symbols) {
  const cells = Array(width * height).fill('.');
  const free = cells.map((_, index) => index);
  const take = () => free.splice(below(free.length), 1)[0];
  for (const symbol of symbols) cells[take()] = symbol;
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
  const point = () => {
    const cell = take();
    return { x: cell % width, y: Math.floor(cell / width) };
  };
  return { picture: rows.join(' '), point };
}

export function playable(make, count, firstSeed) {
  const levels = [];
  for (let seed = firstSeed; levels.length < count; seed++) {
    const level = { ...make(dice(seed)), seed };
    if (errorsOf(level).every(({ code }) => code === 'impossible-goal')) levels.push(level);
  }
  return levels;
}

/** Crowded halls with every mechanic. */
export function busyHalls(count, firstSeed = 1) {
  const make = (roll) => {
    const { below, pick } = roll;
    const clutter = Array.from({ length: below(18) }, () => pick(...'###~~^os'.split('')));
    const { picture, point } = scatter(roll, 7 + below(5), 6 + below(3), [
      ...'PKBEJTTTttWDffcgn'.split(''),
      ...clutter,
    ]);
    const response = () => pick('hint', 'reprimand', 'warning');
    const rules = {
      service: pick('diner', 'banquet'),
      timeLimitSeconds: 40,
      goal: 3 + below(5),
      hearts: pick(2, 30),
      guests: {
        maxActive: 1 + below(5),
        pairPercent: 40,
        vipPercent: 30,
        vipItemPercent: 50,
        impatientPercent: 30,
        eatSeconds: 1,
      },
      patience: { queueSeconds: 12, orderSeconds: 6, foodSeconds: 12, paySeconds: 6, requestSeconds: 9 },
      kitchen: { cookSeconds: below(3) },
      orders: { mixedPercent: 30, stepsPercent: 30 },
      movement: { hands: 1 + below(3) },
      boss: {
        mode: pick('patrol', 'patrol', 'entrance'),
        entranceSeconds: 2,
        turnPercent: 20,
        reroutePercent: 30,
        onIdle: response(),
        onLateWork: response(),
        onRiskyAct: response(),
      },
      tips: {},
      energy: { longWorkSeconds: 3 },
      chaos: { glassRate: 9, spillRate: 9, complaintRate: 4, platesRate: 4, djSoundRate: 4, djLightsRate: 4 },
      hints: {},
    };
    return hall(picture, rules, [
      { type: 'boss', ...point(), route: [point(), point()] },
      { type: 'dancer', ...point(), style: 'rushes', leaveSeconds: 2 },
      { type: 'dancer', ...point(), style: 'strays', leaveSeconds: 2 },
    ]);
  };
  return playable(make, count, firstSeed);
}

/** Halls in which every run can be tried: a dozen cells, quick steps and short waits. */
export function tinyHalls(count, firstSeed = 1) {
  const make = (roll) => {
    const { below, pick } = roll;
    const service = pick('diner', 'banquet');
    const things = `PKT${pick('', 'T')}${service === 'diner' ? 'E' : 'Bc'}${pick('', '', '#', 's', 's', '~', 'o')}`;
    const { picture } = scatter(roll, 4 + below(2), 3, things.split(''));
    const cycles = (most) => (1 + below(most)) / 25;
    return hall(picture, {
      service,
      timeLimitSeconds: 1,
      goal: 1 + below(service === 'diner' ? 2 : 3),
      hearts: 1 + below(3),
      guests: {
        maxActive: 1 + below(3),
        pairPercent: 40,
        impatientPercent: 30,
        arrivalSeconds: cycles(6),
        menuSeconds: cycles(3),
        eatSeconds: cycles(4),
      },
      // Only a diner's guests may leave, since every-run.ts does not play a banquet on past its goal.
      patience: { queueSeconds: 1, orderSeconds: 1, paySeconds: 1, impatientPercent: 15 },
      kitchen: { cookSeconds: cycles(6) },
      orders: { mixedPercent: 20, stepsPercent: 20 },
      movement: { walkSpeed: 25, runSpeed: 25, hands: 1 + below(2), trapSeconds: 0.2 },
    });
  };
  return playable(make, count, firstSeed);
}

/** Random keys, each held for a random time. */
export function randomInputs(seed, cycles) {
  const spell = fc.tuple(
    fc.constantFrom(1, 2, 3, 4, 9, 10, 11, 12, 0, 5, 6),
    fc.integer({ min: 1, max: 25 }),
  );
  const spells = fc.sample(fc.noBias(spell), { seed, numRuns: Math.ceil(cycles / 10) });
  return [1, ...spells.flatMap(([input, count]) => Array(count).fill(input))].slice(0, cycles);
}
