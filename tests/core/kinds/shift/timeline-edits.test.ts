import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkValue, isBlocking } from '../../../../core/check/check-level';
import { nameFault, orderableIn, renameItem, usualItems } from '../../../../core/kinds/shift/menu-edits';
import { TIMELINE } from '../../../../core/kinds/shift/rule-lists';
import {
  copyOf,
  EVENT_TYPES,
  eventsIn,
  newEvent,
  shifted,
  withTiming,
} from '../../../../core/kinds/shift/timeline-edits';
import { BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { layoutOf } from '../../../built-in';
import { quickDiner } from '../../../renderer/kinds/shift/newcomer';

const shift = (rules) => ({ ...quickDiner('1', { timeLimitSeconds: 60, ...rules }), formatVersion: 2 });
const errorsOf = (level) => checkValue(level, BUILT_IN_CATALOGUE).findings.filter(isBlocking);
const order = (...items) => ({ type: 'order', atSeconds: 1, table: 'table-1', items });

describe('a gesture', () => {
  it.each([
    ['whole', 3.4, { at: 13, length: 5 }],
    ['whole', -99, { at: 0, length: 5 }],
    ['whole', 99, { at: 55, length: 5 }],
    ['start', -2, { at: 8, length: 7 }],
    ['start', 99, { at: 14, length: 1 }],
    ['end', 99, { at: 10, length: 50 }],
    ['end', -99, { at: 10, length: 1 }],
  ] as const)('by the %s, over %s seconds, snaps and stays within the shift', (grip, by, timing) => {
    expect(shifted({ at: 10, length: 5 }, grip, by, 60, 1)).toEqual(timing);
  });

  it('brings an event back from past the end, or from no time at all', () => {
    expect(shifted({ at: 900 }, 'whole', -10, 60, 1).at).toBe(50);
    expect(shifted({ length: 8 }, 'end', -1, 60, 1)).toEqual({ at: 52, length: 8 });
  });

  it("writes only what it changes, and keeps the user's own keys", () => {
    const level = shift({ timeline: [{ type: 'lull', atSeconds: 0.1, cue: 'violins' }] });
    const [lull] = eventsIn(level);
    expect(TIMELINE.entriesIn(withTiming(level, lull!, shifted(lull!, 'whole', 0.2, 60)))).toEqual([
      { type: 'lull', atSeconds: 0.3, cue: 'violins' },
    ]);
    expect(copyOf(level, lull!)).toEqual({ type: 'lull', atSeconds: 9, cue: 'violins' });
  });
});

it('adds, copies and drags events in any order without making an error', () => {
  const step = fc.record({
    type: fc.constantFrom(...EVENT_TYPES),
    grip: fc.constantFrom('whole', 'start', 'end'),
    by: fc.integer({ min: -80, max: 80 }),
  });
  const limits = fc.constantFrom(1, 3, 12, 60);
  const service = fc.constantFrom('diner', 'banquet');
  fc.assert(
    fc.property(limits, service, fc.array(step, { maxLength: 6 }), (timeLimitSeconds, service, steps) => {
      const first = shift({ timeLimitSeconds, service, orders: { waterPercent: 0 } });
      const level = steps.reduce(
        (before, { type, grip, by }) => {
          const added = TIMELINE.withAdded(before, newEvent(layoutOf(before), type));
          const event = eventsIn(added).at(-1)!;
          const copied = TIMELINE.withAdded(added, copyOf(added, event));
          return withTiming(copied, event, shifted(event, grip, by, timeLimitSeconds, 0.2));
        },
        first as Record<string, unknown>,
      );
      // A lull may rightly leave too little time for the goal.
      expect(errorsOf(level).filter(({ code }) => code !== 'impossible-goal')).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('fits a new wave into the longest gap where none holds all of it', () => {
  const timeline = [
    { type: 'lull', atSeconds: 2, forSeconds: 20 },
    { type: 'wave', atSeconds: 28, forSeconds: 30 },
  ];
  expect(newEvent(layoutOf(shift({ timeline })), 'wave')).toEqual({
    type: 'wave',
    atSeconds: 22,
    forSeconds: 6,
  });
});

it('reads every entry of a broken timeline, and writes over nothing that it cannot read', () => {
  const level = shift({ timeline: [5, null, { type: 'constructor' }, { type: 'wave', atSeconds: '3' }] });
  expect(eventsIn(level).map(({ type, at }) => [type, at])).toEqual([
    [undefined, undefined],
    [undefined, undefined],
    [undefined, undefined],
    ['wave', undefined],
  ]);
  expect(withTiming(level, eventsIn(level)[0]!, { at: 1 })).toBe(level);
  for (const broken of [shift({ timeline: { mine: 1 } }), { rules: 'mine' }])
    expect(TIMELINE.withAdded(broken, { type: 'boss', atSeconds: 1 })).toBe(broken);
});

describe('a menu', () => {
  const menu = [{ name: 'soup', price: 4 }, { name: 'tea' }];

  it('takes the orders along when an item is renamed', () => {
    const level = shift({ menu, timeline: [order('tea', 'soup'), order('tea'), order('soup', '__proto__')] });
    expect(renameItem(level, 0, '__proto__').rules).toMatchObject({
      menu: [{ name: '__proto__', price: 4 }, { name: 'tea' }],
      timeline: [order('tea', '__proto__'), order('tea'), order('__proto__')],
    });
  });

  it('leaves the orders to the other item when one of two namesakes is renamed', () => {
    const level = shift({ menu: [{ name: 'tea' }, { name: 'tea' }], timeline: [order('tea')] });
    expect(errorsOf(renameItem(level, 1, 'coffee'))).toEqual([]);
  });

  it("refuses the name of another item, and of a station's", () => {
    const refused = ['soup', 'tea', 'cutlery', 'constructor'].filter((name) =>
      nameFault(shift({ menu }), 0, name),
    );
    expect(refused).toEqual(['tea', 'cutlery']);
  });

  it('offers its own items in place of the usual ones', () => {
    expect(orderableIn(shift({ menu: [...menu, 7] }))).toEqual(['soup', 'tea', 'cutlery', 'cigar-cutter']);
  });

  it("starts from a diner's usual dish with its cooking time", () => {
    expect(usualItems(layoutOf(shift({})))).toEqual([{ name: 'dish', cookSeconds: 1 }]);
  });
});
