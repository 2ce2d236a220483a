import { type Earlier, parseEdited, parseJson } from '../json/parse';
import { largerThan, LIMITS } from '../limits';
import { fileProblem, type Problem, syntaxProblem } from './problem';

/** A file as a host read it. */
export interface FileText {
  text: string;
  /** Why the host could not read it. */
  unreadable?: string;
}

type Parsed = { value: unknown; problem?: undefined } | { value?: undefined; problem: Problem };

/** The value of a level, a solution or a campaign.json, or else the one problem that keeps it from having one. */
export function parseFile({ text, unreadable }: FileText, earlier?: Earlier): Parsed {
  if (unreadable) return { problem: fileProblem('unreadable', unreadable) };
  if (text.length > LIMITS.levelBytes)
    return { problem: fileProblem('limit', `the file is ${largerThan('levelBytes')}`) };
  const { value, fault } = earlier ? parseEdited(text, earlier) : parseJson(text);
  return fault ? { problem: syntaxProblem(text, fault) } : { value };
}
