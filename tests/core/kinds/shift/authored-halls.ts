// Random halls with all that came with version 2: a timeline, a menu, tables' own guests and a stricter boss.
import { errorsOf } from './halls';
import { busyHalls, dice, tinyHalls } from './random-halls';

/** `seconds(share)` is a random time of up to that share of the shift. */
function authored(level, isTiny) {
  const { below, pick } = dice(level.seed + 77_777);
  const { rules } = level;
  const seconds = (share) => (1 + below(Math.ceil(25 * share * rules.timeLimitSeconds) - 1)) / 25;
  const ids = (holds) => level.objects.filter(holds).map(({ id }) => id);
  const tables = ids(({ type, waiter }) => type === 'table' && !waiter);
  const sources = ['kitchen', ...ids(({ type }) => ['kitchen', 'bar', 'station'].includes(type))];
  const menu = ['soup', 'tea', 'pie'].slice(0, below(4)).map((name) => ({
    name,
    source: pick(...sources),
    cookSeconds: pick(0, seconds(isTiny ? 0.3 : 0.1)),
    weight: 1 + below(3),
  }));
  const items = menu.length > 0 ? menu.map(({ name }) => name) : ['meat', 'dessert'];
  const events = {
    wave: () => ({ forSeconds: seconds(0.4), arrivalSeconds: seconds(0.08), extraGuests: below(3) }),
    lull: () => ({ forSeconds: seconds(0.3) }),
    order: () => ({ table: pick(...tables), items: [...new Set([pick(...items), pick(...items)])] }),
    mishap: () => ({ kind: pick('glass', 'spill', ...(isTiny ? [] : ['complaint', 'djSound'])) }),
    boss: () => ({}),
  };
  const timeline = Array.from({ length: 1 + below(isTiny ? 3 : 8) }, () => {
    const type = pick('wave', 'lull', 'order', 'order', 'mishap', ...(isTiny ? [] : ['boss']));
    return { type, atSeconds: pick(0, seconds(0.6), seconds(0.6)), ...events[type]() };
  });
  const objects = level.objects.map((object) => {
    if (tables.includes(object.id))
      return {
        ...object,
        guestType: pick('any', 'any', 'calm', 'impatient'),
        patiencePercent: pick(100, 60, 200),
      };
    return ['dancer', 'drunk'].includes(object.type)
      ? { ...object, makesFor: pick('any-table', 'the-player') }
      : object;
  });
  const stricter = isTiny
    ? {}
    : {
        boss: { ...rules.boss, idling: 'standing-or-pacing', inLulls: 'comes-by', graceSeconds: below(2) },
        movement: { ...rules.movement, dropPercent: 40 },
        tips: { goalCoins: pick(0, 0, 25) },
      };
  return { ...level, formatVersion: 2, objects, rules: { ...rules, ...stricter, menu, timeline } };
}

/** A menu can make a counter vital that the player cannot reach. Such halls are passed over. */
function playable(halls, isTiny, count) {
  return halls
    .map((level) => authored(level, isTiny))
    .filter((level) => errorsOf(level).every(({ code }) => code === 'impossible-goal'))
    .slice(0, count);
}

export const busyAuthoredHalls = (count, firstSeed) =>
  playable(busyHalls(count + 2, firstSeed), false, count);

export const tinyAuthoredHalls = (count, firstSeed) => playable(tinyHalls(count + 2, firstSeed), true, count);
