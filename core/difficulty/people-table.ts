// People's figures for each level that has runs, as the command line and the HTML report show them.
import { attemptsText, earlierText, feltText } from '../runs/wording';
import type { CurvePoint } from './curve';
import { winText } from './wording';

export const PEOPLE_HEAD = [
  'Testers',
  'Runs',
  'Runs won',
  'Quit',
  'Testers who won',
  'Attempts to win',
  'Gave up here',
  'Felt',
  'Earlier versions',
];

export function peopleRows<Point extends CurvePoint>(curve: readonly Point[]): [Point, string[]][] {
  return curve.flatMap((point): [Point, string[]][] => {
    const { people, funnel } = point;
    if (!people) return [];
    const { testers, runs, quits, attemptsToWin } = people;
    const played = [
      testers,
      runs,
      winText(people),
      quits,
      attemptsToWin.length,
      attemptsText(people),
      funnel?.gaveUp,
    ];
    const cells = played.map((cell) => (runs > 0 ? String(cell ?? '') : ''));
    return [[point, [...cells, feltText(people), earlierText(people)]]];
  });
}
