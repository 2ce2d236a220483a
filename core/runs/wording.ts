// People's figures in words, alike in the studio and the reports.
import type { Solution } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { capitalised, counted } from '../wording';
import { commonFailures, type People, type PlayedRun, testersIn } from './people';

export const HOW_TO_GET_RUNS =
  'To see people beside the bots, share the campaign as a page, and drop the runs that testers send back on this window.';

const WRONG_SOLUTIONS_SHOWN = 5;
const FELT_WORDS = ['very easy', 'easy', 'middling', 'hard', 'very hard'];

export function meanOf(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

export function outcomeText(outcome: string): string {
  return capitalised(outcome.replaceAll('-', ' '));
}

/** Such as "30 runs by 4 testers". */
export function runsByText({ runs, testers }: Pick<People, 'runs' | 'testers'>): string {
  return `${counted(runs, 'run')} by ${counted(testers, 'tester')}`;
}

/** Empty where there are no runs of earlier versions. */
export function earlierText({ earlier }: People): string {
  return earlier.length > 0 ? runsByText({ runs: earlier.length, testers: testersIn(earlier).size }) : '';
}

/** Such as "3.8 of 5, hard (4 ratings)". Empty where nobody said. */
export function feltText({ felt }: People): string {
  const mean = meanOf(felt);
  if (mean === undefined) return '';
  return `${mean.toFixed(1)} of 5, ${FELT_WORDS[Math.round(mean) - 1]} (${counted(felt.length, 'rating')})`;
}

/** Such as "2.5 (1–4)": the mean and the range. Empty where nobody won. */
export function attemptsText({ attemptsToWin }: People): string {
  const mean = meanOf(attemptsToWin);
  if (mean === undefined) return '';
  const [least, most] = [Math.min(...attemptsToWin), Math.max(...attemptsToWin)];
  return least === most ? String(least) : `${mean.toFixed(1)} (${least}–${most})`;
}

/** The commonest solutions that failed, each with a run of it. None for a kind whose failures all differ. */
export function wrongSolutions(
  kind: LevelKind,
  people: People,
): { example: PlayedRun; summary: string; lines: readonly string[] }[] {
  const failures = kind.runs?.failuresRecur ? commonFailures(people) : [];
  return failures.slice(0, WRONG_SOLUTIONS_SHOWN).map(({ example, ...counts }) => ({
    example,
    summary: `${outcomeText(example.outcome)}: ${runsByText(counts)}`,
    lines: kind.solutionLines(example.run.solution as Solution),
  }));
}
