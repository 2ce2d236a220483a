import { memoizeLast } from '../memoize';

export const BOM = '\uFEFF';

export const NOT_UTF8_CAUSE = 'the file is not UTF-8 text; save it again as UTF-8';

export interface Span {
  offset: number;
  length: number;
}

/** Replaces a span of the text with `content`. */
export interface TextEdit extends Span {
  content: string;
}

export interface TextFix {
  label: string;
  edits: TextEdit[];
}

export interface SyntaxFault extends Span {
  code: string;
  message: string;
  /** One fix where the cause has one remedy; several where the designer must choose. */
  fixes?: TextFix[];
}

/** Both count from 1. A byte order mark takes no column. */
export interface Position {
  line: number;
  column: number;
}

/** The edits' offsets are all in the original text, and they must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset)) {
    result += text.slice(done, edit.offset) + edit.content;
    done = edit.offset + edit.length;
  }
  return result + text.slice(done);
}

/** An emoji takes two units of a string, and an editor would widen an edit that starts or ends between them. */
function isSecondHalf(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** The greatest length up to `most` over which two texts agree. `agree` compares one stretch, which the engine does natively. */
function agreeingLength(most: number, agree: (from: number, to: number) => boolean): number {
  let [known, limit] = [0, most];
  while (known < limit) {
    const middle = (known + limit + 1) >> 1;
    if (agree(known, middle)) known = middle;
    else limit = middle - 1;
  }
  return known;
}

/** The one edit that turns `before` into `after`, without their common start and end. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  let start = agreeingLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (isSecondHalf(before, start)) start--;
  let end = agreeingLength(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  if (isSecondHalf(before, before.length - end)) end--;
  const content = after.slice(start, after.length - end);
  return { offset: start, length: before.length - start - end, content };
}

/** Edits that turn `before` into `after`. Where no line is added or removed, as by a stroke, there is one for each line that differs. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const whole = editBetween(before, after);
  const old = before.slice(whole.offset, whole.offset + whole.length).split('\n');
  const fresh = whole.content.split('\n');
  if (old.length !== fresh.length) return [whole];
  let next = whole.offset;
  return old.flatMap((line, index) => {
    const start = next;
    next += line.length + 1;
    if (line === fresh[index]) return [];
    const edit = editBetween(line, fresh[index] ?? '');
    return { ...edit, offset: start + edit.offset };
  });
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** The text with a space for its byte order mark, so that parsers accept it and offsets still hold. */
export function blankBom(text: string): string {
  return text.startsWith(BOM) ? ` ${text.slice(1)}` : text;
}

/** Replaces each match of `pattern` that is not inside a JSON string. The pattern must have no group, and match no quote or backslash. */
export function replaceOutsideStrings(
  text: string,
  pattern: RegExp,
  by: (match: string, offset: number) => string,
): string {
  let inString = false;
  const pieces = new RegExp(`\\\\.|"|(${pattern.source})`, 'g');
  return text.replaceAll(pieces, (match, found: string | undefined, offset: number) => {
    if (match === '"') inString = !inString;
    return found && !inString ? by(found, offset) : match;
  });
}

const [LINE_FEED, RETURN] = [10, 13];

/** Converts between offsets and positions in one text. */
export class Lines {
  /** A typed array, since a padded bundle may have a hundred million lines. */
  private readonly starts: Uint32Array;

  constructor(text: string) {
    const starts = new Uint32Array(text.length + 1);
    starts[0] = text.startsWith(BOM) ? 1 : 0;
    let count = 1;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED || (code === RETURN && text[at + 1] !== '\n')) starts[count++] = at + 1;
    }
    this.starts = starts.subarray(0, count);
  }

  positionAt(offset: number): Position {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(1, offset - (this.starts[low] ?? 0) + 1) };
  }

  offsetAt({ line, column }: Position): number {
    return (this.starts[line - 1] ?? 0) + column - 1;
  }
}

/** An edit's problems, its selection and the next key all ask for those of the same text. */
export const linesOf = memoizeLast((text: string) => new Lines(text));
