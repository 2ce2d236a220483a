import { describe, expect, test } from 'vitest';
import { attemptsAlong } from '../../../../core/difficulty/attempts';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { expectAttempts, WEIGHTS } from '../../../../core/kinds/puzzle/attempts/expect';
import { measure } from '../../../../core/kinds/puzzle/measure';
import { solve } from '../../../../core/kinds/puzzle/solve';
import { checkLevel } from '../../../built-in';
import { CORPUS } from '../../../corpus';
import { fitWeights, lessonRows, rankCorrelation, withLeftOut } from '../../../lessons';
import { sample } from '../../formats/campaigns';
import { program, puzzle } from './puzzles';

const lesson = (rows, solution, starters = '') => ({
  level: puzzle(rows, { defaultActions: program(starters) }),
  solution: program(solution),
});
/** The figure of the last of the lessons. */
const figure = (...lessons) => expectAttempts(lessons).at(-1);
const attempts = (...lessons) => figure(...lessons).expected;
const part = (name, ...lessons) => figure(...lessons).parts.find((one) => one.name === name);

const line = (cells, solution) => lesson([`S${'.'.repeat(cells - 1)}T`], solution);
const STAIRS = ['S.##', '#..#', '##..', '###T'];
const FOLLOWER = 'while{F ifR{R}{}}';
const HOOK = lesson(['S..', '##.', 'T..'], FOLLOWER);
const SPIRAL = lesson(['S......', '######.', '.....#.', '.###T#.', '.#####.', '.......'], FOLLOWER);

function expectRising(...figures) {
  for (const [index, later] of figures.slice(1).entries()) expect(later).toBeGreaterThan(figures[index]);
}

describe('expected attempts', () => {
  test('rise with counting: a sensor, a short count, a long one, a pattern of turns', () => {
    expectRising(
      attempts(line(8, 'while{F}')),
      attempts(line(4, 'for4{F}')),
      attempts(line(8, 'for8{F}')),
      attempts(lesson(STAIRS, 'while{F R F L}')),
      attempts(lesson(STAIRS, 'for3{F R F L}')),
    );
  });

  test('charge for a pattern by its length, however often it repeats', () => {
    const sizes = ['for3{F}', 'for3{F R}', 'for3{F R F L}', 'for9{F R F L}', 'while{F R F L}'].map(
      (solution) => part('Pattern', lesson(STAIRS, solution)).size,
    );
    expect(sizes).toEqual([1, 3, 5, 5, 5].map(Math.log2));
  });

  test('fall with each earlier level that had the idea, and name what is new', () => {
    const other = line(2, 'F F');
    expectRising(attempts(HOOK, HOOK, other, SPIRAL), attempts(HOOK, other, SPIRAL), attempts(other, SPIRAL));
    expect(part('New', line(3, 'while{F}'), HOOK).detail).toBe(
      'first use of "if", testing path-right, a decision inside a loop, "turn-right"; little practice with "while"',
    );
    expect(part('New', lesson(['S~~T'], 'F')).detail).toBe('first use of sliding on ice');
  });

  test('charge nothing for a long route that the last program walks, unless that program is longer', () => {
    expect(figure(HOOK, SPIRAL)).toMatchObject({ isRepeat: true, expected: attempts(HOOK, HOOK) });
    expect(
      figure(HOOK, SPIRAL)
        .parts.slice(1)
        .map((one) => one.attempts),
    ).toEqual([0, 0, 0]);
    expect(figure(line(4, 'F F F F'), line(4, 'for4{F}')).isRepeat).toBe(false);
  });

  test('fall with what the starters give, but not for a wrong count or a block in the wrong body', () => {
    const given = (starters) => lesson(STAIRS, 'for3{F R F L}', starters);
    const starters = ['~for3{~F ~R ~F ~L}', '~for3{~F ~R ~F}', '~for3{~F}', '~F', ''];
    expectRising(...starters.map((some) => attempts(given(some))));
    const toWrite = ['~for3{~F ~R ~F ~L}', '~for2{~F ~R ~F ~L}', '~for3{~F ~R ~F} ~L'].map(
      (some) => part('Writing', given(some)).size,
    );
    expect(toWrite).toEqual([0, 1, 1]);
  });

  test('stay within reason for a program of billions of cycles', () => {
    expect(attempts(lesson(['S.T'], 'for99{for99{for99{for96{L}}}} F F'))).toBeLessThan(100);
  });

  test('go by the stored solution even if it is beaten, else by par, and wait for a par that they need', () => {
    const checked = (solution) =>
      checkLevel(JSON.stringify(puzzle(['S...T'], solution && { optimalSolution: program(solution) })));
    const levels = [checked('F F F F'), checkLevel('{'), checked('F'), checked(), checked('for4{F}')];
    const along = (rating) => {
      const figures = attemptsAlong(levels, () => rating);
      return levels.map((level) => figures.get(level)?.parts.at(-1).detail);
    };
    const repeat = 'the last level’s program wins it';
    expect(along({ solution: program('while{F}') })).toEqual([
      '4 blocks to write',
      undefined,
      '2 blocks to write',
      repeat,
      repeat,
    ]);
    expect(along(undefined)).toEqual(['4 blocks to write', undefined, undefined, undefined, undefined]);
  });
});

describe.skipIf(!CORPUS)("on the corpus's lessons", () => {
  test('the weights are those that the fit gives', () => {
    expect(fitWeights(lessonRows()).map((weight) => Number(weight.toFixed(2)))).toEqual(
      Object.values(WEIGHTS),
    );
  });

  test("expected attempts rank the levels as pupils did, better than the authors' blocks, left out or not", () => {
    const rows = withLeftOut(lessonRows());
    const least = Math.max(0.8, rankCorrelation(rows, 'blocks'));
    expect(rankCorrelation(rows, 'expected')).toBeGreaterThan(least);
    expect(rankCorrelation(rows, 'leftOut')).toBeGreaterThan(least);
  });
});

test('the score is the same whether the search proves par or is cut off at once', async () => {
  const playtest = { runner, runs: 1, seed: 1 };
  const { levels } = sample('puzzles');
  expect((await solve({ ...levels.at(-1), optimalSolution: [] }, { runner }, { work: 10 })).status).not.toBe(
    'proven',
  );
  const pointsOf = async (level, work?) =>
    (await measure(level, playtest, work)).parts.map(({ points }) => points);
  for (const level of levels) expect(await pointsOf(level, 10)).toEqual(await pointsOf(level));
});
