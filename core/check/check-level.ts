import type { Level } from '../level/level';
import { error, type Finding, fileProblem, isError, locate, type Problem } from '../level/problem';
import { parseLevel, type Validated, validateLevel } from '../level/read';
import type { Replay } from '../level/rule-set';
import { memoizeLast } from '../memoize';
import { rulesOf } from '../kinds/rules-of';

export interface CheckedLevel {
  text: string;
  /** Why the text has no value. Nothing below is known then. */
  unparsed?: Problem;
  value?: unknown;
  /** The value, where it fits the schema. */
  level?: Level;
  /** The level, where nothing is wrong with it but perhaps its par: it can be played and searched. */
  playable?: Level;
  /** How the stored solution plays, where a playable level has one. */
  stored?: Replay;
  findings: Finding[];
}

/** The errors that Save mends. */
const PAR_CODES = new Set(['draft', 'stale-count', 'solution-fails']);

/** Whether this finding keeps the level from being played and searched. */
export function isBlocking(finding: Finding): boolean {
  return isError(finding) && !PAR_CODES.has(finding.code);
}

export function wins(replay: Replay | undefined): replay is Replay {
  return replay?.outcome === 'won' && !replay.faults.some(isError);
}

function parFindings(level: Level, stored: Replay | undefined): Finding[] {
  const { optimalActionCount, optimalIterations, optimalSolution } = level;
  if (optimalActionCount === undefined || optimalIterations === undefined || !optimalSolution?.length) {
    return [
      error('draft', 'this is a draft: it has no par yet; Save, or parlour solve --write, computes it', []),
    ];
  }
  if (!stored) return [];
  if (stored.faults.some(isError)) {
    return stored.faults.map((fault) => (isError(fault) ? { ...fault, code: 'solution-fails' } : fault));
  }
  if (stored.outcome !== 'won') {
    const message = `the stored solution does not win: it ends as ${stored.outcome} after ${stored.cycles} cycles`;
    return [error('solution-fails', message, ['optimalSolution'], stored.endsAt)];
  }
  const counts = [
    ['optimalActionCount', optimalActionCount, stored.actions],
    ['optimalIterations', optimalIterations, stored.cycles],
  ] as const;
  const stale = counts
    .filter(([, written, played]) => written !== played)
    .map(([key, written, played]) => ({
      ...error('stale-count', `${key} is ${written}, but the stored solution gives ${played}`, [key]),
      meant: played,
    }));
  return [...stale, ...stored.faults];
}

type Verdict = Pick<CheckedLevel, 'playable' | 'stored' | 'findings'>;

function verdictOn({ level, findings: shared }: Validated): Verdict {
  if (!level) return { findings: shared };
  const rules = rulesOf(level);
  const findings = [...shared, ...rules.check()];
  const playable = findings.some(isBlocking) ? undefined : level;
  const stored = playable?.optimalSolution?.length ? rules.replay() : undefined;
  // Counts that break the schema are already reported, and are left out of `level`.
  const misfit = shared.some(({ code }) => code === 'stale-count');
  return { playable, stored, findings: misfit ? findings : [...findings, ...parFindings(level, stored)] };
}

/** Everything that can be said of a parsed level without a search or its campaign. */
export function checkValue(value: unknown): Omit<CheckedLevel, 'text' | 'unparsed'> {
  const validated = validateLevel(value);
  return { value, level: validated.level, ...verdictOn(validated) };
}

/** The rules are checked and the solution replayed when first asked for: of a large campaign, few levels are ever on show. */
export function checkLevel(text: string): CheckedLevel {
  const { value, problem } = parseLevel(text);
  if (problem) return { text, unparsed: problem, findings: [] };
  const validated = validateLevel(value);
  const verdict = memoizeLast(() => verdictOn(validated));
  return {
    text,
    value,
    level: validated.level,
    get playable() {
      return verdict().playable;
    },
    get stored() {
      return verdict().stored;
    },
    get findings() {
      return verdict().findings;
    },
  };
}

/** Checks a file as a host read it. */
export function checkFile({ text, unreadable }: { text: string; unreadable?: string }): CheckedLevel {
  return unreadable
    ? { text, unparsed: fileProblem('unreadable', unreadable), findings: [] }
    : checkLevel(text);
}

/** The level's findings, and `more` from its campaign or a search, each with its place in the text. */
export function problemsOf(
  checked: Pick<CheckedLevel, 'text' | 'unparsed' | 'findings'>,
  more: readonly Finding[] = [],
): Problem[] {
  return checked.unparsed ? [checked.unparsed] : locate(checked.text, [...checked.findings, ...more]);
}

/** Whether the level has no error at all: it is no draft, and its counts are those of its solution. */
export function isValid(checked: CheckedLevel): boolean {
  return checked.playable !== undefined && !checked.findings.some(isError);
}
