// Whether a puzzle teaches what it claims to.
import type { TaskRunner } from '../../jobs/task-runner';
import { coordinatesOf } from '../../level/grid';
import type { Action, Program, Puzzle, Teachable } from '../../level/level';
import { type Finding, warning } from '../../level/problem';
import type { Counts, SearchResult } from '../../level/solution';
import { counted } from '../../wording';
import { conceptName, conceptsOf } from './concepts';
import { actionsIn, comparePar } from './program';
import { storedWin } from './replay';
import type { PuzzleWin } from './search/wins';
import { solve } from './solve';
import { teachesFindings } from './teaches-findings';
import { furtherIdleTraps, idleTraps, type Trap, trapsOf } from './traps';

const IDLE_REASONS = {
  'out-of-reach': 'no move that the player can make ends on it',
  'dead-end': 'it is on a dead end, which no route to the target passes through',
} as const;

function idleFinding({ cell, kind, offRoute = 'dead-end' }: Trap): Finding {
  const message = `the ${kind} at ${coordinatesOf(cell)} changes nothing: ${IDLE_REASONS[offRoute]}`;
  return warning('trap-idle', message, ['map', cell.y, cell.x], cell);
}

/** More idle traps than this, as in a lake, share one warning. */
const MOST_IDLE_WARNINGS = 10;

function idleFindings(traps: readonly Trap[]): Finding[] {
  if (traps.length <= MOST_IDLE_WARNINGS) return traps.map(idleFinding);
  const first = idleFinding(traps[0]!);
  return [{ ...first, message: `${first.message}; ${traps.length - 1} more traps change nothing either` }];
}

function trapFindings(level: Puzzle): Finding[] {
  const traps = trapsOf(level);
  const findings = idleFindings(idleTraps(level, traps));
  const second = traps[1]?.cell;
  if (!second) return findings;
  const message = `the level has ${traps.length} traps; one is enough to make a choice matter`;
  return [warning('trap-count', message, ['map', second.y, second.x], second), ...findings];
}

function titleFindings(level: Puzzle, introduced: readonly string[]): Finding[] {
  if (introduced.length === 0) return [];
  const concepts = conceptsOf(level).filter((concept) => introduced.includes(concept));
  return Object.entries(level.title).flatMap(([locale, title]) => {
    const unnamed = concepts.filter((concept) => !conceptName(concept).wording.test(title));
    if (!/^en([-_]|$)/i.test(locale) || unnamed.length === 0) return [];
    const quoted = unnamed.map((concept) => `"${conceptName(concept).name}"`);
    const names = new Intl.ListFormat('en').format(quoted);
    const message = `this is the first level with ${names}, but its title does not say so`;
    return warning('title-convention', message, ['title', locale]);
  });
}

export function review(level: Puzzle, introduced: readonly string[]): Finding[] {
  return [...trapFindings(level), ...titleFindings(level, introduced)];
}

function countsText({ actions, cycles }: Counts): string {
  return `${counted(actions, 'block')} and ${counted(cycles, 'cycle')}`;
}

function beatenFindings(level: Puzzle, par: PuzzleWin): Finding[] {
  const stored = storedWin(level);
  if (!stored || comparePar(par, stored) >= 0) return [];
  const message = `the stored solution takes ${countsText(stored)}, but ${countsText(par)} are enough`;
  return [{ ...warning('beaten', message, ['optimalSolution'], level.player), example: par.solution }];
}

/** Warns if par can be made without a block that the level introduces. */
async function bypassFindings(
  level: Puzzle,
  action: Action,
  par: PuzzleWin,
  runner: TaskRunner,
): Promise<Finding[]> {
  if (actionsIn(level.defaultActions ?? []).has(action)) return [];
  const allowedActions = level.allowedActions.filter((other) => other !== action);
  const { win } = actionsIn(par.solution).has(action)
    ? await solve({ ...level, allowedActions }, { runner }, { enough: par.actions })
    : { win: par };
  if (!win || win.actions > par.actions) return [];
  const message = `this is the first level with "${action}", but it can be won without it in ${counted(win.actions, 'block')}, which makes par`;
  const path = ['allowedActions', level.allowedActions.indexOf(action)];
  return [{ ...warning('concept-bypassed', message, path, level.player), example: win.solution }];
}

export async function reviewDeep(
  level: Puzzle,
  introduced: readonly string[],
  par: SearchResult<Program>,
  runner: TaskRunner,
  teaches: readonly Teachable[] = [],
): Promise<Finding[]> {
  const { win } = par;
  if (!win) return [];
  const findings = [...beatenFindings(level, win), ...(await teachesFindings(level, teaches, par, runner))];
  const untested = level.allowedActions.filter((one) => introduced.includes(one) && !teaches.includes(one));
  for (const action of untested) findings.push(...(await bypassFindings(level, action, win, runner)));
  return [...findings, ...idleFindings(await furtherIdleTraps(level, par, runner))];
}
