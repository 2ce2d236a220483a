import type { Command } from 'commander';
import { type TeachingVerdict, verdictOn } from '../../core/campaign/teaches';
import { problemsOf } from '../../core/check/check-level';
import { type Finding, isError } from '../../core/level/problem';
import { searchPar } from '../../core/par/search';
import { contextFindings, deepFindings } from '../../core/project/level-findings';
import { counted } from '../../core/wording';
import { pictureReader } from '../../workspace/pictures';
import { EXIT } from '../exit';
import { type LoadedLevel, loadLevels } from '../load';
import { JOBS_OPTION, JSON_OPTION } from '../options';
import { inFile, print, printJson, problemLine } from '../print';
import { projectProblems } from '../project';
import { compileQuickly } from '../quick-compiling';
import { type ItemRunner, runEach } from '../run-each';

interface CheckOptions {
  deep?: boolean;
  strict?: boolean;
  json?: boolean;
  jobs: number;
}

function checkDeep({ checked, context }: LoadedLevel, { runner }: ItemRunner): Promise<Finding[]> {
  return deepFindings(checked, context, runner, (level) => searchPar(level, { runner }));
}

type Taught = { file: string; concept: string; verdict: TeachingVerdict['verdict'] };

function verdictsOf({ file, checked, context }: LoadedLevel, findings: readonly Finding[]): Taught[] {
  const concepts = checked.playable && checked.kind.design?.reviewDeep ? context.teaches : [];
  return concepts.map((concept) => ({ file, concept, verdict: verdictOn(concept, findings).verdict }));
}

/** The other verdicts are among the problems. */
function provenLines(teaches: readonly Taught[]): string[] {
  const proven = teaches.filter(({ verdict }) => verdict === 'needed');
  return [...new Set(proven.map(({ file }) => file))].map((file) => {
    const concepts = proven.filter((one) => one.file === file).map(({ concept }) => concept);
    return `${file}: proven to teach ${concepts.join(', ')}`;
  });
}

async function check(paths: string[], { deep, strict, json, jobs }: CheckOptions): Promise<void> {
  if (!deep) compileQuickly();
  const { levels, problems: general, folders } = loadLevels(paths);
  const searched = deep ? await runEach(levels, { jobs }, checkDeep) : [];
  const problems = [
    ...general,
    ...projectProblems(folders),
    ...levels.flatMap(({ file, folder, checked, context }, i) =>
      inFile(
        file,
        problemsOf(checked, [
          ...contextFindings(checked, context, pictureReader(folder)),
          ...(searched[i] ?? []),
        ]),
      ),
    ),
  ];
  const teaches = searched.flatMap((findings, i) => verdictsOf(levels[i]!, findings));
  const errors = problems.filter(isError).length;
  const verdict =
    problems.length === 0
      ? 'no problems'
      : `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  if (json) printJson({ levels: levels.length, problems, ...(teaches.length > 0 && { teaches }) });
  else
    print([
      ...problems.map(problemLine),
      ...provenLines(teaches),
      `${counted(levels.length, 'level')} checked: ${verdict}.`,
    ]);
  if ((strict ? problems.length : errors) > 0) process.exitCode ??= EXIT.levelErrors;
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('validate levels, replay their solutions and run the design checks')
    .argument('<paths...>', 'level files or folders')
    .option('--deep', 'add the design checks that need a search')
    .option('--strict', 'fail on warnings too')
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(check);
}
