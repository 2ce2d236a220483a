// Turns a change of a parsed value into the smallest change of its text. Whatever is equal keeps its exact text.
import { dequal } from 'dequal';
import { diffArrays } from 'diff';
import type { Node } from 'jsonc-parser';
import { definedEntries, formatInline, formatKey, formatValue, stack, type Style, styleOf } from './format';
import { exactText, hasNewNumberText } from './number-texts';
import { treeOf } from './tree';
import { isList, isObject, type JsonObject, valueAt } from './value';

interface Source {
  text: string;
  style: Style;
}

/** An entry of the changed list or object. `was` is its index in the old one, unless it is new. */
interface Entry {
  key: string | number;
  value: unknown;
  was?: number;
}

function slice({ text }: Source, node: Node): string {
  return text.slice(node.offset, node.offset + node.length);
}

function marginAt({ text }: Source, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}

function isSameEntry(a: unknown, b: unknown): boolean {
  return a === b || (isObject(a) && isObject(b) && a.id !== undefined ? a.id === b.id : dequal(a, b));
}

function listEntries(before: readonly unknown[], after: readonly unknown[]): Entry[] {
  const inPlace = after.map((value, key) => ({ key, value, was: key < before.length ? key : undefined }));
  if (before.length === after.length) return inPlace;
  const runs = diffArrays([...before], [...after], { comparator: isSameEntry, maxEditLength: 200 });
  if (!runs) return inPlace;
  const origins: (number | undefined)[] = [];
  let next = 0;
  /** The indexes just removed. Entries that are added next count as changes of those, and keep their formatting. */
  let replaced: number[] = [];
  for (const run of runs) {
    if (run.added) origins.push(...run.value.map(() => replaced.shift()));
    else if (run.removed) replaced = run.value.map(() => next++);
    else {
      replaced = [];
      origins.push(...run.value.map(() => next++));
    }
  }
  return inPlace.map((entry, index) => ({ ...entry, was: origins[index] }));
}

/** Old keys keep their order in the text; a new key follows the one that it follows in `after`. */
function objectEntries(node: Node, after: JsonObject): Entry[] {
  const entries: Entry[] = (node.children ?? []).flatMap((property, was) => {
    const key = String(property.children?.[0]?.value);
    return Object.hasOwn(after, key) && after[key] !== undefined ? { key, value: after[key], was } : [];
  });
  const runs = new Map(entries.map((entry) => [entry.key, [entry]]));
  const first: Entry[] = [];
  let run = first;
  for (const [key, value] of definedEntries(after)) {
    const oldRun = runs.get(key);
    if (oldRun) run = oldRun;
    else run.push({ key, value });
  }
  return [first, ...runs.values()].flat();
}

function rewriteContainer(
  source: Source,
  node: Node,
  before: object,
  after: object,
  entries: Entry[],
): string {
  const { text, style } = source;
  const children = node.children ?? [];
  const end = (child?: Node): number => (child ? child.offset + child.length : node.offset + 1);
  /** What stands before the child at `index`, or before the closing bracket. */
  const gap = (index: number): string =>
    text.slice(end(children[index - 1]), children[index]?.offset ?? end(node) - 1);
  const stacked = /[\r\n]/.test(gap(0) + gap(1));
  const margin = stacked ? marginAt(source, children.at(-1)?.offset ?? node.offset) : '';
  // Where a list's entries each take several lines, so does a new one.
  const spread = node.type === 'array' && children.every((child) => /[\r\n]/.test(slice(source, child)));
  const entryStyle = spread ? { ...style, lineWidth: 0 } : style;
  const texts = entries.map((entry) => {
    const child = children[entry.was ?? -1];
    const digits = exactText(after, entry.key);
    if (child) {
      const valueNode = child.type === 'property' ? (child.children?.[1] ?? child) : child;
      const old = valueAt(before, [isList(before) ? (entry.was ?? 0) : entry.key]);
      const head = text.slice(child.offset, valueNode.offset);
      return head + (digits ?? rewrite(source, valueNode, old, entry.value, entry.key));
    }
    const value =
      digits ??
      (stacked ? formatValue(entry.value, entryStyle, margin, entry.key) : formatInline(entry.value, style));
    return typeof entry.key === 'string' ? formatKey(entry.key, style) + value : value;
  });
  const outgrown =
    !stacked && node.type === 'array' && entries.length > children.length && isObject(entries[0]?.value);
  if (outgrown && /[\r\n]/.test(text.trim())) return stack('[]', texts, style, marginAt(source, node.offset));
  const usualGap = children.length > 1 ? gap(1) : `,${stacked ? gap(0) : style.minified ? '' : ' '}`;
  const body = texts.map((entryText, index) => {
    const was = entries[index]?.was;
    return (index === 0 ? gap(0) : was ? gap(was) : usualGap) + entryText;
  });
  return `${text[node.offset]}${body.join('')}${gap(children.length)}${text[end(node) - 1]}`;
}

function rewrite(source: Source, node: Node, before: unknown, after: unknown, key?: string | number): string {
  if (dequal(before, after) && !hasNewNumberText(before, after)) return slice(source, node);
  if (!isList(after) && !isObject(after)) return JSON.stringify(after);
  if (node.children?.length) {
    if (isList(before) && isList(after) && after.length > 0) {
      return rewriteContainer(source, node, before, after, listEntries(before, after));
    }
    if (isObject(before) && isObject(after) && definedEntries(after).length > 0) {
      return rewriteContainer(source, node, before, after, objectEntries(node, after));
    }
  }
  const container = node.parent?.type === 'property' ? node.parent.parent : node.parent;
  const inLine = container && !/[\r\n]/.test(slice(source, container));
  return inLine
    ? formatInline(after, source.style)
    : formatValue(after, source.style, marginAt(source, node.offset), key);
}

/** `before` is what `text` parses to; the result parses to `after`. */
export function patchText(text: string, before: unknown, after: unknown): string {
  if (before === after) return text;
  const tree = treeOf(text);
  const body = rewrite({ text, style: styleOf(text) }, tree, before, after);
  return text.slice(0, tree.offset) + body + text.slice(tree.offset + tree.length);
}
