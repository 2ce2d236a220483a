// What `parlour playtest` prints of a campaign.
import { WINNING_ATTEMPT } from '../core/difficulty/attempts';
import { botsIn, hasAttempts, hasPeople } from '../core/difficulty/curve';
import { flagsOf } from '../core/difficulty/flags';
import { PEOPLE_HEAD, peopleRows } from '../core/difficulty/people-table';
import type { ReportedCampaign } from '../core/difficulty/report-csv';
import { points, scoreRange, signed, spreadText, starsText, winText } from '../core/difficulty/wording';
import { byBot } from '../core/level/difficulty';
import { capitalised } from '../core/wording';
import { calibrationLines } from './calibration';
import { aligned } from './print';

type Curve = ReportedCampaign['curve'];

/** The characters of a bar for a score of 100. */
const BAR_WIDTH = 50;

function spreadTable(curve: Curve): string[] {
  const rows = curve.flatMap(({ file, rating, stars }) => {
    const bots = rating?.bots;
    if (!bots) return [];
    const spreads = Object.values(byBot((bot) => bots[bot].spread));
    const figures = [...spreads.map(({ tips }) => tips), ...spreads.map(({ served }) => served)];
    return [[file, ...figures.map(spreadText), stars ? starsText(stars) : 'none']];
  });
  const head = ['Tips: novice', 'regular', 'expert', 'Served: novice', 'regular', 'expert'];
  return rows.length > 0 ? ['', ...aligned([['File', ...head, 'Suggested stars'], ...rows])] : [];
}

function peopleTable(curve: Curve): string[] {
  const rows = peopleRows(curve).map(([{ file }, cells]) => [file, ...cells]);
  return rows.length > 0 ? ['', ...aligned([['File', ...PEOPLE_HEAD], ...rows])] : [];
}

function barChart({ file, rating, effects }: Curve[number]): string[] {
  if (!rating || !effects) return [];
  if (effects.length === 0) return ['', `${file} has no mechanic that can be taken away.`];
  const row = (label: string, score: number, change = ''): string[] => [
    `  ${label}`,
    points(score).padStart(5),
    change.padStart(5),
    '█'.repeat(Math.round((BAR_WIDTH * score) / 100)),
  ];
  const rows = effects.map(({ what, difficulty, adds }) => row(`Without ${what}`, difficulty, signed(-adds)));
  return ['', `What makes ${file} hard`, ...aligned([row('As it is', rating.score), ...rows])];
}

function attemptsTable({ file, attempts }: Curve[number]): string[] {
  if (!attempts) return [];
  const rows = [WINNING_ATTEMPT, ...attempts.parts].map((part) => [
    `  ${part.name}`,
    points(part.attempts).padStart(4),
    part.detail,
  ]);
  return ['', `What makes the ${points(attempts.expected)} expected attempts of ${file}`, ...aligned(rows)];
}

export function playtestTables(
  { name, curve, calibration }: ReportedCampaign,
  isExplained = false,
): string[] {
  const bots = botsIn(curve);
  const attemptsHead = hasAttempts(curve) ? ['Expected attempts'] : [];
  const peopleHead = hasPeople(curve) ? ['People win'] : [];
  const rows = curve.map(({ file, name: title, state, rating, attempts, target, people }) => [
    file,
    rating ? `${points(rating.score).padStart(5)} ${scoreRange(rating).replace(/.+/, '($&)')}` : 'has errors',
    String(target ?? ''),
    ...attemptsHead.map(() => (attempts ? points(attempts.expected).padStart(4) : '')),
    ...bots.map((bot) => (rating?.bots ? winText(rating.bots[bot]) : '')),
    ...peopleHead.map(() => (people?.runs ? winText(people) : '')),
    state === 'draft' ? `${title} (draft)` : title,
  ]);
  const files = new Map(curve.map(({ position, file }) => [position, file]));
  return [
    name,
    ...aligned([
      [
        'File',
        'Difficulty',
        'Target',
        ...attemptsHead,
        ...bots.map((bot) => `${capitalised(bot)} wins`),
        ...peopleHead,
        'Title',
      ],
      ...rows,
    ]),
    ...flagsOf(curve).map(
      ({ kind, position, why, advice }) => `${capitalised(kind)} at ${files.get(position)}. ${why} ${advice}`,
    ),
    ...spreadTable(curve),
    ...peopleTable(curve),
    ...(calibration ? ['', ...calibrationLines(calibration, curve)] : []),
    ...curve.flatMap(barChart),
    ...(isExplained ? curve.flatMap(attemptsTable) : []),
    '',
  ];
}
