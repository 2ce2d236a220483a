import { type Command, Option } from 'commander';
import { isBlocking, wins } from '../../core/check/check-level';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level, Solution } from '../../core/level/level';
import { fileProblem } from '../../core/level/problem';
import type { SearchResult } from '../../core/level/solution';
import { planSave } from '../../core/par/save-plan';
import { cyclesText } from '../../core/kinds/cycles-text';
import {
  countsText,
  noWinText,
  searchBestScore,
  searchPar,
  tipsText,
  whyNoBestScore,
} from '../../core/par/search';
import { counted } from '../../core/wording';
import { causeOf } from '../../workspace/failure';
import { EXIT, WrongCall } from '../exit';
import { type LoadedLevel, loadLevels, problemsIn, rewrite } from '../load';
import { JOBS_OPTION, JSON_OPTION, seconds } from '../options';
import { type FileProblem, inFile, print, printJson, remark, reportProblems } from '../print';
import { type ItemRunner, runEach } from '../run-each';
import { decide } from '../solve-write';

interface SolveOptions {
  for: 'par' | 'tips';
  write?: boolean;
  adopt?: boolean;
  budget?: number;
  jobs: number;
  json?: boolean;
}

/** One entry of `--json`. */
interface Solved {
  file: string;
  status: SearchResult['status'];
  actions: number | null;
  cycles: number | null;
  solution: Solution | null;
  lowerBound: number | null;
  /** With `--for tips`: the coins that the win ends with. */
  tips?: number | null;
  ms: number;
  /** Why there is no win. */
  note?: string;
  /** With `--write`: whether the file was changed. */
  written?: boolean;
  /** What kept the level from being searched or saved. */
  problems?: FileProblem[];
}

function entry(file: string, { status, win, lowerBound }: SearchResult, ms: number): Solved {
  const { actions = null, cycles = null, solution = null } = win ?? {};
  return { file, status, actions, cycles, solution, lowerBound: lowerBound ?? null, ms };
}

function verdict(level: Level, result: SearchResult): string {
  const { status, win, lowerBound, tips } = result;
  if (!win) return `${status === 'unsolvable' ? 'unsolvable' : 'no win found'}: ${noWinText(result)}`;
  if (tips !== undefined)
    return `${tipsText(tips)} (best found; meets the goal in ${countsText(level, win)})`;
  if (status === 'proven') return `${countsText(level, win)} (proven optimal)`;
  const { action, ranked } = kindOf(level).units;
  // Every win takes at least 1, so that bound says nothing.
  const bound =
    lowerBound && lowerBound > 1
      ? `; no win takes under ${ranked === 'cycles' ? cyclesText(level, lowerBound) : counted(lowerBound, action)}`
      : '';
  return `${countsText(level, win)} (best found${bound})`;
}

/** One level's failure, in its search or on the disk, does not keep the others from theirs. */
function failed(solved: Solved, problems: FileProblem[]): Solved {
  reportProblems(problems);
  return { ...solved, problems };
}

async function solveLevel(
  loaded: LoadedLevel,
  { runner, progress }: ItemRunner,
  options: SolveOptions,
): Promise<Solved> {
  const { file, checked, context } = loaded;
  const { write, adopt = false, budget, json } = options;
  const { playable: level, stored } = checked;
  const isForTips = options.for === 'tips';
  let solved: Solved = {
    ...entry(file, { status: 'not-found' }, 0),
    ...(isForTips && { tips: null }),
    ...(write && { written: false }),
  };
  const errors = [...checked.findings.filter(isBlocking), ...(write ? context.clashes : [])];
  const proof = errors.find(({ lowerBound }) => lowerBound !== undefined);
  if (proof) {
    solved = { ...solved, status: 'unsolvable', lowerBound: proof.lowerBound ?? null, note: proof.message };
    if (!json) print(`${file}: unsolvable: ${proof.message}`);
  }
  if (!level || errors.length > 0) return failed(solved, problemsIn(loaded, errors));
  const whyNot = isForTips && whyNoBestScore(level);
  if (whyNot) return failed({ ...solved, note: whyNot }, inFile(file, [fileProblem('no-tips', whyNot)]));
  const say = json ? remark : print;
  try {
    const start = performance.now();
    const result = await (isForTips ? searchBestScore : searchPar)(level, {
      runner,
      unlimited: budget !== undefined,
      onProgress(best, spent) {
        const share = budget === undefined ? spent : (performance.now() - start) / 1000 / budget;
        const soFar =
          best.win && (best.tips === undefined ? countsText(level, best.win) : tipsText(best.tips));
        progress(`${Math.min(99, Math.floor(share * 100))}%${soFar ? `, best so far ${soFar}` : ''}`);
      },
    });
    solved = { ...solved, ...entry(file, result, Math.round(performance.now() - start)) };
    if (isForTips) solved.tips = result.tips ?? null;
    if (!json) print(`${file}: ${verdict(level, result)}`);
    if (!result.win) {
      solved.note = noWinText(result);
      process.exitCode ??= EXIT.levelErrors;
    }
    if (write) {
      const { text = checked.text, said } = decide(level, checked.text, planSave(checked, result), adopt);
      if (text !== checked.text) rewrite(loaded, text);
      solved.written = text !== checked.text;
      say(json ? `${file}: ${said}` : `  ${said}`);
    } else if (
      !json &&
      !isForTips &&
      result.win &&
      wins(stored) &&
      checked.kind.compare(result.win, stored) < 0
    ) {
      print(`  this beats the stored solution (${countsText(level, stored)})`);
    }
    return solved;
  } catch (error) {
    return failed(solved, inFile(file, [fileProblem('failed', causeOf(error))]));
  }
}

async function solve(paths: string[], options: SolveOptions): Promise<void> {
  if (options.adopt && !options.write) throw new WrongCall('--adopt changes files, so it needs --write.');
  if (options.write && options.for === 'tips')
    throw new WrongCall(
      '--write stores par, and the run with the most tips is not par. Leave out --write; --json prints the run.',
    );
  const { levels, problems } = loadLevels(paths, { neighbours: false });
  reportProblems(problems);
  const solved = await runEach(levels, { jobs: options.jobs, seconds: options.budget }, (level, itemRunner) =>
    solveLevel(level, itemRunner, options),
  );
  if (options.json) printJson(solved);
}

export function solveCommand(program: Command): void {
  program
    .command('solve')
    .description("find each level's par, or a shift's best score")
    .argument('<paths...>', 'level files or folders')
    .addOption(
      new Option('--for <aim>', 'par, or the win with the most tips, which is never stored')
        .choices(['par', 'tips'])
        .default('par'),
    )
    .option('--write', 'store the par in each file; Ctrl+C stores the best so far')
    .option('--adopt', 'with --write, replace an authored solution that is beaten')
    .option(
      '--budget <seconds>',
      'search each level for this long, and not for the default amount of work',
      seconds,
    )
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(solve);
}
