import type { Command } from 'commander';
import { TUNABLE_KIND_NAMES } from '../../core/campaign/tuning-ranges';
import { checkLevel } from '../../core/check/check-level';
import {
  anyTuningText,
  runsAtStakeText,
  TESTERS_WIN_RANGE,
  type TestersTuning,
  tuneForTesters,
} from '../../core/difficulty/calibration/tune-for-testers';
import { calibrationText } from '../../core/difficulty/calibration/wording';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields, type Change, changedFile } from '../../core/difficulty/tunable-fields';
import { tuneLevel, type Tuning } from '../../core/difficulty/tune';
import { fairnessTest } from '../../core/difficulty/tune-limits';
import { points } from '../../core/difficulty/wording';
import { counted } from '../../core/wording';
import { textWithoutRenames } from '../../core/edit/versioned-edit';
import type { TaskRunner } from '../../core/jobs/task-runner';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../core/level/difficulty';
import type { CampaignFile, Level } from '../../core/level/level';
import { planSave } from '../../core/par/save-plan';
import { noWinText, searchPar } from '../../core/par/search';
import { CampaignTesters } from '../calibration';
import { curveOf, withPlayable } from '../curve';
import { WrongCall } from '../exit';
import { type LoadedLevel, loadLevels, lookUp, rewrite } from '../load';
import { JOBS_OPTION, JSON_OPTION, wholeNumber } from '../options';
import { KeptRuns } from '../people';
import { print, printJson, remark, reportProblems } from '../print';
import { type ItemRunner, runEach } from '../run-each';
import { decide } from '../solve-write';

interface TuneOptions {
  write?: boolean;
  testersWin?: number;
  jobs: number;
  json?: boolean;
}

interface TargetedLevel extends LoadedLevel {
  settings: CampaignFile;
  target?: number;
  testers: CampaignTesters;
}

/** One entry of `--json`, without the file, the target and the problems. */
interface Tuned {
  changes: { field: string; from: number; to: number }[];
  before: number | null;
  after: number | null;
  status: Tuning['status'] | 'no-target' | 'not-a-shift' | 'failed';
  /** Where no fair level was found at the target. */
  stoppedBy?: string[];
  /** With `--testers-win`: the aim, the predictions, and the counts that they rest on. */
  testers?: TestersTuning['testers'];
  /** With `--write`: whether the file was changed. */
  written?: boolean;
}

/** Writes the changed rules and their par together, or nothing. Returns what there is to say of the par. */
async function store(loaded: TargetedLevel, changes: readonly Change[], runner: TaskRunner): Promise<string> {
  const { checked: old, context } = loaded;
  const [clash] = context.clashes;
  if (clash) throw new Error(`nothing is written, since ${clash.message}`);
  const checked = checkLevel(textWithoutRenames(changedFile(old, changes)), old.catalogue);
  const level = checked.playable;
  if (!level) throw new Error('nothing is written, since the tuned level has errors');
  const result = await searchPar(level, { runner });
  if (!result.win)
    throw new Error(`nothing is written, since the tuned level has no par: ${noWinText(result)}`);
  const { text = checked.text, said } = decide(level, old.text, planSave(checked, result), false);
  rewrite(loaded, text);
  return said;
}

async function tuneOne(
  loaded: TargetedLevel,
  level: Level,
  { runner, progress }: ItemRunner,
  { write, json, testersWin }: TuneOptions,
): Promise<Tuned> {
  const { file, checked, settings, testers } = loaded;
  const target = testersWin ?? loaded.target;
  const say = json ? remark : print;
  const measure = measureOn(runner);
  const canBeTuned = checked.kind.tuning !== undefined;
  if (!canBeTuned || target === undefined) {
    const { score } = await measure(level, DEFAULT_RUNS, DEFAULT_SEED);
    const [status, why] = canBeTuned
      ? (['no-target', "campaign.json's targetCurve has no target for it"] as const)
      : (['not-a-shift', `only ${TUNABLE_KIND_NAMES.join('s and ')}s can be tuned`] as const);
    say(`${file}: It stays at ${points(score)}: ${why}.`);
    return { changes: [], before: score, after: score, status };
  }
  const onTrial = (count: number): void => progress(`${counted(count, 'trial')} so far`);
  const fields = allowedFields(level, settings);
  const options = { fairness: fairnessTest(loaded.context.fairness, runner), onTrial };
  const calibration = testersWin === undefined ? undefined : await testers.calibrate(runner);
  if (calibration?.placed.length === 0) throw new Error(`it is not tuned. ${calibrationText(calibration)}`);
  const tuning = calibration
    ? await tuneForTesters(
        level,
        checked.catalogue,
        fields,
        { winPercent: target, calibration },
        runner,
        options,
      )
    : await tuneLevel(level, checked.catalogue, fields, target, measure, options);
  const { status, changes, before, after, stoppedBy } = tuning;
  say(`${file}: ${anyTuningText(tuning)}`);
  const atStake = testers.runsAtStake(loaded);
  if (status === 'tuned' && atStake > 0) say(`  ${runsAtStakeText(atStake)}`);
  const written = write && status === 'tuned';
  if (written) say(`  written; ${await store(loaded, changes, runner)}`);
  else if (write && changes.length > 0) say('  nothing is written');
  return {
    changes: changes.map(({ field, from, to }) => ({ field: field.name, from, to })),
    before: before.score,
    after: after.score,
    status,
    stoppedBy,
    testers: 'testers' in tuning ? tuning.testers : undefined,
    written,
  };
}

async function tune(folder: string, options: TuneOptions): Promise<void> {
  if (!lookUp(folder).isFolder && options.testersWin === undefined)
    throw new WrongCall(
      `${folder} is not a folder. Targets belong to a campaign, so name the level's folder.`,
    );
  const { campaigns, problems } = loadLevels([folder]);
  reportProblems(problems);
  const levels = campaigns
    // Neither the targets nor the ranges of such a campaign are known.
    .filter(({ campaign }) => campaign.settingsProblems.length === 0)
    .flatMap((loaded) => {
      const testers = new CampaignTesters(loaded, new KeptRuns(loaded));
      return curveOf(loaded).map(
        ({ level, point }): TargetedLevel => ({
          ...level,
          settings: loaded.campaign.settings,
          target: options.testersWin === undefined ? point.target : undefined,
          testers,
        }),
      );
    });
  const entries = await runEach(levels, options, async (loaded, itemRunner) => {
    const outcome = await withPlayable(loaded, (level) => tuneOne(loaded, level, itemRunner, options));
    const failed: Tuned = { changes: [], before: null, after: null, status: 'failed' };
    const { written = false, ...tuned } = outcome.result ?? failed;
    const { file, target = null } = loaded;
    return { file, ...tuned, target, ...(options.write && { written }), problems: outcome.problems };
  });
  if (options.json) printJson(entries);
  else if (!options.write && entries.some(({ status }) => status === 'tuned'))
    print('Nothing was written. Add --write to make these changes.');
}

export function tuneCommand(program: Command): void {
  program
    .command('tune')
    .description("find small changes that bring each shift to its campaign's target curve")
    .argument('<folder>', 'a campaign, or a folder of them; with --testers-win, also one level')
    .option(
      '--testers-win <percent>',
      "aim at this predicted win rate of the campaign's testers, in place of the target curve",
      wholeNumber(TESTERS_WIN_RANGE.minimum, TESTERS_WIN_RANGE.maximum),
    )
    .option('--write', 'make the changes that reach their targets, and store the new par')
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(tune);
}
