import type { Command } from 'commander';
import { isObject, without } from '../../core/json/value';
import { COUNT_KEYS, type Level } from '../../core/level/level';
import { parseFile } from '../../core/level/parse';
import { error, type Finding, isError, locate } from '../../core/level/problem';
import { checkFile, checkValue, isBlocking, problemsOf } from '../../core/check/check-level';
import { kindOf } from '../../core/kinds/kind-of';
import { countsText } from '../../core/par/search';
import { CATALOGUE, type LoadedFile, loadFile, loadLevel } from '../load';
import { jsonOption, seedOption } from '../options';
import { type FileProblem, inFile, print, printJson, reportProblems } from '../print';

interface RunOptions {
  solution?: string;
  seed?: number;
  json?: boolean;
}

/** A level that holds the solution to play, unless `problems` forbid it, and where to show that solution's faults. */
interface Prepared {
  level?: Level;
  problems: FileProblem[];
  locateFaults?: (faults: Finding[]) => FileProblem[];
}

function withStoredSolution({ file, stored }: LoadedFile, seed: number | undefined): Prepared {
  const checked = checkFile(stored, CATALOGUE);
  const { playable: level, findings } = checked;
  const located = (chosen: Finding[]): FileProblem[] =>
    inFile(file, problemsOf({ ...checked, findings: chosen }));
  if (!level) return { problems: located(findings.filter(isBlocking)) };
  if (!level.optimalSolution?.length) {
    const message =
      'the level stores no solution; give one with --solution, or find one with parlour solve --write';
    return { problems: located([error('draft', message, [])]) };
  }
  // Par is for the level's own seed, and a draft claims none.
  return {
    level,
    problems: located(seed === undefined ? findings.filter((f) => isError(f) && f.code !== 'draft') : []),
  };
}

function withGivenSolution({ file, stored }: LoadedFile, given: LoadedFile): Prepared {
  const checked = checkFile(stored, CATALOGUE);
  if (!isObject(checked.value)) return { problems: inFile(file, problemsOf(checked)) };
  const { value, problem } = parseFile(given.stored);
  if (problem) return { problems: inFile(given.file, [problem]) };

  const locateFaults = (findings: Finding[]): FileProblem[] =>
    findings.flatMap((finding) => {
      const [key, ...path] = finding.path;
      return key === 'optimalSolution'
        ? inFile(given.file, locate(given.stored.text, [{ ...finding, path }]))
        : inFile(file, locate(stored.text, [finding]));
    });
  const { playable, findings } = checkValue(
    {
      ...without(checked.value, COUNT_KEYS),
      optimalSolution: value,
    },
    CATALOGUE,
  );
  return { level: playable, problems: locateFaults(findings.filter(isBlocking)), locateFaults };
}

function run(name: string, { solution, seed, json }: RunOptions): void {
  const loaded = loadLevel(name);
  const { level, problems, locateFaults } =
    solution === undefined ? withStoredSolution(loaded, seed) : withGivenSolution(loaded, loadFile(solution));
  reportProblems(problems);
  if (!level) {
    if (json) printJson({ problems });
    return;
  }
  const { outcome, actions, cycles, faults } = kindOf(level).replay(level, undefined, seed);
  // A solution that is only being tried is no error of the level's, however it fares.
  reportProblems(locateFaults?.(faults.map((fault) => ({ ...fault, severity: 'warning' }))) ?? []);
  if (json) printJson({ outcome, actions, cycles });
  else print(`${loaded.file}: ${outcome} (${countsText(level, { actions, cycles })})`);
}

export function runCommand(program: Command): void {
  program
    .command('run')
    .description("play a level's stored solution, or another, and print the outcome and counts")
    .argument('<level>', 'a level file, or the slug, id or number of a level in or below this folder')
    .option('--solution <file>', 'a JSON file in the shape of optimalSolution')
    .addOption(seedOption("play a shift with this seed in place of the level's own"))
    .addOption(jsonOption())
    .action(run);
}
