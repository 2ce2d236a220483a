// The warnings about what a level is said to teach.
import type { TaskRunner } from '../../jobs/task-runner';
import type { Program, Puzzle } from '../../level/level';
import { type Finding, warning } from '../../level/problem';
import type { SearchResult } from '../../level/solution';
import { counted } from '../../wording';
import { programPhrase } from './program-text';
import type { PuzzleWin } from './search/wins';
import { conceptPhrase, type Teachable } from './teachable';
import { isOffered, proveNeed } from './teaches';

function whyBypassed(level: Puzzle, concept: Teachable, { actions, solution }: PuzzleWin): string {
  if (!isOffered(level, concept))
    return concept === 'ice' || concept === 'trap' ? 'the map has none' : 'the palette does not offer it';
  if (concept === 'trap') return 'par is the same with ground in its place';
  const wins = concept === 'ice' ? 'win with or without it' : 'win without it';
  return `${counted(actions, 'block')} ${wins}: ${programPhrase(solution)}`;
}

async function findingsOn(
  level: Puzzle,
  concept: Teachable,
  par: PuzzleWin,
  isProven: boolean,
  runner: TaskRunner,
): Promise<Finding[]> {
  const path = [concept === 'ice' || concept === 'trap' ? 'map' : 'allowedActions'];
  const meant = `the level is meant to teach ${conceptPhrase(concept)}, but`;
  const unproven = (why: string): Finding[] => [
    { ...warning('teaches-unproven', `${meant} ${why}`, path), concept },
  ];
  if (concept === 'trap' && !isProven && isOffered(level, concept))
    return unproven('whether it matters is not known until par is proven');
  const need = await proveNeed(level, concept, par, runner);
  if (need.verdict === 'needed') return [];
  if (need.verdict === 'unknown')
    return unproven('the search ran out before it could prove that, or find a program that does without');
  const message = `${meant} ${whyBypassed(level, concept, need.win)}`;
  return [{ ...warning('not-taught', message, path, level.player), concept, example: need.win.solution }];
}

export async function teachesFindings(
  level: Puzzle,
  teaches: readonly Teachable[],
  { status, win }: SearchResult<Program>,
  runner: TaskRunner,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const concept of win ? teaches : [])
    findings.push(...(await findingsOn(level, concept, win!, status === 'proven', runner)));
  return findings;
}
