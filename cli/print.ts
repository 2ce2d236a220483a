// All that the commands print. Results go to standard output; remarks and progress go to standard error.
import { isError, type Problem } from '../core/level/problem';
import { EXIT } from './exit';

/** A problem as `--json` gives it. */
export interface FileProblem extends Pick<Problem, 'severity' | 'code' | 'message' | 'line' | 'column'> {
  file: string;
}

const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

let progressShownAt: number | undefined;

/** File names and titles may hold control characters, which a terminal would obey. */
function inert(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, (sign) => `\\x${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** One line that is redrawn in place, on a terminal only. Whatever is printed next takes it away. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || Date.now() - (progressShownAt ?? 0) < REDRAW_MS) return;
  progressShownAt = Date.now();
  process.stderr.write(CLEAR_LINE + inert(text).slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (progressShownAt !== undefined) process.stderr.write(CLEAR_LINE);
  progressShownAt = undefined;
}

function write(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  clearProgress();
  stream.write(lines.map((line) => `${inert(line)}\n`).join(''));
}

/** Lines of a result. A command calls this or `printJson`, never both. */
export function print(lines: string | readonly string[]): void {
  write(process.stdout, [lines].flat());
}

export function remark(lines: string | readonly string[]): void {
  write(process.stderr, [lines].flat());
}

export function printJson(value: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function inFile(file: string, problems: readonly Problem[]): FileProblem[] {
  return problems.map(({ severity, code, message, line, column }) => {
    return { file, severity, code, message, line, column };
  });
}

/** In the form that editors and terminals turn into a link. */
export function problemLine({ file, line, column, severity, message, code }: FileProblem): string {
  return `${file}:${line}:${column}: ${severity}: ${message} [${code}]`;
}

/** For a command whose result is not a list of problems: tells of them on standard error, and exits 1 on an error. */
export function reportProblems(problems: readonly FileProblem[]): void {
  remark(problems.map(problemLine));
  if (problems.some(isError)) process.exitCode ??= EXIT.levelErrors;
}
