// A playtest as a spreadsheet: a row for each level.
import { BOM } from '../json/text';
import { BOT_NAMES, type BotRating } from '../level/difficulty';
import type { Stars } from '../level/level';
import { type FunnelStep, type People, testersIn } from '../runs/people';
import { meanOf } from '../runs/wording';
import type { Calibration } from './calibration/calibrate';
import type { CurvePoint } from './curve';
import type { Effect } from './explain';
import { flagsOf } from './flags';
import { failuresText } from './wording';

export interface ReportedCampaign {
  name: string;
  curve: (CurvePoint & { file: string; effects?: Effect[]; stars?: Required<Stars> })[];
  /** Where testers have played its levels. */
  calibration?: Calibration;
}

type Cell = string | number | null | undefined;

const BOT_COLUMNS: Record<string, (bot: BotRating) => Cell> = {
  runs: ({ runs }) => runs,
  'win rate': ({ winRate }) => winRate,
  low: ({ interval }) => interval[0],
  high: ({ interval }) => interval[1],
  difficulty: ({ score }) => score,
  'seconds to goal': ({ secondsToGoal }) => secondsToGoal,
  'guests lost': ({ guestsLost }) => guestsLost,
  tips: ({ tips }) => tips,
  failures: failuresText,
};

const SPREAD_COLUMNS = (['tips', 'served'] as const).flatMap((figure) =>
  (['low', 'median', 'high'] as const).map((at) => ({ figure, at })),
);

const PEOPLE_COLUMNS: Record<string, (people: People, funnel?: FunnelStep) => Cell> = {
  testers: ({ testers }) => testers,
  runs: ({ runs }) => runs,
  'win rate': ({ runs, winRate }) => (runs > 0 ? winRate : null),
  low: ({ runs, interval }) => (runs > 0 ? interval[0] : null),
  high: ({ runs, interval }) => (runs > 0 ? interval[1] : null),
  quits: ({ quits }) => quits,
  'who won': ({ attemptsToWin }) => attemptsToWin.length,
  'attempts to win': ({ attemptsToWin }) => meanOf(attemptsToWin),
  'who gave up': (_, funnel) => funnel?.gaveUp,
  felt: ({ felt }) => meanOf(felt),
  'earlier runs': ({ earlier }) => earlier.length,
  'earlier testers': ({ earlier }) => testersIn(earlier).size,
};

const HEADER = [
  ...'campaign place file title state difficulty low high target flag'.split(' '),
  ...BOT_NAMES.flatMap((bot) => Object.keys(BOT_COLUMNS).map((column) => `${bot} ${column}`)),
  ...BOT_NAMES.flatMap((bot) => SPREAD_COLUMNS.map(({ figure, at }) => `${bot} ${figure} ${at}`)),
  'stars for',
  'one star',
  'two stars',
  'three stars',
  'expected attempts',
];

/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe before it keeps it text. */
function written(cell: Cell): string {
  if (typeof cell !== 'string') return typeof cell === 'number' ? String(Number(cell.toFixed(4))) : '';
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte order mark tells Excel that the text is UTF-8. */
export function csvReport(campaigns: readonly ReportedCampaign[]): string {
  const hasRuns = campaigns.some(({ curve }) => curve.some(({ people }) => people));
  const peopleColumns = hasRuns ? Object.entries(PEOPLE_COLUMNS) : [];
  const header = [...HEADER, ...peopleColumns.map(([column]) => `people ${column}`)];
  const rows = campaigns.flatMap(({ name: campaign, curve }) => {
    const flags = new Map(flagsOf(curve).map(({ position, kind }) => [position, kind]));
    return curve.map(({ position, file, name, state, rating, attempts, target, stars, people, funnel }) => [
      campaign,
      position,
      file,
      name,
      state,
      rating?.score,
      rating?.interval[0],
      rating?.interval[1],
      target,
      flags.get(position),
      ...BOT_NAMES.flatMap((bot) =>
        Object.values(BOT_COLUMNS).map((of) => rating?.bots && of(rating.bots[bot])),
      ),
      ...BOT_NAMES.flatMap((bot) =>
        SPREAD_COLUMNS.map(({ figure, at }) => rating?.bots?.[bot].spread[figure][at]),
      ),
      stars?.for,
      stars?.one,
      stars?.two,
      stars?.three,
      attempts?.expected,
      ...peopleColumns.map(([, of]) => people && of(people, funnel)),
    ]);
  });
  return `${BOM}${[header, ...rows].map((row) => `${row.map(written).join(',')}\r\n`).join('')}`;
}
