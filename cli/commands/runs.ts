import type { Command } from 'commander';
import { dirname, join } from 'node:path';
import type { Calibration } from '../../core/difficulty/calibration/calibrate';
import type { Prediction } from '../../core/difficulty/calibration/predict';
import { calibrationText, NO_TESTERS } from '../../core/difficulty/calibration/wording';
import { winText } from '../../core/difficulty/wording';
import type { TaskRunner } from '../../core/jobs/task-runner';
import { admitRuns } from '../../core/runs/admit-runs';
import { type FunnelStep, funnelOf, type People } from '../../core/runs/people';
import { readRuns } from '../../core/runs/read-runs';
import { meanOf } from '../../core/runs/wording';
import { counted } from '../../core/wording';
import { RunsKeeper } from '../../workspace/runs';
import { readStored } from '../../workspace/stored-file';
import { calibrationLines, CampaignTesters, predictedEntry } from '../calibration';
import { withPlayable } from '../curve';
import { WrongCall } from '../exit';
import { type LoadedCampaign, loadLevels, lookUp } from '../load';
import { JOBS_OPTION, JSON_OPTION } from '../options';
import { KeptRuns } from '../people';
import { aligned, inFile, print, printJson, remark, reportProblems } from '../print';
import { compileQuickly } from '../quick-compiling';
import { runEach } from '../run-each';

interface RunsOptions {
  add?: string[];
  predict?: boolean;
  jobs: number;
  json?: boolean;
}

interface Row extends FunnelStep {
  file: string;
  people: People;
}

interface Forecast {
  /** Absent where no tester has played a level that bots play. */
  calibration?: Calibration;
  levels: { file: string; predicted?: Prediction }[];
}

async function addFile(
  file: string,
  campaigns: readonly LoadedCampaign[],
  keeper: RunsKeeper,
  runner: TaskRunner,
): Promise<void> {
  const stored = readStored(lookUp(file).real, file.replaceAll('\\', '/'), 'runsBytes')!.file;
  const homes = campaigns.map(({ campaign, folder }) => ({ ...campaign, folder }));
  const { byFolder, earlier, problems } = await admitRuns(readRuns(stored), homes, runner);
  reportProblems(inFile(file, problems));
  for (const { folder, levels } of campaigns) {
    const runs = byFolder.get(folder);
    if (!runs) continue;
    const { added, known, paths } = keeper.add(folder, '', runs);
    const kept = paths.map((path) => ` to ${join(dirname(levels[0]!.file), path)}`).join(' and');
    remark(`${file}: added ${counted(added, 'run')}${kept}${known > 0 ? `; ${known} known already` : ''}.`);
  }
  if (earlier > 0)
    remark(`${file}: ${counted(earlier, 'run')} of earlier versions of levels, kept but not counted.`);
  if (byFolder.size === 0) remark(`${file}: no runs were added.`);
}

async function rowsOf(loaded: LoadedCampaign, kept: KeptRuns, runner: TaskRunner): Promise<Row[]> {
  const replayed = await Promise.all(
    loaded.levels.map(
      async (level) => kept.of(level) && (await withPlayable(level, () => kept.replay(level, runner))).result,
    ),
  );
  reportProblems(kept.problems());
  const funnel = funnelOf(replayed);
  return replayed.flatMap((people, index) =>
    people && people.runs + people.earlier.length > 0
      ? { file: loaded.levels[index]!.file, people, ...funnel[index]! }
      : [],
  );
}

async function forecastOf(loaded: LoadedCampaign, kept: KeptRuns, runner: TaskRunner): Promise<Forecast> {
  const testers = new CampaignTesters(loaded, kept);
  const levels: Forecast['levels'] = [];
  for (const level of loaded.levels)
    levels.push({ file: level.file, predicted: await testers.predict(level, runner) });
  return { calibration: testers.told, levels };
}

/** A level that has a prediction has an entry, also where nobody has played it. */
function entriesOf(rows: readonly Row[], { calibration, levels }: Forecast): object[] {
  const played = new Map(rows.map((row) => [row.file, entryOf(row)]));
  return levels.flatMap(({ file, predicted }) => {
    const entry = played.get(file) ?? (predicted && { file, testers: 0, runs: 0, winRate: null });
    return entry ? { ...entry, predicted: predictedEntry(calibration, predicted) } : [];
  });
}

function entryOf({ file, people, won, gaveUp }: Row): object {
  const { testers, runs, winRate, interval, quits, felt, earlier } = people;
  const rate = runs > 0 ? { winRate, interval } : { winRate: null, interval: null };
  return {
    file,
    testers,
    runs,
    ...rate,
    quits,
    testersWhoWon: won,
    gaveUp,
    felt: meanOf(felt) ?? null,
    earlierRuns: earlier.length,
  };
}

function tableOf(rows: readonly Row[]): string[] {
  const head = [
    'File',
    'Testers',
    'Runs',
    'Runs won',
    'Quit',
    'Testers who won',
    'Gave up here',
    'Felt, 1 to 5',
    'Earlier runs',
  ];
  const lines = rows.map(({ file, people, won, gaveUp }) => [
    file,
    ...[people.testers, people.runs].map(String),
    people.runs > 0 ? winText(people) : '',
    ...[people.quits, won, gaveUp].map(String),
    meanOf(people.felt)?.toFixed(1) ?? '',
    String(people.earlier.length || ''),
  ]);
  return [
    ...aligned([head, ...lines]),
    '',
    'With 95% intervals. Earlier runs are of other versions of a level, and are not counted.',
  ];
}

/** `--add` takes every word after it, so a folder that was named last is among its files. */
function folderAndFiles(named: string | undefined, add: string[]): [folder: string, files: string[]] {
  if (named !== undefined) return [named, add];
  const last = add.at(-1);
  if (last === undefined || add.length < 2 || !lookUp(last).isFolder)
    throw new WrongCall("Name the campaign's folder, as in: parlour runs <folder> --add <files...>");
  return [last, add.slice(0, -1)];
}

async function runs(named: string | undefined, options: RunsOptions): Promise<void> {
  const { predict, jobs, json } = options;
  const [folder, add] = folderAndFiles(named, options.add ?? []);
  if (!lookUp(folder).isFolder)
    throw new WrongCall(`${folder} is a file. Name the campaign's folder, and give runs files after --add.`);
  const notFile = add.find((file) => lookUp(file).isFolder);
  if (notFile !== undefined) throw new WrongCall(`--add takes runs files, and ${notFile} is a folder.`);
  if (!predict) compileQuickly();
  const { campaigns, problems } = loadLevels([folder]);
  reportProblems(problems);
  const [results] = await runEach([{ file: folder }], { jobs }, async (_, { runner }) => {
    const keeper = new RunsKeeper();
    for (const file of add) await addFile(file, campaigns, keeper, runner);
    return Promise.all(
      campaigns.map(async (loaded) => {
        const kept = new KeptRuns(loaded);
        const rows = await rowsOf(loaded, kept, runner);
        const forecast: Forecast = predict
          ? await forecastOf(loaded, kept, runner)
          : { levels: loaded.levels };
        return { rows, forecast };
      }),
    );
  });
  if (json) printJson(results?.flatMap(({ rows, forecast }) => entriesOf(rows, forecast)) ?? []);
  if (!results) return;
  const rows = results.flatMap((each) => each.rows);
  if (!json) print(rows.length > 0 ? tableOf(rows) : `No level in ${folder} has runs yet.`);
  for (const { calibration, levels } of results.map(({ forecast }) => forecast)) {
    if (calibration && json) remark(calibrationText(calibration));
    else if (calibration) print(['', ...calibrationLines(calibration, levels)]);
  }
  if (predict && !results.some(({ forecast }) => forecast.calibration)) remark(NO_TESTERS);
  const canPredict = campaigns.some(({ levels }) => levels.some(({ checked }) => checked.kind.calibration));
  if (!predict && !json && rows.length > 0 && canPredict)
    print("Add --predict for each tester's skill, and how often they would win each level.");
}

export function runsCommand(program: Command): void {
  program
    .command('runs')
    .description("replay the runs that people played on a campaign, and add testers' files to them")
    .usage('[options] <folder>')
    .argument('[folder]', "the campaign's folder, or one that holds several")
    .option('--add <files...>', 'runs files to keep with the campaign')
    .option('--predict', "also place each tester on the bots' scale, and predict their wins on each shift")
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(runs);
}
