// Two texts of a level, line by line. A solution can fill a screen with steps that nobody reads, so it is folded away.
import { dequal } from 'dequal';
import { structuredPatch } from 'diff';
import { createScanner } from 'jsonc-parser';
import { formatFile, styleOf } from '../json/format';
import { parseJson } from '../json/parse';

const MOST_LINES = 1000;
const FOLDED = '[…]';

interface Folded {
  text: string;
  solution?: unknown;
  /** The line of the fold, from 1, and how many lines it hides. */
  line: number;
  hiddenLines: number;
}

/** Found by tokens, since the rest of the text may not parse. */
function solutionSpan(text: string): [start: number, end: number] | undefined {
  const scanner = createScanner(text, true);
  let [depth, key, start] = [0, '', -1];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '[' && depth === 1 && key === 'optimalSolution') start = scanner.getTokenOffset();
    if (first === '{' || first === '[') depth++;
    if (first === '}' || first === ']') depth--;
    if (start >= 0 && depth === 1) return [start, scanner.getPosition()];
    if (first !== ':') key = first === '"' ? scanner.getTokenValue() : '';
  }
  return undefined;
}

function unfolded(text: string): Folded {
  return { text, line: 0, hiddenLines: 0 };
}

/** Undefined where the solution is itself broken, as by a merge. */
function folded(text: string): Folded | undefined {
  const span = solutionSpan(text);
  if (!span) return unfolded(text);
  const [head, inner] = [text.slice(0, span[0]), text.slice(...span)];
  const { value: solution, fault } = parseJson(inner);
  if (fault) return undefined;
  const [line, hiddenLines] = [head.split('\n').length, inner.split('\n').length - 1];
  return { text: head + FOLDED + text.slice(span[1]), solution, line, hiddenLines };
}

/** A minified file is one line, in which no difference could be found by eye. */
function inLines(text: string): string {
  const { value } = styleOf(text).minified ? parseJson(text) : {};
  return value === undefined ? text : formatFile(value);
}

function linesBetween(before: Folded, after: Folded): string[] {
  const patch = structuredPatch('', '', before.text, after.text, '', '', {
    context: 2,
    stripTrailingCr: true,
    maxEditLength: MOST_LINES,
  });
  if (!patch) return ['@ The two differ in too many lines to show.'];
  return patch.hunks.flatMap(({ newStart, lines }) => [
    `@ line ${newStart > after.line ? newStart + after.hiddenLines : newStart}`,
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}

export interface TextDiff {
  /** Each starts with a minus if it is only in `before`, a plus if only in `after`, a space if in both, or @ for a heading. */
  lines: string[];
  /** The two have different solutions, which the lines leave out. */
  hidesSolution: boolean;
}

export function textDiff(before: string, after: string, showsSolution = false): TextDiff {
  const [first, second] = [inLines(before), inLines(after)];
  const [a, b] = showsSolution ? [] : [folded(first), folded(second)];
  const lines = a && b ? linesBetween(a, b) : linesBetween(unfolded(first), unfolded(second));
  const hidesSolution = a !== undefined && b !== undefined && !dequal(a.solution, b.solution);
  if (lines.length > 0 || hidesSolution) return { lines, hidesSolution };
  const remark = before === after ? 'are the same' : 'differ only in their spacing or line ends';
  return { lines: [`@ The two ${remark}.`], hidesSolution };
}

/** Whether a choice between two texts may turn on their solutions: a person wrote one of them, or all else is alike. */
export function turnsOnSolution(before: string, after: string): boolean {
  const isAuthored = (text: string): boolean => !!solutionSpan(text) && !/"optimalSearch"\s*:/.test(text);
  const { lines, hidesSolution } = textDiff(before, after);
  const isAboutMore = lines.some((line) => /^[+-](?!\s*"optimal)/.test(line));
  return hidesSolution && (isAuthored(before) || isAuthored(after) || !isAboutMore);
}
