import { dequal } from 'dequal';
import { findNodeAtOffset, getNodePath, getNodeValue, type Node, visit } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { clipped } from '../wording';
import { isExact, withNumberTexts } from './number-texts';
import { conflictFault, endOfPrevious, syntaxFault } from './syntax-faults';
import { blankBom, editBetween, type Span, type SyntaxFault } from './text';
import { treeOf } from './tree';
import { isList, withValue } from './value';

type Parsed = { value: unknown; fault?: undefined } | { value?: undefined; fault: SyntaxFault };

/** Carries the first fault out of the parser's callbacks. Later faults are mostly caused by the first. */
class Found extends Error {
  constructor(readonly fault: SyntaxFault) {
    super(fault.message);
  }
}

/** Two equal values leave no doubt, so the second can go. Two that differ are for the designer to choose from. */
function duplicateFault(text: string, key: string, first: number, second: number): SyntaxFault {
  const tree = treeOf(text);
  const [earlier, later] = [first, second].map((offset) => findNodeAtOffset(tree, offset)?.parent);
  const message = `the key "${clipped(key)}" appears twice`;
  const fault = { code: 'duplicate-key', message, offset: second, length: key.length + 2 };
  const [earlierValue, laterValue] = [earlier?.children?.[1], later?.children?.[1]];
  if (!later || !earlierValue || !laterValue) return fault;
  const comma = endOfPrevious(text, second) - 1;
  const dropLater = { offset: comma, length: later.offset + later.length - comma, content: '' };
  // A typed game tells 1.0 from 1, and two long numbers can round to the same one.
  const digits = ({ offset, length }: Span): unknown => text.slice(offset, offset + length).match(/[\d.]+/g);
  if (
    dequal(getNodeValue(earlierValue), getNodeValue(laterValue)) &&
    dequal(digits(earlierValue), digits(laterValue))
  ) {
    return { ...fault, fixes: [{ label: 'Delete the repeat', edits: [dropLater] }] };
  }
  const content = text.slice(laterValue.offset, laterValue.offset + laterValue.length);
  const overwrite = { offset: earlierValue.offset, length: earlierValue.length, content };
  const fixes = [
    { label: 'Keep the first', edits: [dropLater] },
    { label: 'Keep the second', edits: [overwrite, dropLater] },
  ];
  return { ...fault, message: `${message}, with different values`, fixes };
}

function findFault(text: string): SyntaxFault | undefined {
  /** For each open object, where its keys stand; `undefined` for an open list. */
  const open: (Map<string, number> | undefined)[] = [];
  let repeat: [key: string, first: number, second: number] | undefined;
  const enter = (offset: number, keys?: Map<string, number>): void => {
    if (open.push(keys) <= LIMITS.nesting) return;
    const message = `the JSON is nested more than ${LIMITS.nesting} deep`;
    throw new Found({ code: 'limit', message, offset, length: 1 });
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (offset) => enter(offset, new Map()),
    onArrayBegin: (offset) => enter(offset),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty: (key, offset) => {
      const first = open.at(-1)?.get(key);
      if (first !== undefined) repeat ??= [key, first, offset];
      open.at(-1)?.set(key, offset);
    },
    onError: (error, offset, length) => {
      throw new Found(conflictFault(text) ?? syntaxFault(text, error, { offset, length }));
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (error instanceof Found) return error.fault;
    throw error;
  }
  return repeat && duplicateFault(text, ...repeat);
}

/** The keys in a value and all its parts; NaN if it is nested past the limit. */
function keysIn(value: unknown, depth = 1): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > LIMITS.nesting) return Number.NaN;
  const parts: readonly unknown[] = isList(value) ? value : Object.values(value);
  let keys = isList(value) ? 0 : parts.length;
  for (const part of parts) if (typeof part === 'object') keys += keysIn(part, depth + 1);
  return keys;
}

/** The number of keys in a valid JSON text: its colons outside strings. It is above `keysIn` where a key is repeated. */
function keysWritten(text: string): number {
  let keys = 0;
  let inText = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inText = !inText;
    else if (sign === '\\') at++;
    else if (sign === ':' && !inText) keys++;
  }
  return keys;
}

/** No fewer than `keysWritten`, and far quicker to count. It is more only where a string holds a quote before a colon. */
function mostKeysWritten(text: string): number {
  const keyEnd = /"\s*:/g;
  let keys = 0;
  while (keyEnd.test(text)) keys++;
  return keys;
}

/** Undefined where the text has a fault. `depth` is how deep the text's value lies in its file. */
function valueOf(text: string, depth = 1): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const keys = keysIn(value, depth);
    if (keys === mostKeysWritten(text) || keys === keysWritten(text)) return withNumberTexts(value, text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return undefined;
}

/** Reads strict JSON. A repeated key is a fault too: programs disagree on which of the two counts. */
export function parseJson(source: string): Parsed {
  const text = blankBom(source);
  // This runs on every keystroke and every file of a folder, so the slow parser is asked only for a fault's cause.
  const value = valueOf(text);
  if (value !== undefined) return { value };
  return { fault: findFault(text) ?? { code: 'syntax', message: 'this is not JSON', offset: 0, length: 1 } };
}

/** A text, and the value that it parsed to if it had one. */
export interface Earlier {
  text: string;
  value?: unknown;
}

/** The innermost list or object that has the whole span between its brackets. */
function containerAround(tree: Node, { offset, length }: Span): Node | undefined {
  const holdsSpan = (node: Node): boolean =>
    (node.type === 'array' || node.type === 'object') &&
    node.offset < offset &&
    offset + length < node.offset + node.length;
  let node = findNodeAtOffset(tree, offset);
  while (node && !holdsSpan(node)) node = node.parent;
  return node;
}

/**
 * Gives what `parseJson` gives, but reads only the list or object in which `text` differs from the earlier one. All other
 * parts of the value are the very same as before, so whatever is memoized by them stays known.
 */
export function parseEdited(text: string, earlier: Earlier): Parsed {
  // The texts of numbers such as 1.0 are kept for a value as a whole.
  if (earlier.value === undefined || isExact(earlier.value)) return parseJson(text);
  const node = containerAround(treeOf(earlier.text), editBetween(earlier.text, text));
  if (!node) return parseJson(text);
  const [path, end] = [getNodePath(node), node.offset + node.length + text.length - earlier.text.length];
  const part = valueOf(text.slice(node.offset, end), path.length + 1);
  return part === undefined || isExact(part)
    ? parseJson(text)
    : { value: withValue(earlier.value, path, part) };
}
