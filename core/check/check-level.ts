import type { Earlier } from '../json/parse';
import { cyclesText } from '../kinds/cycles-text';
import { DEFAULT_KIND, kindOf, layoutOf } from '../kinds/kind-of';
import { asWritten } from '../level/as-played';
import type { Catalogue } from '../level/catalogue';
import type { SchemaFile } from '../level/fields';
import type { Layout } from '../level/layout';
import type { Level } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { levelSchema } from '../level/level-schema';
import { type FileText, parseFile } from '../level/parse';
import { error, type Finding, firstNew, isError, locate, type Problem, warning } from '../level/problem';
import type { Replay, SearchResult } from '../level/solution';
import { hideNamesakes } from '../level/versions';
import { type Validated, validateLevel } from './validate';

/** Everything that can be said of a parsed level without a search or its campaign. */
interface CheckedValue {
  value?: unknown;
  /** The default kind where the value names none. */
  kind: LevelKind;
  catalogue: Catalogue;
  /** The kind's, with what the project adds. */
  schema: SchemaFile;
  /** What can be drawn and edited, however wrong the rest is. Its value has the namesakes hidden. */
  layout?: Layout;
  /** The value, where it fits the schema. */
  level?: Level;
  /** `level` as the kind's code must be given it: see as-played.ts. */
  played?: Level;
  /** `played`, where nothing is wrong with it but perhaps its par or its picture: it can be played and searched. */
  playable?: Level;
  /** How the stored solution plays, where a playable level has one. */
  stored?: Replay;
  findings: Finding[];
}

export interface CheckedLevel extends CheckedValue {
  text: string;
  /** Why the text has no value. Only `kind` and `catalogue` are set then. */
  unparsed?: Problem;
}

/** The errors that Save mends. */
const PAR_CODES = new Set(['draft', 'stale-count', 'solution-fails']);

/** Whether this finding keeps the level from being played and searched. */
export function isBlocking(finding: Finding): boolean {
  return isError(finding) && !PAR_CODES.has(finding.code) && finding.code !== 'picture';
}

/** The first error that keeps a level from being played after an edit, and that it did not have before. */
export function newError(before: CheckedLevel, after: CheckedLevel): string | undefined {
  return firstNew(before.findings.filter(isBlocking), after.findings.filter(isBlocking));
}

/** Whether this finding is a reason why a value has no `level`, and not one of the mistakes in what could be read of it. */
export function breaksFormat({ code }: Finding): boolean {
  return ['schema', 'broken-type', 'size', 'limit', 'format-version', 'not-a-level'].includes(code);
}

export function wins(replay: Replay | undefined): replay is Replay {
  return replay?.outcome === 'won' && !replay.faults.some(isError);
}

const DRAFT = 'this is a draft: it has no par yet';

function parFindings(level: Level, stored: Replay | undefined): Finding[] {
  const { optimalActionCount, optimalIterations, optimalSolution } = level;
  if (optimalActionCount === undefined || optimalIterations === undefined || !optimalSolution?.length) {
    return [error('draft', `${DRAFT}; Save, or parlour solve --write, computes it`, [])];
  }
  if (!stored) return [];
  if (stored.faults.some(isError)) {
    return stored.faults.map((fault) => (isError(fault) ? { ...fault, code: 'solution-fails' } : fault));
  }
  if (stored.outcome !== 'won') {
    const message = `the stored solution does not win: it ends as ${stored.outcome} after ${cyclesText(level, stored.cycles)}`;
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

function verdictOn({ played: level, findings: check }: Validated): Verdict {
  const findings = check();
  if (!level) return { findings };
  const kind = kindOf(level);
  const playable = findings.some(isBlocking) ? undefined : level;
  const stored = playable?.optimalSolution?.length ? kind.replay(level) : undefined;
  // Counts that break the schema are already reported, and are left out of `level`.
  const par = findings.some(({ code }) => code === 'stale-count') ? [] : parFindings(level, stored);
  const note = playable && !wins(stored) ? kind.whyNoWin?.(level) : undefined;
  const noWin = note ? [noWinFinding(level, { status: 'unsolvable', note })] : [];
  return { playable, stored, findings: [...findings, ...par, ...noWin] };
}

/**
 * The layout, the checks and the replay wait until they are first read: of a large campaign, few levels are ever on show.
 * It is a class since an object literal with getters takes a kilobyte for each level.
 */
class LazyCheck implements CheckedValue {
  readonly kind: LevelKind;
  #validated?: Validated;
  #verdict?: Verdict;
  #layout?: Layout;

  constructor(
    readonly value: unknown,
    readonly catalogue: Catalogue,
  ) {
    this.kind = kindOf(value);
  }

  private get validated(): Validated {
    return (this.#validated ??= validateLevel(this.value, this.catalogue));
  }
  private get verdict(): Verdict {
    return (this.#verdict ??= verdictOn(this.validated));
  }
  get level(): Level | undefined {
    return this.validated.level;
  }
  get played(): Level | undefined {
    return this.validated.played;
  }
  get schema(): SchemaFile {
    return levelSchema(this.kind, this.catalogue);
  }
  get layout(): Layout | undefined {
    return (this.#layout ??= layoutOf(hideNamesakes(this.schema, this.value), this.catalogue));
  }
  get playable(): Level | undefined {
    return this.verdict.playable;
  }
  get stored(): Replay | undefined {
    return this.verdict.stored;
  }
  get findings(): Finding[] {
    return this.verdict.findings;
  }
}

/** `value` may be a level as played. */
export function checkValue(value: unknown, catalogue: Catalogue): CheckedValue {
  return new LazyCheck(catalogue.project ? asWritten(value) : value, catalogue);
}

/** Checks a file as a host read it. */
export function checkFile(file: FileText, catalogue: Catalogue, earlier?: Earlier): CheckedLevel {
  const { text } = file;
  const { value, problem } = parseFile(file, earlier);
  if (problem)
    return {
      text,
      unparsed: problem,
      kind: DEFAULT_KIND,
      schema: DEFAULT_KIND.schema,
      catalogue,
      findings: [],
    };
  // Spreading would lose the lazy members.
  return Object.assign(checkValue(value, catalogue), { text });
}

/** With the level as it was before an edit, only the edited part of the text is parsed. */
export function checkLevel(text: string, catalogue: Catalogue, earlier?: Earlier): CheckedLevel {
  return checkFile({ text }, catalogue, earlier);
}

/** Says why a search, or a quick check, leaves the level without a win. */
export function noWinFinding({ target }: Level, { status, note }: SearchResult): Finding {
  const verdict = status === 'unsolvable' ? 'the level cannot be won' : 'no win was found';
  return warning('no-win', note ? `${verdict}: ${note}` : verdict, target ? ['target'] : [], target);
}

/** Makes the error about a missing or failing par give its cause, and not promise a par that Save cannot find. */
export function withParCause(findings: readonly Finding[]): Finding[] {
  const noWin = findings.find(({ code }) => code === 'no-win');
  const others = findings.filter(({ code }) => code !== 'no-win');
  const par = others.find(({ code }) => code === 'draft' || code === 'solution-fails');
  if (!par) return noWin ? [...others, noWin] : others;
  const said = par.code === 'draft' ? DRAFT : par.message;
  const isBlocked = par.code === 'draft' && others.some(isBlocking);
  const cause = isBlocked ? 'it cannot get one until its other errors are mended' : noWin?.message;
  const explained = cause
    ? { ...(noWin?.cell && { cell: noWin.cell }), ...par, message: `${said}, and ${cause}` }
    : par;
  return others.with(others.indexOf(par), explained);
}

/** The level's findings, and `more` from its campaign or a search, each with its location in the text. */
export function problemsOf(
  checked: Pick<CheckedLevel, 'text' | 'unparsed' | 'findings'>,
  more: readonly Finding[] = [],
): Problem[] {
  return checked.unparsed
    ? [checked.unparsed]
    : locate(checked.text, withParCause([...checked.findings, ...more]));
}

/** Whether the level has no error at all: it is no draft, and its counts are those of its solution. */
export function isValid(checked: CheckedLevel): boolean {
  return checked.playable !== undefined && !checked.findings.some(isError);
}
