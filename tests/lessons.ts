// Fitting expected attempts to the corpus's lessons: Code.org's mazes, with the attempts that its pupils needed.
import { dot, rankAmong, sum } from '../core/difficulty/calibration/statistics';
import { expectAttempts, WEIGHTS } from '../core/kinds/puzzle/attempts/expect';
import { countActions } from '../core/kinds/puzzle/program';
import { corpusJson } from './corpus';

/** Each weight starts with this many made-up attempts, one for each unit, so that 27 levels cannot drive it to 0. */
const PRIOR = 3;
const ROUNDS = 500;

/** A row for each level: its lesson, the sizes of its parts, the product's figure, its author's blocks, and the pupils' attempts. */
export function lessonRows() {
  const results = corpusJson('lessons/attempts.json');
  const levels = Object.keys(results)
    .map((path) => ({ path, lesson: path.split('/')[0], level: corpusJson(`lessons/${path}`) }))
    .sort((a, b) => a.level.slug - b.level.slug);
  return [...new Set(levels.map(({ lesson }) => lesson))].flatMap((lesson) => {
    const own = levels.filter((one) => one.lesson === lesson);
    const figures = expectAttempts(own.map(({ level }) => ({ level, solution: level.optimalSolution })));
    return own.map(({ path, level }, index) => ({
      lesson,
      level,
      sizes: figures[index].parts.map(({ size }) => size),
      expected: figures[index].expected,
      blocks: countActions(level.optimalSolution),
      pupils: results[path].attempts75,
    }));
  });
}

const predict = (weights, { sizes }) => 1 + dot(weights, sizes);

/**
 * Poisson regression, in the order of WEIGHTS. Each round shares every level's attempts among its parts in proportion
 * to what they predict, and makes each weight its part's attempts for each unit of size.
 */
export function fitWeights(rows) {
  let weights = Object.keys(WEIGHTS).map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    const surprises = rows.map((row) => row.pupils / predict(weights, row));
    weights = weights.map((weight, part) => {
      const sizes = rows.map((row) => row.sizes[part]);
      return (PRIOR + weight * dot(sizes, surprises)) / (PRIOR + sum(sizes));
    });
  }
  return weights;
}

/** The rows, each with `leftOut`: its figure from a fit to the other lessons. */
export function withLeftOut(rows) {
  const lessons = [...new Set(rows.map(({ lesson }) => lesson))];
  const fits = new Map(
    lessons.map((lesson) => [lesson, fitWeights(rows.filter((row) => row.lesson !== lesson))]),
  );
  return rows.map((row) => ({ ...row, leftOut: predict(fits.get(row.lesson), row) }));
}

/** Spearman's correlation of one figure of the rows with the pupils' attempts. Ties share their ranks. */
export function rankCorrelation(rows, figure) {
  const [a, b] = [figure, 'pupils'].map((key) => {
    const values = rows.map((row) => row[key]);
    return values.map(rankAmong(values));
  });
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
