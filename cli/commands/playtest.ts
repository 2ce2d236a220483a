import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { campaignName } from '../../core/campaign/campaign';
import { ATTEMPTS_MEAN } from '../../core/difficulty/attempts';
import type { Prediction } from '../../core/difficulty/calibration/predict';
import { BOTS_ARE_MODELS, ratingOf, withFunnel } from '../../core/difficulty/curve';
import { type Effect, explain, idleFindings } from '../../core/difficulty/explain';
import { csvReport } from '../../core/difficulty/report-csv';
import { percent, SPREAD_MEANS } from '../../core/difficulty/wording';
import { kindOf } from '../../core/kinds/kind-of';
import {
  byBot,
  DEFAULT_RUNS,
  DEFAULT_SEED,
  type ExpectedAttempts,
  type Rating,
} from '../../core/level/difficulty';
import type { Level, Stars } from '../../core/level/level';
import type { People } from '../../core/runs/people';
import { writeOutput } from '../../workspace/output';
import { attemptsOfNamed } from '../attempts';
import { CampaignTesters, predictedEntry } from '../calibration';
import { curveOf, type Outcome, withPlayable } from '../curve';
import { WrongCall } from '../exit';
import { type LoadedLevel, loadLevels, problemsIn } from '../load';
import { JOBS_OPTION, JSON_OPTION, seedOption, wholeNumber } from '../options';
import { KeptRuns } from '../people';
import { playtestTables } from '../playtest-tables';
import { print, printJson, remark, reportProblems } from '../print';
import { type ItemRunner, runEach } from '../run-each';

const MOST_RUNS = 100_000;

interface PlaytestOptions {
  runs: number;
  seed: number;
  jobs: number;
  report?: string;
  explain?: boolean;
  json?: boolean;
}

interface Measured {
  rating: Rating;
  /** The suggestion, for a level that bots win. */
  stars?: Required<Stars>;
  /** With `--explain`, for a kind that has mechanics to take away. */
  effects?: Effect[];
  /** Where the level has runs. */
  people?: People;
  predicted?: Prediction;
}

async function measureOne(level: Level, item: ItemRunner, options: PlaytestOptions): Promise<Measured> {
  const { runner, progress } = item;
  const { runs, seed } = options;
  const kind = kindOf(level);
  const onProgress = (done: number): void => progress(percent(done));
  const rating = ratingOf(await kind.measure(level, { runner, runs, seed, onProgress }));
  const [stars] = (await kind.suggestStars?.(level, rating, runner)) ?? [];
  if (!options.explain || !kind.factors) return { rating, stars };
  const measure = (variant: Level): Promise<Rating> => kind.measure(variant, { runner, runs, seed });
  const onExplained = (done: number): void => progress(`explaining, ${percent(done)}`);
  return { rating, stars, effects: await explain(level, rating, measure, onExplained) };
}

function entry(
  { file, checked }: LoadedLevel,
  { result, problems }: Outcome<Measured>,
  attempts?: ExpectedAttempts,
  testers?: CampaignTesters,
): object {
  const { rating, stars, effects, people, predicted } = result ?? {};
  const bots = rating?.bots;
  return {
    file,
    difficulty: rating?.score ?? null,
    attempts: checked.kind.attempts && !checked.unparsed ? (attempts?.expected ?? null) : undefined,
    bots:
      bots &&
      byBot((bot) => {
        const { runs, winRate, interval, spread } = bots[bot];
        return { runs, winRate, interval, ...spread };
      }),
    stars: bots && (stars ?? null),
    without: effects?.map(({ what, difficulty }) => ({ what, difficulty })),
    people: people?.runs
      ? { testers: people.testers, runs: people.runs, winRate: people.winRate }
      : undefined,
    predicted: predictedEntry(testers?.told, predicted),
    problems,
  };
}

async function playtest(paths: string[], options: PlaytestOptions): Promise<void> {
  const { runs, jobs, report, json } = options;
  if (report !== undefined && !/\.(html?|csv)$/i.test(report))
    throw new WrongCall(`--report takes a file that ends in .html or .csv, and ${report} does not.`);
  if (report && statSync(report, { throwIfNoEntry: false })?.isDirectory())
    throw new WrongCall(`--report takes a file, and ${report} is a folder.`);
  const { campaigns, levels, problems } = loadLevels(paths);
  reportProblems(problems);
  const kept = campaigns.map((loaded) => new KeptRuns(loaded));
  const testers = campaigns.map((loaded, index) => new CampaignTesters(loaded, kept[index]!));
  const homeOf = (level: LoadedLevel): number => campaigns.findIndex(({ folder }) => folder === level.folder);
  const outcomes = await runEach(levels, { jobs }, async (loaded, item) => {
    const outcome = await withPlayable(
      loaded,
      async (level): Promise<Measured> => ({
        ...(await measureOne(level, item, options)),
        people: await kept[homeOf(loaded)]?.replay(loaded, item.runner),
        predicted: await testers[homeOf(loaded)]?.predict(loaded, item.runner),
      }),
    );
    const idle = idleFindings(outcome.result?.effects ?? []);
    if (idle.length > 0) outcome.problems = problemsIn(loaded, idle);
    return [loaded, outcome] as const;
  });
  const measured = new Map(outcomes);
  const attempts = await attemptsOfNamed(
    campaigns,
    new Map(outcomes.map(([level, { result }]) => [level, result?.rating])),
    options,
  );
  const curves = campaigns
    .map((loaded, index) => {
      const curve = curveOf(loaded)
        .filter(({ level }) => measured.has(level))
        .map(({ level, point }) => ({
          ...point,
          file: level.file,
          attempts: attempts.get(level),
          ...measured.get(level)?.result,
        }));
      const isWhole = curve.length === loaded.campaign.levels.length;
      return {
        name: campaignName(loaded.campaign, basename(loaded.folder)),
        curve: isWhole ? withFunnel(curve) : curve,
        calibration: testers[index]?.told,
      };
    })
    .filter(({ curve }) => curve.length > 0);

  if (json)
    printJson(
      outcomes.map(([level, outcome]) => entry(level, outcome, attempts.get(level), testers[homeOf(level)])),
    );
  else print(curves.flatMap((campaign) => playtestTables(campaign, options.explain)));
  if (!json && attempts.size > 0)
    print([options.explain ? ATTEMPTS_MEAN : `${ATTEMPTS_MEAN} --explain gives their parts.`]);
  if (!json && outcomes.some(([, { result }]) => result?.rating.bots))
    print([
      `${runs} runs a bot, with 95% intervals. Tips and guests served are ${SPREAD_MEANS}.`,
      BOTS_ARE_MODELS,
    ]);
  reportProblems(outcomes.flatMap(([, outcome]) => (outcome.result && outcome.problems) ?? []));
  reportProblems(kept.flatMap((each) => each.problems()));
  // A report of only some levels would pass for a whole one.
  if (!report || outcomes.length < levels.length) return;
  // The chart library and its DOM take longer to load than most commands take to run.
  const content = /\.csv$/i.test(report)
    ? csvReport(curves)
    : (await import('../html-page')).htmlPage(curves, options);
  writeOutput(dirname(resolve(report)), [{ path: basename(report), content, encoding: 'utf8' }], true);
  remark(`Wrote ${report}.`);
}

export function playtestCommand(program: Command): void {
  program
    .command('playtest')
    .description('measure how hard each level is, from 0 to 100; bots play the shifts')
    .argument('<paths...>', 'level files or folders')
    .option('--runs <n>', 'how often each bot plays each shift', wholeNumber(1, MOST_RUNS), DEFAULT_RUNS)
    .addOption(seedOption('picks the seeds of those runs').default(DEFAULT_SEED))
    .option(
      '--explain',
      "also score each shift without each of its mechanics and kinds of person, and give the parts of each puzzle's expected attempts",
    )
    .addOption(JOBS_OPTION)
    .option('--report <file>', 'also write a page with charts (.html) or a spreadsheet (.csv)')
    .addOption(JSON_OPTION)
    .action(playtest);
}
