// A file to import may be mostly white space, over which the parser that finds places takes seconds and gigabytes.
import { Lines, type Position, replaceOutsideStrings, type Span } from './text';

const PADDING = /(?<![ \t\r\n])[ \t\r\n]{64}[ \t\r\n]*/;

/** Far quicker than the pattern: any run of 64 characters holds a whole stretch of 32 that starts at a multiple of 32. */
function mayBePadded(text: string): boolean {
  for (let start = 0; start < text.length; start += 32) {
    let end = start;
    while (end < start + 32 && text.charCodeAt(end) <= 0x20) end++;
    if (end === start + 32) return true;
  }
  return false;
}

/** Has `read` look at `source` with each long run of white space cut short, and puts its problems back in their places. */
export function readUnpadded<Result extends { problems: (Span & Position)[] }>(
  source: string,
  read: (text: string) => Result,
): Result {
  if (!mayBePadded(source)) return read(source);
  /** From the offset `from` of the shorter text on, the source is `removed` characters ahead. */
  const cuts = [{ from: 0, removed: 0 }];
  const result = read(
    replaceOutsideStrings(source, PADDING, (run, offset) => {
      const { removed } = cuts.at(-1)!;
      cuts.push({ from: offset - removed + 1, removed: removed + run.length - 2 });
      return run.charAt(0) + run.slice(-1);
    }),
  );
  if (cuts.length === 1 || result.problems.length === 0) return result;
  const lines = new Lines(source);
  const inSource = (offset: number): number => offset + cuts.findLast(({ from }) => from <= offset)!.removed;
  const problems = result.problems.map((problem) => {
    const [offset, end] = [inSource(problem.offset), inSource(problem.offset + problem.length)];
    // Its fixes are edits of the shorter text.
    return { ...problem, offset, length: end - offset, ...lines.positionAt(offset), fixes: undefined };
  });
  return { ...result, problems };
}
