// How to take each mechanic out of a shift, so that "What makes it hard" can measure the shift without it.
import { type JsonPath, valueAt, without, withValue } from '../../json/value';
import { CELL_KINDS, cellFrom, isSlippery, isTrap } from '../../level/cell-kinds';
import type { Factor } from '../../level/difficulty';
import type { Cell, Shift, ShiftObject, TimelineEvent } from '../../level/level';
import { type ResolvedRules, resolveObjects, resolveRules } from './defaults';
import type { MECHANICS } from './mechanics/list';

/** Gives the level without something, and where the file has it; nothing if the level does not have it. */
type Removal = (level: Shift, rules: ResolvedRules) => Pick<Factor<Shift>, 'path' | 'without'> | undefined;

const edited = (level: Shift, path: JsonPath, value: unknown): Shift =>
  withValue(level, path, value) as Shift;

/** Sets a number of the rules to 0, in the given service or in both. */
const zeroed =
  (section: keyof ResolvedRules, key: string, service?: ResolvedRules['service']): Removal =>
  (level, rules) => {
    const path = ['rules', section, key];
    const isOn = valueAt({ rules }, path) && (service ?? rules.service) === rules.service;
    return isOn ? { path, without: edited(level, path, 0) } : undefined;
  };

const section =
  (name: keyof ResolvedRules): Removal =>
  (level, rules) =>
    rules[name] ? { path: ['rules', name], without: edited(level, ['rules', name], undefined) } : undefined;

const objects =
  (removed: ShiftObject['type']): Removal =>
  (level) => {
    const index = level.objects?.findIndex(({ type }) => type === removed) ?? -1;
    const rest = level.objects?.filter(({ type }) => type !== removed);
    return index < 0 ? undefined : { path: ['objects', index], without: { ...level, objects: rest } };
  };

const events =
  (removed: TimelineEvent['type']): Removal =>
  (level, { timeline = [] }) => {
    const index = timeline.findIndex(({ type }) => type === removed);
    const rest = timeline.filter(({ type }) => type !== removed);
    const path = ['rules', 'timeline'];
    return index < 0 ? undefined : { path: [...path, index], without: edited(level, path, rest) };
  };

const tableField =
  (key: 'guestType' | 'patiencePercent', usual: string | number): Removal =>
  (level) => {
    const special = resolveObjects(level, 'table').find((table) => (table[key] ?? usual) !== usual);
    const plain = level.objects?.map((object) => (object.type === 'table' ? without(object, [key]) : object));
    const path = ['objects', level.objects?.findIndex(({ id }) => id === special?.id) ?? 0, key];
    return special && { path, without: edited(level, ['objects'], plain) };
  };

const cells =
  (isRemoved: (cell: Cell | undefined) => boolean): Removal =>
  (level) => {
    const paved = (symbol: string): string =>
      isRemoved(cellFrom(symbol)) ? CELL_KINDS.ground.symbol : symbol;
    const map = level.map.map((row) => Array.from(row, paved).join(''));
    const row = map.findIndex((each, y) => each !== level.map[y]);
    return row < 0 ? undefined : { path: ['map', row], without: edited(level, ['map'], map) };
  };

const menuCooking: Removal = (level, { menu = [] }) => {
  const index = menu.findIndex(({ cookSeconds }) => cookSeconds > 0);
  const ready = menu.map((item) => ({ ...item, cookSeconds: 0 }));
  const path = ['rules', 'menu'];
  return index < 0 ? undefined : { path: [...path, index], without: edited(level, path, ready) };
};

/** The timeline's mishaps last as long as the chaos section says, so the section stays and its rates go. */
const randomMishaps: Removal = (level, { chaos }) => {
  const calm = Object.entries(chaos ?? {}).filter(([key]) => !key.endsWith('Rate'));
  const path = ['rules', 'chaos'];
  return chaos && { path, without: edited(level, path, Object.fromEntries(calm)) };
};

/** Applies only if every one of `needed` does. The `others` go too, where the level has them. */
const together =
  (needed: Removal[], others: Removal[] = []): Removal =>
  (level, rules) => {
    const found = needed.map((removal) => removal(level, rules));
    const path = found[0]?.path;
    if (!path || found.includes(undefined)) return undefined;
    const step = (rest: Shift, removal: Removal): Shift => removal(rest, resolveRules(rest))?.without ?? rest;
    return { path, without: [...needed, ...others].reduce(step, level) };
  };

/** A new mechanic is a type error here until it has a row. The names are those of `playtest --explain`. */
const REMOVALS: Record<keyof typeof MECHANICS, Record<string, Removal>> = {
  endings: {},
  service: {
    pairs: zeroed('guests', 'pairPercent', 'diner'),
    VIPs: zeroed('guests', 'vipPercent'),
    'impatient guests': zeroed('guests', 'impatientPercent'),
    'calm guests': zeroed('guests', 'calmPercent'),
    'mixed orders': zeroed('orders', 'mixedPercent', 'banquet'),
    'orders in steps': zeroed('orders', 'stepsPercent', 'banquet'),
    'cooking times': (level, rules) =>
      (rules.menu?.length ? menuCooking : zeroed('kitchen', 'cookSeconds', 'diner'))(level, rules),
    'table patience': tableField('patiencePercent', 100),
    'table guest types': tableField('guestType', 'any'),
  },
  timeline: {
    waves: events('wave'),
    lulls: events('lull'),
    'timed orders': events('order'),
    'timed mishaps': events('mishap'),
    'boss entrances': events('boss'),
  },
  boss: { boss: together([objects('boss'), section('boss')], [events('boss')]) },
  tips: { tips: section('tips'), 'tips goal': zeroed('tips', 'goalCoins') },
  energy: { energy: section('energy'), snacks: objects('snack') },
  chaos: { chaos: randomMishaps },
  crowd: {
    // Their tables stay where they are, and do not become the player's.
    waiters: objects('waiter'),
    dancers: objects('dancer'),
    drunk: objects('drunk'),
    'dancers and drunk': together([objects('dancer'), objects('drunk')]),
  },
  walking: {
    spills: objects('spill'),
    ice: cells(isSlippery),
    traps: cells(isTrap),
    drops: zeroed('movement', 'dropPercent'),
  },
};

export function factorsOf(level: Shift): Factor<Shift>[] {
  const rules = resolveRules(level);
  return Object.values(REMOVALS)
    .flatMap((removals) => Object.entries(removals))
    .flatMap(([what, removal]) => {
      const removed = removal(level, rules);
      return removed ? { what, ...removed, isReward: removal === REMOVALS.tips.tips } : [];
    });
}
