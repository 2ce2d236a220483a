// Random shifts of about the samples' size. Each of the boss, the crowd, chaos, energy, a timeline and a menu is in
// about half of them, and the pace runs from an idle player to one who cannot keep up.
import { hall } from '../core/kinds/shift/halls';
import { playable, scatter } from '../core/kinds/shift/random-halls';

const MENU = [
  { name: 'soup', cookSeconds: 2 },
  { name: 'roast', cookSeconds: 5 },
  { name: 'wine', source: 'bar' },
];

function timelineOf({ below, pick }, item) {
  return [
    { type: 'wave', atSeconds: 3 + below(8), forSeconds: 5, arrivalSeconds: 1 },
    { type: 'lull', atSeconds: 15 + below(8), forSeconds: 4 + below(4) },
    { type: 'order', atSeconds: 2 + below(20), table: 'table-1', items: [item] },
    { type: 'mishap', atSeconds: 4 + below(20), kind: pick('spill', 'complaint', 'plates') },
  ];
}

function randomShift(roll) {
  const { below, pick } = roll;
  const maybe = (value) => pick(value, undefined);
  const service = pick('diner', 'banquet');
  const [hasBoss, hasCrowd, menu, energy] = [maybe(true), maybe(true), maybe(MENU), maybe({})];
  const clutter = Array.from({ length: below(20) }, () => pick(...'#####ss~o'.split('')));
  const things = `PKBcg${'T'.repeat(2 + below(4))}${service === 'diner' ? 'E' : ''}${hasCrowd ? 'ttWDff' : ''}${energy ? 'n' : ''}`;
  const { picture, point } = scatter(roll, 10 + below(11), 7 + below(5), [...things.split(''), ...clutter]);
  const rules = {
    service,
    timeLimitSeconds: service === 'diner' ? 150 : 75,
    goal: service === 'diner' ? 4 + below(9) : 6 + below(8),
    guests: {
      maxActive: 2 + below(4),
      arrivalSeconds: 1 + below(3),
      pairPercent: service === 'diner' ? 30 : 0,
      vipPercent: pick(0, 25),
      impatientPercent: 20,
    },
    patience: { requestSeconds: 20 + below(15) },
    kitchen: { cookSeconds: 3 + below(8) },
    orders: { mixedPercent: pick(0, 20), stepsPercent: pick(0, 15) },
    movement: { dropPercent: pick(0, 50) },
    tips: maybe({}),
    energy,
    chaos: maybe({ glassRate: 2, spillRate: 3, complaintRate: 2, platesRate: 2 }),
    boss: hasBoss && {
      turnPercent: 10,
      onIdle: pick('reprimand', 'warning', 'firing'),
      ...maybe({ idling: 'standing-or-pacing', graceSeconds: 1, inLulls: 'comes-by' }),
    },
    menu,
    timeline: maybe(timelineOf(roll, menu ? 'soup' : 'meat')),
  };
  const people = [
    ...(hasBoss ? [{ type: 'boss', ...point(), route: [point(), point()] }] : []),
    ...(hasCrowd ? ['rushes', 'strays'] : []).map((style) => ({
      type: 'dancer',
      ...point(),
      style,
      makesFor: pick('any-table', 'the-player'),
    })),
  ];
  return JSON.parse(JSON.stringify({ ...hall(picture, rules, people), formatVersion: 2 }));
}

export function randomShifts(count, firstSeed = 1) {
  return playable(randomShift, count, firstSeed);
}
