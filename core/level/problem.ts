import { Lines, linesOf, type Position, type Span, type SyntaxFault, type TextFix } from '../json/text';
import { keySpanAt, lenientTreeOf, spanAt, treeOf } from '../json/tree';
import type { JsonPath } from '../json/value';
import { LIMITS } from '../limits';
import type { Point } from './grid';
import type { Solution } from './level';

/** What a check has to say about a value in a file. Checks know paths and cells, never the text. */
export interface Finding {
  severity: 'error' | 'warning';
  code: string;
  /** Starts in lower case and has no full stop. */
  message: string;
  path: JsonPath;
  /** Where to jump on the canvas. */
  cell?: Point;
  /** The value that was meant at `path`. */
  meant?: string | number | boolean;
  /** The key that was likely meant, where the last key of `path` is a near miss. */
  meantKey?: string;
  /** The name of an object's type that nothing defines. */
  unknownType?: string;
  /** Present where the finding proves that the level has no win: what `SearchResult.lowerBound` would be. */
  lowerBound?: number;
  /** Which of the level's `teaches` the finding is about. */
  concept?: string;
  /** A run that shows the point, to be watched. */
  example?: Solution;
}

/** A finding with its location in the text. */
export interface Problem extends Finding, Span, Position {
  fixes?: TextFix[];
}

export function error(code: string, message: string, path: JsonPath, cell?: Point): Finding {
  return {
    severity: 'error',
    code,
    message,
    path,
    ...(cell && !Number.isNaN(cell.x + cell.y) && { cell: { x: cell.x, y: cell.y } }),
  };
}

export function warning(code: string, message: string, path: JsonPath, cell?: Point): Finding {
  return { ...error(code, message, path, cell), severity: 'warning' };
}

export function isError(finding: Pick<Finding, 'severity'>): boolean {
  return finding.severity === 'error';
}

export function syntaxProblem(text: string, fault: SyntaxFault): Problem {
  return { severity: 'error', path: [], ...fault, ...new Lines(text).positionAt(fault.offset) };
}

/** A problem with a file as a whole, such as one that cannot be read. */
export function fileProblem(code: string, message: string): Problem {
  return { ...error(code, message, []), offset: 0, length: 0, line: 1, column: 1 };
}

/** Errors and then warnings, as many as are listed for one file. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, LIMITS.problems);
}

/** Gives each finding its location in the text that was checked. Only with `isLenient` may that have a syntax fault. */
export function locate(text: string, findings: readonly Finding[], { isLenient = false } = {}): Problem[] {
  if (findings.length === 0) return [];
  const tree = isLenient ? lenientTreeOf(text) : treeOf(text);
  const lines = linesOf(text);
  return worstFirst(findings).map((finding) => {
    const { path, meant, meantKey } = finding;
    const spanOf = meantKey === undefined ? spanAt : keySpanAt;
    const span = path.length === 0 ? { offset: tree.offset, length: 1 } : spanOf(tree, path);
    const problem: Problem = { ...finding, ...span, ...lines.positionAt(span.offset) };
    if ((meantKey ?? meant) === undefined) return problem;
    const content = JSON.stringify(meantKey ?? meant);
    const label = `${meantKey === undefined ? 'Write' : 'Rename to'} ${content}`;
    return { ...problem, fixes: [{ label, edits: [{ ...span, content }] }] };
  });
}

/** The message of the first finding that an edit adds. One that only rewords an old finding adds none. */
export function firstNew(before: readonly Finding[], after: readonly Finding[]): string | undefined {
  const isNew = ({ message }: Finding): boolean => !before.some((old) => old.message === message);
  return after.length > before.length ? after.find(isNew)?.message : undefined;
}
