// A file to import, or one that it names, and what there is to say about it.
import { utf8 } from '@scure/base';
import type { ValidateFunction } from 'ajv';
import { folderOf, nameOf } from '../../campaign/paths';
import { readUnpadded } from '../../json/padding';
import { parseJson } from '../../json/parse';
import { NOT_UTF8_CAUSE } from '../../json/text';
import type { JsonPath } from '../../json/value';
import { error, fileProblem, type Finding, locate, type Problem, syntaxProblem } from '../../level/problem';
import { schemaFaults } from '../../level/schema-findings';
import type { Cause } from '../format';

export interface SourceFile {
  /** With forward slashes. */
  path: string;
  /** Undefined where the text cannot be parsed. */
  value?: unknown;
  unparsed?: Problem;
  locate: (findings: readonly Finding[]) => Problem[];
}

/** Reads a file by its path, or rejects with a cause in lower case, such as "it does not exist". */
export type OpenFile = (path: string) => Promise<SourceFile>;

export interface Place {
  file: SourceFile;
  path: JsonPath;
}

/** A finding, and the file that it is in. */
export type Note = Finding & Place;

export function within({ file, path }: Place, ...keys: JsonPath): Place {
  return { file, path: [...path, ...keys] };
}

export function notice(code: string, message: string, at: Place): Note {
  return { severity: 'warning', code, message, ...at };
}

/** Ends the reading of one map. The other maps of the import go on. */
export class Refusal extends Error {
  constructor(readonly notes: readonly Note[]) {
    super(notes[0]?.message);
  }
}

export function refuse(code: string, message: string, { file, path }: Place): never {
  throw new Refusal([{ ...error(code, message, path), file }]);
}

/** The notes of a refusal. Any other error is thrown on. */
export function notesOf(thrown: unknown): readonly Note[] {
  if (thrown instanceof Refusal) return thrown.notes;
  throw thrown;
}

/** Refuses a value that does not fit its schema. */
export function fitting<Value>(validate: ValidateFunction<Value>, value: unknown, at: Place): Value {
  const faults = schemaFaults(validate, value);
  if (faults.length === 0) return value as Value;
  throw new Refusal(faults.map(({ finding }) => ({ ...finding, ...within(at, ...finding.path) })));
}

/** A byte order mark is kept. */
export function strictText(bytes: Uint8Array): string {
  try {
    return utf8.encode(bytes);
  } catch {
    throw new Error(NOT_UTF8_CAUSE);
  }
}

/** In JSON longer than this, finding a line is most of the wait. A refusal of the whole file needs no line. */
const SLOW_TO_LOCATE = 1_000_000;

function isAboutWholeMap({ severity, code, path }: Finding): boolean {
  return severity === 'error' && (code === 'limit' || code === 'unsupported') && path.length <= 1;
}

export function jsonFile(path: string, source: string): SourceFile {
  const { value, problems } = readUnpadded(source, (text) => {
    const parsed = parseJson(text);
    return { value: parsed.value, problems: parsed.fault ? [syntaxProblem(text, parsed.fault)] : [] };
  });
  return {
    path,
    value,
    unparsed: problems[0],
    locate: (findings) =>
      source.length > SLOW_TO_LOCATE && findings.every(isAboutWholeMap)
        ? findings.map((finding) => ({ ...fileProblem(finding.code, finding.message), ...finding }))
        : readUnpadded(source, (text) => ({ problems: locate(text, findings) })).problems,
  };
}

/** Each note with its line and column. One that several maps share, as of a missing picture, is given once. */
export function causesOf(notes: readonly Note[]): Cause[] {
  const byFile = new Map<SourceFile, Map<string, Finding>>();
  for (const { file, ...finding } of notes)
    byFile.set(file, (byFile.get(file) ?? new Map<string, Finding>()).set(finding.message, finding));
  return [...byFile].flatMap(([file, findings]) =>
    file.locate([...findings.values()]).map((problem) => ({ ...problem, file: file.path })),
  );
}

/** The path of the file that `link` names in the file at `from`. */
export function linkedPath(from: string, link: string): string {
  const target = link.replaceAll('\\', '/');
  const folder = folderOf(from);
  const whole = /^(\/|[a-z]:\/)/i.test(target) || !from.includes('/') ? target : `${folder}/${target}`;
  // ".." is left to the disk, where the folder before it may be a link.
  return whole.replaceAll(/(?<=^|\/)\.\//g, '');
}

/** A file's name without its ending. */
export function stemOf(path: string): string {
  return nameOf(path.replaceAll('\\', '/'))
    .replace(/(?<=.)\.\w+$/, '')
    .normalize();
}
