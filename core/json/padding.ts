// A file to import may be mostly white space, over which the parser that finds places takes seconds and gigabytes.
import { Lines, type Position, replaceOutsideStrings, type Span } from './text';

const PADDING = /(?<![ \t\r\n])[ \t\r\n]{64}[ \t\r\n]*/;

/** Has `read` look at `source` with each long run of white space cut short, and puts its problems back in their places. */
export function readUnpadded<Result extends { problems: (Span & Position)[] }>(
  source: string,
  read: (text: string) => Result,
): Result {
  if (!PADDING.test(source)) return read(source);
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
