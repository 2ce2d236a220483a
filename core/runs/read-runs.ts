// Reads a runs file, and keeps its good runs whatever is wrong with the rest.
import type { ValidateFunction } from 'ajv';
import { findNodeAtLocation } from 'jsonc-parser';
import { isFeltRating, isRunsFile, isStoredRun } from '../../schemas/generated/validators';
import { nameOf } from '../campaign/paths';
import { parseJson } from '../json/parse';
import { lenientTreeOf } from '../json/tree';
import { isList, isObject, type JsonObject, type JsonPath, pathName, valueAt } from '../json/value';
import type { RunsFile } from '../level/level';
import type { FileText } from '../level/parse';
import { error, fileProblem, type Finding, locate, type Problem, syntaxProblem } from '../level/problem';
import { schemaFaults } from '../level/schema-findings';
import { largerThan, LIMITS } from '../limits';

export interface RunsSource extends FileText {
  /** With forward slashes. */
  path: string;
}

export interface ReadRuns extends RunsSource {
  /** With only the runs and ratings that are sound. Absent where it is no runs file at all. */
  file?: RunsFile;
  /** Where each of `file.runs` stands in the list as written. */
  indexes: number[];
  problems: Problem[];
}

/** What is left of a text that is not JSON: its plain keys, and each entry of its lists that is whole. */
function salvaged(text: string): JsonObject | undefined {
  if (!/"kind"\s*:\s*"runs"/.test(text.slice(0, 1000))) return undefined;
  const tree = lenientTreeOf(text);
  const plainKeys = ['kind', 'formatVersion', 'tester', 'testerId'];
  const entriesOf = (key: string): unknown[] =>
    (findNodeAtLocation(tree, [key])?.children ?? []).map(
      ({ offset, length }) => parseJson(text.slice(offset, offset + length)).value,
    );
  return {
    ...Object.fromEntries(plainKeys.map((key) => [key, findNodeAtLocation(tree, [key])?.value as unknown])),
    runs: entriesOf('runs'),
    ratings: entriesOf('ratings'),
  };
}

function whyNotRuns(value: unknown): Finding | undefined {
  const version = valueAt(value, ['formatVersion']);
  if (valueAt(value, ['kind']) !== 'runs' || !isList(valueAt(value, ['runs'])))
    return error('not-runs', 'this is not a runs file, which has "kind": "runs" and a list of "runs"', []);
  if (typeof version !== 'number' || version <= 1) return undefined;
  const message = `formatVersion is ${version}, but this Parlour reads runs only up to 1; a newer Parlour is needed`;
  return error('format-version', message, ['formatVersion']);
}

function faultsAt(validate: ValidateFunction, value: unknown, at: JsonPath, result: string): Finding[] {
  const name = (path: JsonPath): string => pathName([...at, ...path]) || 'the file';
  return schemaFaults(validate, value, name).map(({ finding: { code, message, path } }) =>
    error(code, `${message}${result}`, [...at, ...path]),
  );
}

export function readRuns(source: RunsSource): ReadRuns {
  const { text, unreadable, path } = source;
  const refused = (...problems: Problem[]): ReadRuns => ({ ...source, indexes: [], problems });
  if (unreadable) return refused(fileProblem('unreadable', unreadable));
  if (text.length > LIMITS.runsBytes)
    return refused(fileProblem('limit', `the file is ${largerThan('runsBytes')}`));
  const { value: whole, fault } = parseJson(text);
  const problems = fault ? [syntaxProblem(text, fault)] : [];
  // Text that is nested past the limit would overflow the parser that salvages.
  const value = fault ? fault.code !== 'limit' && salvaged(text) : whole;
  const refusal = whyNotRuns(value);
  if (refusal || !isObject(value))
    return refused(...(fault ? problems : locate(text, refusal ? [refusal] : [])));

  const head = { ...value, runs: [], ratings: isList(value.ratings) ? [] : value.ratings };
  const findings = faultsAt(isRunsFile, head, [], '');
  const soundIndexes = (key: string, validate: ValidateFunction): number[] =>
    (isList(value[key]) ? value[key] : []).flatMap((entry, index) => {
      if (validate(entry)) return index;
      // An entry that could not be salvaged is undefined, and the fault in the JSON is its message.
      if (entry !== undefined && findings.length < LIMITS.problems)
        findings.push(...faultsAt(validate, entry, [key, index], ', so it is left out').slice(0, 1));
      return [];
    });
  const indexes = soundIndexes('runs', isStoredRun);
  const ratings = soundIndexes('ratings', isFeltRating).map((index) => valueAt(value, ['ratings', index]));
  const isSound = (key: string): boolean =>
    typeof value[key] === 'string' && findings.every((finding) => finding.path[0] !== key);
  const file = {
    ...value,
    formatVersion: 1,
    tester: isSound('tester') ? value.tester : nameOf(path).replace(/(\.runs)?\.json$/i, ''),
    testerId: isSound('testerId') ? value.testerId : undefined,
    runs: indexes.map((index) => valueAt(value, ['runs', index])),
    ratings: ratings.length > 0 ? ratings : undefined,
  } as RunsFile;
  return {
    ...source,
    file,
    indexes,
    problems: [...problems, ...locate(text, findings, { isLenient: true })],
  };
}
