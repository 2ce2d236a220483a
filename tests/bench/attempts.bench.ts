// Fits the weights of expected attempts again, and compares the figures with pupils' attempts. It needs PARLOUR_CORPUS.
import { inlineRunner as runner } from '../../core/jobs/task-runner';
import { WEIGHTS } from '../../core/kinds/puzzle/attempts/expect';
import { measure } from '../../core/kinds/puzzle/measure';
import { CORPUS } from '../corpus';
import { fitWeights, lessonRows, rankCorrelation, withLeftOut } from '../lessons';

const FIGURES = {
  expected: 'expected attempts',
  leftOut: 'left out of the fit',
  blocks: 'blocks',
  score: 'score',
};

export default async function attempts() {
  if (!CORPUS) return [{ work: 'Expected attempts', measured: 'skipped: PARLOUR_CORPUS is not set' }];
  const rows = withLeftOut(lessonRows());
  for (const row of rows) row.score = (await measure(row.level, { runner, runs: 1, seed: 1 })).score;
  const weights = fitWeights(rows);
  const correlations = (some) =>
    Object.entries(FIGURES)
      .map(([figure, name]) => `${name} ${rankCorrelation(some, figure).toFixed(2)}`)
      .join(', ');
  return [
    {
      work: 'Weights of expected attempts',
      measured: Object.keys(WEIGHTS)
        .map((name, part) => `${name} ${weights[part].toFixed(2)}`)
        .join(', '),
    },
    { work: `Rank correlation, all ${rows.length} levels`, measured: correlations(rows), reach: '0.8' },
    ...[...new Set<string>(rows.map(({ lesson }) => lesson))].map((lesson) => ({
      work: `Rank correlation, ${lesson}`,
      measured: correlations(rows.filter((row) => row.lesson === lesson)),
    })),
  ];
}
