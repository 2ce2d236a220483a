import type { Command } from 'commander';
import {
  type CheckedLevel,
  checkFile,
  checkValue,
  isBlocking,
  problemsOf,
} from '../../core/check/check-level';
import { isObject, without } from '../../core/json/value';
import { kindOf } from '../../core/kinds/kind-of';
import { COUNT_KEYS, type Level } from '../../core/level/level';
import { parseFile } from '../../core/level/parse';
import { error, type Finding, isError, locate } from '../../core/level/problem';
import { LIMITS } from '../../core/limits';
import { countsText, tipsText } from '../../core/par/search';
import { WrongCall } from '../exit';
import { type LoadedFile, loadFile, loadLevel, problemsIn } from '../load';
import { JSON_OPTION, seedOption } from '../options';
import { type FileProblem, inFile, print, printJson, printJsonLine, reportProblems } from '../print';
import { projectsOf } from '../project';

interface RunOptions {
  solution?: string;
  seed?: number;
  trace?: boolean;
  json?: boolean;
}

/** A level that holds the solution to play, unless `problems` forbid it. */
interface Prepared {
  level?: Level;
  problems: FileProblem[];
  /** For a solution from another file: gives each finding its line in the file that it is about. */
  locateAll?: (findings: Finding[]) => FileProblem[];
}

function withStoredSolution(file: string, checked: CheckedLevel, seed: number | undefined): Prepared {
  const { playable: level, findings } = checked;
  if (!level) return { problems: problemsIn({ file, checked }, findings.filter(isBlocking)) };
  if (!level.optimalSolution?.length) {
    const message =
      'the level stores no solution; give one with --solution, or find one with parlour solve --write';
    return { problems: problemsIn({ file, checked }, [error('draft', message, [])]) };
  }
  // Par is for the level's own seed, and a draft claims none.
  const errors = findings.filter(
    (finding) => seed === undefined && isError(finding) && finding.code !== 'draft',
  );
  return { level, problems: problemsIn({ file, checked }, errors) };
}

function withGivenSolution(file: string, checked: CheckedLevel, given: LoadedFile): Prepared {
  if (!isObject(checked.value)) return { problems: inFile(file, problemsOf(checked)) };
  const { value, problem } = parseFile(given.stored);
  if (problem) return { problems: inFile(given.file, [problem]) };

  const locateAll = (findings: Finding[]): FileProblem[] =>
    findings.flatMap((finding) => {
      const [key, ...path] = finding.path;
      return key === 'optimalSolution'
        ? inFile(given.file, locate(given.stored.text, [{ ...finding, path }]))
        : problemsIn({ file, checked }, [finding]);
    });
  const tried = { ...without(checked.value, COUNT_KEYS), optimalSolution: value };
  const { playable, findings } = checkValue(tried, checked.catalogue);
  return { level: playable, problems: locateAll(findings.filter(isBlocking)), locateAll };
}

function printTrace(level: Level, cycles: number, seed: number | undefined): void {
  const { runs, name } = kindOf(level);
  if (!runs) throw new WrongCall(`A ${name} has no trace.`);
  if (cycles > LIMITS.tracedCycles)
    throw new Error(`The run takes ${cycles} cycles, but a trace has at most ${LIMITS.tracedCycles}.`);
  for (const line of runs.trace(level, seed)) printJsonLine(line);
}

function run(name: string, { solution, seed, trace, json }: RunOptions): void {
  const { file, folder, stored } = loadLevel(name);
  const checked = checkFile(stored, projectsOf(folder).catalogueAt(''));
  const { level, problems, locateAll } =
    solution === undefined
      ? withStoredSolution(file, checked, seed)
      : withGivenSolution(file, checked, loadFile(solution));
  reportProblems(problems);
  if (!level) {
    if (json) printJson({ problems });
    return;
  }
  const { outcome, actions, cycles, faults, tips } = checked.kind.replay(level, undefined, seed);
  // A solution that is only being tried is no error of the level's, however it fares.
  reportProblems(locateAll?.(faults.map((fault) => ({ ...fault, severity: 'warning' }))) ?? []);
  if (trace) printTrace(level, cycles, seed);
  else if (json) printJson({ outcome, actions, cycles });
  else
    print(
      `${file}: ${outcome} (${countsText(level, { actions, cycles })}${tips ? `; ${tipsText(tips)}` : ''})`,
    );
}

export function runCommand(program: Command): void {
  program
    .command('run')
    .description("play a level's stored solution, or another, and print the outcome and counts")
    .argument('<level>', 'a level file, or the slug, id or number of a level in or below this folder')
    .option('--solution <file>', 'a JSON file in the shape of optimalSolution')
    .addOption(seedOption("play a shift with this seed in place of the level's own"))
    .option('--trace', 'print the state and the events of each cycle, as JSON Lines')
    .addOption(JSON_OPTION)
    .action(run);
}
