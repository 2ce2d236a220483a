// A playtest as one HTML page, with no script and nothing to fetch.
import type { PlotOptions } from '@observablehq/plot';
import { BOT_NAMES, type Playtest } from '../level/difficulty';
import { runsByText, wrongSolutions } from '../runs/wording';
import { capitalised, escapeHtml } from '../wording';
import { ATTEMPTS_MEAN, WINNING_ATTEMPT } from './attempts';
import { calibrationText, PREDICTION_MEANS, SCALE_MEANS, skillText } from './calibration/wording';
import { legendChart } from './chart-parts';
import { curveChart, FUNNEL_MEANS, funnelChart, linesOf, winLinesOf, winRateChart } from './curve-charts';
import { effectsChart, effectsHeight } from './level-charts';
import { BOTS_ARE_MODELS, botsIn, hasAttempts, hasPeople } from './curve';
import { effectsText, idleFindings } from './explain';
import { flagsOf } from './flags';
import { PEOPLE_HEAD, peopleRows } from './people-table';
import type { ReportedCampaign } from './report-csv';
import {
  failuresText,
  goalTime,
  points,
  scoreRange,
  SPREAD_MEANS,
  spreadText,
  starsText,
  winText,
} from './wording';

/** Turns a chart into the markup of its SVG. */
type Draw = (chart: PlotOptions) => string;

/** Only this is written into the page as it is. All else is text. */
interface Markup {
  markup: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (typeof content === 'object')
    return 'markup' in content ? content.markup : content.map(markupOf).join('');
  if (content === undefined || content === false) return '';
  return escapeHtml(String(content));
}

function html(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: String.raw({ raw: pieces }, ...contents.map(markupOf)) };
}

const STYLE = html`
:root { color-scheme: light dark; --surface: light-dark(#fff, #201e25); --muted: light-dark(#625c53, #aea7ba); }
body { max-width: 960px; margin: 32px auto; padding: 0 16px; background: var(--surface); font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h2 { margin-top: 40px; }
figure { margin: 16px 0; }
table { width: 100%; margin: 12px 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px 4px 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; overflow-wrap: break-word; }
thead, small { color: var(--muted); }
pre { margin: 0; }
summary { padding: 3px 0; cursor: pointer; }
details table { margin-bottom: 20px; font-size: 13px; }
details td:not(:last-child) { white-space: nowrap; }
`;

function table(head: readonly string[], rows: readonly Content[][]): Markup {
  return html`<table><thead><tr>${head.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table>\n`;
}

function figure(draw: Draw, label: string, ...charts: PlotOptions[]): Markup {
  return html`<figure><div role="img" aria-label="${label}"><div aria-hidden="true">${charts.map((chart) => ({ markup: draw(chart) }))}</div></div></figure>\n`;
}

function details(point: ReportedCampaign['curve'][number], draw: Draw): Content {
  const { position, name, rating, attempts, effects = [], stars } = point;
  if (!rating) return undefined;
  const { parts, bots } = rating;
  const partRows = parts.map((part) => [
    part.name,
    `${points(part.points)} of ${Math.round(part.most)}`,
    part.detail,
  ]);
  const botRows = BOT_NAMES.flatMap((bot) => {
    const report = bots?.[bot];
    if (!report) return [];
    const { served, tips } = report.spread;
    const figures = [goalTime(report), spreadText(served), report.guestsLost.toFixed(2), spreadText(tips)];
    return [[capitalised(bot), winText(report), ...figures, failuresText(report) || 'none']];
  });
  return html`<details><summary>${position}. ${name}: what makes its ${points(rating.score)}</summary>
${table(['Part', 'Points', 'Why'], partRows)}
${
  attempts &&
  table(
    ['Part', `Of ${points(attempts.expected)} expected attempts`, 'Why'],
    [WINNING_ATTEMPT, ...attempts.parts].map((part) => [part.name, points(part.attempts), part.detail]),
  )
}
${bots && table(['Bot', 'Wins', 'Time to goal', 'Guests served', 'Guests lost', 'Tips', 'Failed runs'], botRows)}
${stars && html`<p>Suggested stars: ${starsText(stars)}.</p>`}
${effects.length > 0 && figure(draw, effectsText(effects), effectsChart(effects, { width: 640, height: effectsHeight(effects) }))}
${idleFindings(effects).map(({ message }) => html`<p>Warning: ${message}.</p>`)}</details>\n`;
}

function wrongPrograms({ position, name, levelKind, people }: ReportedCampaign['curve'][number]): Content {
  const wrong = people ? wrongSolutions(levelKind, people) : [];
  const rows = wrong.map(({ summary, lines }) => [summary, html`<pre>${lines.join('\n')}</pre>`]);
  return (
    rows.length > 0 &&
    html`<details><summary>${position}. ${name}: the commonest wrong programs</summary>
${table(['Outcome', 'Program'], rows)}</details>\n`
  );
}

function peopleSection({ name, curve }: ReportedCampaign, draw: Draw): Content {
  const rows = peopleRows(curve).map(([point, cells]) => [`${point.position}. ${point.name}`, ...cells]);
  const hasFunnel = curve.some(({ funnel }) => funnel?.tried);
  return (
    rows.length > 0 &&
    html`<h3>People</h3>
${hasFunnel && [figure(draw, `Where testers gave up in ${name}`, funnelChart(curve, { width: 960, height: 240 })), html`<p><small>${FUNNEL_MEANS}</small></p>`]}
${table(['Level', ...PEOPLE_HEAD], rows)}${curve.map(wrongPrograms)}`
  );
}

function predictionsSection({ curve, calibration }: ReportedCampaign): Content {
  if (!calibration) return undefined;
  const head = html`<h3>Predictions for these testers</h3>\n<p>${calibrationText(calibration)}</p>\n`;
  if (calibration.placed.length === 0) return head;
  const levels = curve.flatMap(({ position, name, predicted }) =>
    predicted ? [[`${position}. ${name}`, winText(predicted)]] : [],
  );
  const testers = calibration.placed.map((tester) => [tester.name, skillText(tester), tester.runs]);
  return html`${head}${table(['Level', 'Predicted wins'], levels)}${table(['Tester', 'Skill', 'Runs'], testers)}
<p><small>${SCALE_MEANS} ${PREDICTION_MEANS}</small></p>`;
}

function section(campaign: ReportedCampaign, draw: Draw): Markup {
  const { name, curve } = campaign;
  const flags = flagsOf(curve);
  const bots = botsIn(curve);
  const attemptsHead = hasAttempts(curve) ? ['Expected attempts'] : [];
  const peopleHead = hasPeople(curve) ? ['People win'] : [];
  const rows = curve.map(({ position, name: title, file, state, rating, attempts, target, people }) => [
    position,
    html`${title}${state === 'draft' && ' (draft)'}<br><small>${file}</small>`,
    rating ? html`<b>${points(rating.score)}</b> <small>${scoreRange(rating)}</small>` : 'has errors',
    target,
    ...attemptsHead.map(() => attempts && points(attempts.expected)),
    ...bots.map((bot) => rating?.bots && winText(rating.bots[bot])),
    ...peopleHead.map(
      () => people && people.runs > 0 && html`${winText(people)}<br><small>${runsByText(people)}</small>`,
    ),
  ]);
  const names = new Map(curve.map((point) => [point.position, point.name]));
  return html`<section><h2>${name}</h2>
${figure(draw, `Difficulty curve of ${name}`, curveChart(curve, flags, { width: 960, height: 320 }), legendChart(linesOf(curve)))}
${winLinesOf(curve).length > 0 && figure(draw, `Win rates in ${name}`, winRateChart(curve, { width: 960, height: 240 }), legendChart(winLinesOf(curve)))}
${flags.map(({ kind, position, why, advice }) => html`<p><b>${capitalised(kind)} at ${position}, ${names.get(position)}.</b> ${why} ${advice}</p>\n`)}
${table(['Place', 'Level', 'Difficulty', 'Target', ...attemptsHead, ...bots.map((bot) => `${capitalised(bot)} wins`), ...peopleHead], rows)}
${curve.map((point) => details(point, draw))}${peopleSection(campaign, draw)}${predictionsSection(campaign)}</section>\n`;
}

export type RunsAndSeed = Pick<Playtest, 'runs' | 'seed'>;

export function htmlReport(campaigns: readonly ReportedCampaign[], batch: RunsAndSeed, draw: Draw): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Playtest: ${campaigns.map(({ name }) => name).join(', ')}</title><style>${STYLE}</style></head>
<body><main><h1>Playtest</h1>
<p>Difficulty runs from 0 to 100. Each bot played each shift ${batch.runs} times, with seed ${batch.seed}; ranges and bands are 95% intervals.
For tips and guests served, the figures are ${SPREAD_MEANS}.
${BOTS_ARE_MODELS}
${campaigns.some(({ curve }) => hasAttempts(curve)) && ATTEMPTS_MEAN}</p>
${campaigns.map((campaign) => section(campaign, draw))}</main></body></html>
`.markup;
}
