import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { isBlocking } from '../../core/check/check-level';
import { parseJson } from '../../core/json/parse';
import type { Repair, RepairResult } from '../../core/level/repair';
import { isRepairable, type Repairable, repairedText, searchRepairs } from '../../core/repair/repair-level';
import { counted } from '../../core/wording';
import { EXIT, WrongCall } from '../exit';
import { type LoadedLevel, loadLevel, loadLevels, problemsIn, rewrite } from '../load';
import { JOBS_OPTION, JSON_OPTION, seconds, wholeNumber } from '../options';
import {
  type FileProblem,
  inFile,
  print,
  printJson,
  printJsonAsWritten,
  remark,
  reportProblems,
} from '../print';
import { runEach } from '../run-each';

interface RepairOptions {
  write?: boolean;
  pick?: number;
  budget?: number;
  jobs: number;
  json?: boolean;
}

/** The level, and the errors that forbid a search. Those of campaign.json do, since it says what the level teaches. */
function loadOne(name: string): { loaded: LoadedLevel; errors: FileProblem[] } {
  const { file } = loadLevel(name);
  const { campaigns, levels } = loadLevels([file]);
  const [loaded] = levels;
  if (!loaded) throw new WrongCall(`${file} is not a level.`);
  const { checked } = loaded;
  if (checked.level && !checked.kind.design?.repair)
    throw new WrongCall(`${file} is a ${checked.kind.name}, which has no repairs.`);
  const settingsErrors = campaigns.flatMap(({ campaign }) => campaign.settingsProblems);
  const errors = [
    ...problemsIn(loaded, checked.findings.filter(isBlocking)),
    ...inFile(join(dirname(file), CAMPAIGN_FILE), settingsErrors),
  ];
  return { loaded, errors };
}

function report(file: string, { status, repairs, notes, searched }: RepairResult): string[] {
  return [
    ...notes.map(({ text }, index) => (index === 0 ? `${file}: ${text}` : text)),
    ...(searched.length > 0 ? ['Searched:', ...searched.map((phrase) => `  ${phrase}`)] : []),
    ...(status === 'stopped' ? ['The search was stopped before its end.'] : []),
    ...(repairs.length > 0
      ? [repairs.length === 1 ? 'One repair:' : 'Repairs, the smallest change first:']
      : []),
    ...repairs.map(({ summary }, index) => `  ${index + 1}. ${summary}.`),
  ];
}

function entryOf(checked: Repairable, repair: Repair): object {
  return {
    summary: repair.summary,
    isPar: repair.isPar,
    level: parseJson(repairedText(checked, repair)).value,
  };
}

/** Returns what there is to say. */
function write(loaded: LoadedLevel, checked: Repairable, { repairs }: RepairResult, pick?: number): string {
  const index = pick === undefined ? repairs.findIndex(({ isPar }) => isPar) : pick - 1;
  const repair = repairs[index];
  if (repair) {
    rewrite(loaded, repairedText(checked, repair));
    return `Made repair ${index + 1}, and stored its par.`;
  }
  process.exitCode ??= EXIT.levelErrors;
  return pick === undefined
    ? 'Nothing was written, since no repair makes the solution par in cycles too. --pick makes one all the same.'
    : `Nothing was written, since there is no repair ${pick}.`;
}

async function repair(name: string, options: RepairOptions): Promise<void> {
  const { json, jobs, budget, pick } = options;
  if (pick !== undefined && !options.write)
    throw new WrongCall('--pick chooses what --write makes. Add --write.');
  const { loaded, errors } = loadOne(name);
  const { file, checked, context } = loaded;
  reportProblems(errors);
  if (errors.length > 0 || !isRepairable(checked)) return json ? printJson([]) : undefined;
  const [result] = await runEach([loaded], { jobs, seconds: budget }, (_, { runner, progress }) =>
    searchRepairs(checked, {
      runner,
      teaches: context.teaches,
      onProgress: ({ repairs }) => progress(`${counted(repairs.length, 'repair')} found`),
    }),
  );
  const say = json ? remark : print;
  if (json) printJsonAsWritten((result?.repairs ?? []).map((one) => entryOf(checked, one)));
  if (!result) return;
  say(report(file, json ? { ...result, repairs: [] } : result));
  if (result.status === 'already-par') return;
  if (result.repairs.length === 0) process.exitCode ??= EXIT.levelErrors;
  else if (options.write && process.exitCode !== EXIT.interrupted) say(write(loaded, checked, result, pick));
  else if (!json)
    print(options.write ? 'Nothing was written.' : 'Nothing was written. Add --write to make a repair.');
}

export function repairCommand(program: Command): void {
  program
    .command('repair')
    .description('find small changes to a puzzle that make its stored solution par')
    .argument('<level>', "a level's file, slug or id")
    .option('--write', 'make the smallest change after which the solution is par, and store that par')
    .option('--pick <n>', 'with --write: make this one of the listed repairs instead', wholeNumber(1, 99))
    .option('--budget <seconds>', 'stop after this long, with the repairs found by then', seconds)
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(repair);
}
