import type { Command } from 'commander';
import { TUNABLE_KIND_NAMES } from '../../core/campaign/tuning-ranges';
import { checkLevel } from '../../core/check/check-level';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields, type Change, changedFile } from '../../core/difficulty/tunable-fields';
import { tuneLevel, type Tuning, tuningText } from '../../core/difficulty/tune';
import { fairnessTest } from '../../core/difficulty/tune-limits';
import { points } from '../../core/difficulty/wording';
import { textWithoutRenames } from '../../core/edit/versioned-edit';
import type { TaskRunner } from '../../core/jobs/task-runner';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../core/level/difficulty';
import type { CampaignFile, Level } from '../../core/level/level';
import { planSave } from '../../core/par/save-plan';
import { noWinText, searchPar } from '../../core/par/search';
import { curveOf, withPlayable } from '../curve';
import { WrongCall } from '../exit';
import { type LoadedLevel, loadLevels, lookUp, rewrite } from '../load';
import { JOBS_OPTION, JSON_OPTION } from '../options';
import { print, printJson, remark, reportProblems } from '../print';
import { type ItemRunner, runEach } from '../run-each';
import { decide } from '../solve-write';

interface TuneOptions {
  write?: boolean;
  jobs: number;
  json?: boolean;
}

interface TargetedLevel extends LoadedLevel {
  settings: CampaignFile;
  target?: number;
}

/** One entry of `--json`, without the file, the target and the problems. */
interface Tuned {
  changes: { field: string; from: number; to: number }[];
  before: number | null;
  after: number | null;
  status: Tuning['status'] | 'no-target' | 'not-a-shift' | 'failed';
  /** Where no fair level was found at the target. */
  stoppedBy?: string[];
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
  { write, json }: TuneOptions,
): Promise<Tuned> {
  const { file, checked, settings, target } = loaded;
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
  const onTrial = (count: number): void => progress(`${count} batches played`);
  const tuning = await tuneLevel(level, checked.catalogue, allowedFields(level, settings), target, measure, {
    fairness: fairnessTest(loaded.context.fairness, runner),
    onTrial,
  });
  const { status, changes, before, after, stoppedBy } = tuning;
  say(`${file}: ${tuningText(tuning)}`);
  const written = write && status === 'tuned';
  if (written) say(`  written; ${await store(loaded, changes, runner)}`);
  else if (write && changes.length > 0) say('  nothing is written');
  return {
    changes: changes.map(({ field, from, to }) => ({ field: field.name, from, to })),
    before: before.score,
    after: after.score,
    status,
    stoppedBy,
    written,
  };
}

async function tune(folder: string, options: TuneOptions): Promise<void> {
  if (!lookUp(folder).isFolder)
    throw new WrongCall(
      `${folder} is not a folder. Targets belong to a campaign, so name the level's folder.`,
    );
  const { campaigns, problems } = loadLevels([folder]);
  reportProblems(problems);
  const levels = campaigns
    // Neither the targets nor the ranges of such a campaign are known.
    .filter(({ campaign }) => campaign.settingsProblems.length === 0)
    .flatMap((loaded) =>
      curveOf(loaded).map(
        ({ level, point }): TargetedLevel => ({
          ...level,
          settings: loaded.campaign.settings,
          target: point.target,
        }),
      ),
    );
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
    .argument('<folder>', 'a campaign, or a folder of them')
    .option('--write', 'make the changes that reach their targets, and store the new par')
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(tune);
}
