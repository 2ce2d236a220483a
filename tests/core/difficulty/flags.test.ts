import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenRise } from '../../../core/difficulty/curve';
import { flagsOf } from '../../../core/difficulty/flags';
import { percent, signed } from '../../../core/difficulty/wording';
import { puzzleKind } from '../../../core/kinds/puzzle/kind';
import { rating } from './shifts';

const curve = (scores, spread = 0) =>
  scores.map((score, index) => ({
    position: index + 1,
    levelKind: puzzleKind,
    name: `L${index + 1}`,
    state: 'fine',
    rating: score === null ? undefined : rating(score, spread),
  }));
const flagged = (scores, spread?) =>
  flagsOf(curve(scores, spread)).map(({ kind, position }) => `${kind} ${position}`);

test.each([
  [[], []],
  [[50], []],
  [[5, 90], []],
  [[7, 18, 34, 67], []],
  [[10, 20, 15, 30], []],
  [[10, 20, 60, 30, 40], ['spike 3']],
  [[20, 30, 5, 40, 50], ['dip 3']],
  [[60, 10, 20, 30], ['spike 1']],
  [[10, 20, 30, 5], ['dip 4']],
  [[10, 14, 18, 70, 74], ['spike 4']],
  [[10, 20, null, 60, null, 30, 40], ['spike 4']],
  [
    [10, 60, 20, 30, 40, 5, 50],
    ['spike 2', 'dip 6'],
  ],
])('%j is flagged %j', (scores, flags) => {
  expect(flagged(scores)).toEqual(flags);
});

test('a difference within the intervals is no flag', () => {
  expect(flagged([10, 40, 30, 45], 1)).toEqual(['spike 2']);
  expect(flagged([10, 40, 30, 45], 6)).toEqual([]);
});

test('a flag names the part that differs most, a score for its position and a position for its score', () => {
  const points = curve([10, 60, 20, 30, 70]);
  const parts = (route, nesting) => [
    { name: 'Route', points: route, most: 50, detail: 'it is long' },
    { name: 'Nesting', points: nesting, most: 50, detail: 'blocks nest 3 deep' },
  ];
  points[0].rating.parts = parts(10, 0);
  points[1].rating.parts = parts(32, 28);
  expect(flagsOf(points)[0]).toMatchObject({
    why: 'It is 50.0 points harder than L1. Nesting makes the most difference (+28.0): blocks nest 3 deep.',
    advice: expect.stringMatching(
      /^Bring it to about 15: .* one block inside another\. Or move it to place 4\.$/,
    ),
    fittingScore: 15,
    fittingPosition: 4,
  });
});

test('a spike is moved past other spikes, to where its score belongs', () => {
  expect(flagsOf(curve([5, 55, 10, 12, 65, 14, 16, 50, 60, 70]))[0].fittingPosition).toBe(8);
});

test('a dip that introduces something may be meant', () => {
  const points = curve([30, 40, 10, 50]);
  points[2].introduces = ['ice'];
  expect(flagsOf(points)[0].advice).toMatch(
    /^It introduces ice, so the dip may be meant\. If not, bring it to about 45/,
  );
});

test('one level out of place in a steady rise is flagged, and the move offered sorts the campaign', () => {
  const position = fc.integer({ min: 0, max: 9 });
  fc.assert(
    fc.property(position, position, (from, to) => {
      fc.pre(Math.abs(from - to) > 1);
      const sorted = Array.from({ length: 10 }, (_, index) => index * 10);
      const scores = sorted.toSpliced(from, 1).toSpliced(to, 0, sorted[from]);
      const [flag, ...others] = flagsOf(curve(scores));
      expect([flag.position, flag.fittingPosition, others]).toEqual([to + 1, from + 1, []]);
    }),
    { seed: 1 },
  );
});

test('a first target curve rises evenly over the scores there are', () => {
  expect(evenRise(curve([40, null, 10, 70]))).toEqual([10, 30, 50, 70]);
  expect(evenRise(curve([25]))).toEqual([25]);
});

test('rounding never claims always, never, or a direction', () => {
  expect([0, 0.002, 0.5, 0.998, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect([-1.25, -0.01, 3].map((change) => signed(change))).toEqual(['−1.3', '±0.0', '+3.0']);
});

const withAll = (points, key, values) => points.map((point, index) => ({ ...point, [key]: values[index] }));

test('a level that its target asks to stand out is not flagged, nor is its neighbour in its place', () => {
  const flagsWith = (target) => flagsOf(withAll(curve([10, 20, 60, 30, 40]), 'target', { 2: target }));
  expect([flagsWith(57), flagsWith(80)]).toEqual([[], []]);
  expect(flagsWith(45)).toMatchObject([
    { position: 3, fittingScore: 45, advice: expect.stringMatching(/^Bring it to its target of 45/) },
  ]);
});

test('no move takes another level off a target that it meets', () => {
  expect(flagsOf(withAll(curve([10, 60, 20, 30, 70]), 'target', { 3: 31 }))[0].fittingPosition).toBe(3);
});

test('no move puts a level ahead of one that introduces what it uses', () => {
  const moved = (scores, introduces, uses) =>
    flagsOf(withAll(withAll(curve(scores), 'introduces', introduces), 'uses', uses))[0].fittingPosition;
  expect(moved([20, 30, 40, 5, 50], {}, {})).toBe(1);
  expect(moved([20, 30, 40, 5, 50], { 1: ['for'] }, { 3: ['for'] })).toBe(3);
  expect(moved([20, 30, null, 5, 50], { 2: ['for'] }, { 3: ['for'] })).toBeUndefined();
  expect(moved([10, 60, 20, 30, 70], { 1: ['boss'] }, { 3: ['boss'] })).toBe(3);
  expect(flagsOf(curve([20, 30, 40, 5, 50]).toSpliced(2, 1))[0].fittingPosition).toBeUndefined();
});

/** A steady rise of scores, with expected attempts that come from one part. */
const withAttempts = (figures, name = 'Pattern', repeats = []) =>
  withAll(
    curve(figures.map((_, index) => 10 + 5 * index)),
    'attempts',
    figures.map((expected, index) => ({
      expected,
      isRepeat: repeats.includes(index + 1),
      parts: [{ name, attempts: expected - 1, detail: 'so it is' }],
    })),
  );

test.each([
  [[2, 3, 9, 4, 5], ['spike 3']],
  [[7, 8, 1.2, 8, 9], ['dip 3']],
  [[2, 2.5, 3, 9, 9.5], ['spike 4']],
  [[1, 3.5, 1, 3.5], []],
  [[20, 21, 25, 21, 22], []],
])('expected attempts of %j are flagged %j', (figures, flags) => {
  expect(flagsOf(withAttempts(figures)).map(({ kind, position }) => `${kind} ${position}`)).toEqual(flags);
});

test('a level that has expected attempts is judged by those, with advice for the part that differs', () => {
  expect(
    flagsOf(
      withAll(
        withAttempts([3, 3, 3]),
        'rating',
        [10, 60, 20].map((score) => rating(score, 0)),
      ),
    ),
  ).toEqual([]);
  expect(flagsOf(withAttempts([2, 9, 4], 'New'))).toMatchObject([
    {
      why: 'Expect 9.0 attempts, against 2.0 for L1. New makes the most difference (+7.0): so it is.',
      advice: expect.stringMatching(
        /^Bring it to about 3 attempts: bring in one new idea .* Or add a level before it\.$/,
      ),
      fittingAttempts: 3,
    },
  ]);
  expect(flagsOf(withAttempts([6, 7, 1, 7], 'Writing', [3]))[0].advice).toContain(
    'the last level’s program fails',
  );
});

test('a level is no spike for standing between repeats', () => {
  const kinds = (figures) => flagsOf(withAttempts(figures, 'New', [2, 4])).map(({ kind }) => kind);
  expect(kinds([6, 1, 6.5, 1, 6])).not.toContain('spike');
  expect(kinds([2, 1, 6.5, 1, 2])).toEqual(['spike']);
});

test('a spike in attempts is meant only where the targets have one too', () => {
  const flagsWith = (targets) => flagsOf(withAll(withAttempts([2, 9, 4]), 'target', targets));
  expect([flagsWith([10, 40, 20]).length, flagsWith([10, 15, 20]).length]).toEqual([0, 1]);
});
