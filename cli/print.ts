// All that the commands print. Results go to standard output; remarks and progress go to standard error.
import { fstatSync, writeFileSync } from 'node:fs';
import { formatFile } from '../core/json/format';
import { isError, type Problem } from '../core/level/problem';
import { causeOf, codeOf } from '../workspace/failure';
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

/** A failure to print never ends a command, which may have files to write. A result that is cut makes it exit 1, unless its reader, such as `head`, chose to stop. */
export function survivePrintErrors(): void {
  let isCut = false;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (isCut || codeOf(error) === 'EPIPE') return;
    isCut = true;
    remark(`error: Cannot print: ${causeOf(error)}.`);
    process.once('exit', () => (process.exitCode ||= EXIT.levelErrors));
  });
}

function write(stream: NodeJS.WriteStream & { fd: number }, text: string): void {
  clearProgress();
  try {
    // Where a file takes only part of a text, as on a nearly full disk, Node's stream drops the rest without an error.
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
    else stream.write(text);
  } catch (error) {
    stream.emit('error', error);
  }
}

function textOf(lines: string | readonly string[]): string {
  return [lines]
    .flat()
    .map((line) => `${inert(line)}\n`)
    .join('');
}

/** Lines of a result. A command calls this or `printJson`, never both. */
export function print(lines: string | readonly string[]): void {
  write(process.stdout, textOf(lines));
}

export function remark(lines: string | readonly string[]): void {
  write(process.stderr, textOf(lines));
}

/** The rows of a table, as lines with their columns in line. */
export function aligned(rows: readonly string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function printJson(value: unknown): void {
  write(process.stdout, `${JSON.stringify(value, null, 2)}\n`);
}

/** As `printJson`, for a value that holds users' files: their numbers keep the digits that they were written with. */
export function printJsonAsWritten(value: unknown): void {
  write(process.stdout, formatFile(value));
}

export function printJsonLine(value: unknown): void {
  write(process.stdout, `${JSON.stringify(value)}\n`);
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
