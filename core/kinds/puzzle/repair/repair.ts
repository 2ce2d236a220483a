// Finds small changes to a puzzle after which its stored solution is par. docs/method/repair-and-generation.md gives the method.
import { dequal } from 'dequal';
import type { Program, Puzzle } from '../../../level/level';
import type { KindRepairSearch, RepairNote, RepairResult } from '../../../level/repair';
import { counted, inWords } from '../../../wording';
import { actionsIn, countActions } from '../program';
import { programPhrase } from '../program-text';
import { replay } from '../replay';
import { DEFAULT_WORK } from '../solve';
import { conceptPhrase } from '../teachable';
import { usesConcept } from '../teaches';
import { Judge, type Verdict } from './judge';
import { Plan, tightestToolboxes } from './plan';
import { shortcutsTask } from '../shortcuts/rewrite';
import { Sweeper } from './sweeps';
import { canBuild, MOST_STARTER_SETS, mostLocked, starterSets, withdrawals, withToolbox } from './toolbox';

/** The first round has short proofs, which settle most levels. Only if some ran out is there a second, with full ones. */
const FIRST_ROUND = { proof: 3_000_000, total: DEFAULT_WORK, countsProofs: true };
/** With a whole palette, a full proof reaches about so many blocks. */
const PROVABLE_BLOCKS = 9;
/** Where no repair is this small, in cells, a change of two cells that settles only the blocks is offered too. */
const SMALL = 6;
const MOST_REPAIRS = 5;
/** A run is given up after this many cycles, or four times the solution's if that is more, up to the second figure. */
const CYCLES = { least: 3000, most: 1_000_000 } as const;

function answer(status: RepairResult['status'], text: string): RepairResult {
  return { status, repairs: [], notes: [{ text }], searched: [] };
}

function whyRefused(level: Puzzle, { teaches }: KindRepairSearch): string | undefined {
  const solution = level.optimalSolution ?? [];
  if (solution.length === 0)
    return 'The level has no solution to make par. Store the program that it is meant to teach first.';
  const [fault] = replay(level).faults;
  if (fault) return `No change of the map can make this solution par: ${fault.message}.`;
  if (!actionsIn(solution).has('move-forward')) return 'The solution never moves, so it wins no map.';
  const unused = teaches.filter(
    (one) => one !== 'ice' && one !== 'trap' && !usesConcept(level, solution, one),
  );
  if (unused.length === 0) return undefined;
  return `The level is meant to teach ${inWords(unused.map(conceptPhrase))}, which the solution does not use. Change one or the other first.`;
}

/** What is wrong with the level as it is. */
function diagnosis(level: Puzzle, verdict: Verdict): RepairNote {
  const { actions, cycles, outcome } = replay(level);
  if (verdict.is === 'losing') return { text: `The solution does not win now: it ends as ${outcome}.` };
  if (verdict.is === 'untaught')
    return {
      text: `The solution is par, but the level does not need ${conceptPhrase(verdict.concept)}.`,
      example: verdict.by.solution,
    };
  const { by } = verdict as Extract<Verdict, { is: 'beaten' }>;
  const counts =
    by.actions < actions
      ? `has ${counted(actions, 'block')}, but ${by.actions} are enough`
      : `takes ${counted(cycles, 'cycle')}, but ${by.cycles} are enough with as many blocks`;
  return { text: `The solution ${counts}: ${programPhrase(by.solution)}.`, example: by.solution };
}

function shortestFor(level: Puzzle, { shortcuts }: Judge): Program | undefined {
  return shortcuts.filter((one) => canBuild(level, one)).sort((a, b) => countActions(a) - countActions(b))[0];
}

/** What is wrong with the level, and the shortcut if there is one. A program is shown once. */
function causes(level: Puzzle, verdict: Verdict, judge: Judge): RepairNote[] {
  const [fault, example] = [diagnosis(level, verdict), shortestFor(level, judge)];
  if (!example) return [fault];
  const counts = actionsIn(level.optimalSolution ?? []).has('for') ? ' while its counts stay' : '';
  const text = `The solution can be shortened on every map, so no change of the map alone helps${counts}. These ${countActions(example)} blocks make the same moves wherever it wins: ${programPhrase(example)}.`;
  return [{ text, example }, ...(dequal(fault.example, example) ? [] : [fault])];
}

/** Why no repair exists, where every palette and set of starters leaves a shortcut. */
function whyImpossible(level: Puzzle, judge: Judge): string | undefined {
  if (actionsIn(level.optimalSolution ?? []).has('for') || starterSets(level).length >= MOST_STARTER_SETS)
    return undefined;
  if (!tightestToolboxes(level).every((toolbox) => judge.hasShortcut(withToolbox(level, toolbox))))
    return undefined;
  const most = mostLocked(level);
  const ways = [
    ...(withdrawals(level).length > 0 ? ['with every unused block withdrawn'] : []),
    ...(most > 0
      ? [`with any starter of up to ${counted(most, 'locked block')} (a third of the solution)`]
      : []),
  ];
  const even = ways.length > 0 ? `, even ${ways.join(' and ')}` : '';
  const starters = level.defaultActions?.length ? " while the level's starters stay" : '';
  return `No repair exists${starters}: a shorter program wins wherever the solution does${even}. Teach that one, or turn the "beaten" check off for this level.`;
}

export async function repair(level: Puzzle, search: KindRepairSearch): Promise<RepairResult> {
  const { runner, teaches } = search;
  const refusal = whyRefused(level, search);
  if (refusal) return answer('refused', refusal);
  const solution = level.optimalSolution ?? [];
  const judge = new Judge(solution, teaches, runner);
  const verdict = await judge.verdictOn(level, DEFAULT_WORK);
  if (verdict.is === 'par')
    return answer('already-par', 'The solution is par already, so there is nothing to repair.');
  if (verdict.is === 'unproven')
    return answer(
      'not-found',
      'Nothing was found that beats the solution, but the level is too large to prove it par.',
    );
  judge.spent = 0;
  for (const shortcut of await runner.run(shortcutsTask, solution)) judge.keep(shortcut, false);

  const mostCycles = Math.min(CYCLES.most, Math.max(CYCLES.least, 4 * replay(level).cycles));
  const sweeper = new Sweeper(level, search, judge, mostCycles, () =>
    search.onProgress?.(result('searching')),
  );
  const plan = new Plan(level, teaches, sweeper, judge);
  const result = (status: RepairResult['status'], ...notes: string[]): RepairResult => ({
    status,
    repairs: sweeper.found.toSorted((a, b) => a.size - b.size).slice(0, MOST_REPAIRS),
    notes: [...notes.map((text) => ({ text })), ...causes(level, verdict, judge)],
    searched: status === 'not-found' ? plan.searched : [],
  });
  search.onProgress?.(result('searching'));

  await plan.follow(FIRST_ROUND);
  const isWorthMore =
    sweeper.found.length === 0 || (countActions(solution) <= PROVABLE_BLOCKS && sweeper.count('cells') === 0);
  if (sweeper.unproven > 0 && isWorthMore) {
    sweeper.unproven = 0;
    const total = judge.spent + (sweeper.found.length === 0 ? 2 : 0.5) * DEFAULT_WORK;
    await plan.follow({ proof: DEFAULT_WORK, total, countsProofs: false });
  }
  const isBeatenInBlocks = verdict.is === 'beaten' && verdict.by.actions < countActions(solution);
  if (isBeatenInBlocks && !sweeper.found.some(({ size, family }) => size <= SMALL || family === 'palette'))
    await plan.settleForBlocks({ ...FIRST_ROUND, total: judge.spent + DEFAULT_WORK / 8 });
  if (sweeper.found.some(({ isPar }) => isPar)) return result('found');
  const impossible = whyImpossible(level, judge);
  if (impossible) return result('impossible', impossible);
  const tried = `No repair was found${sweeper.found.length > 0 ? ' that settles the cycles too' : ''}. ${sweeper.variants.toLocaleString('en')} changed levels were tried against ${counted(judge.rivalCount, 'rival program')}.`;
  const unproven = ` No rival beat ${sweeper.unproven} of them, but they are too large to prove.`;
  return result('not-found', sweeper.unproven > 0 ? tried + unproven : tried);
}
