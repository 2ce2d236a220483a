// Two values, walked together with their schema, which gives the labels, the units and the defaults.
import { diffArrays } from 'diff';
import { formatMinified } from '../json/format';
import { canonical } from '../json/hash';
import { numberText } from '../json/number-texts';
import { isList, isObject, type JsonObject, valueAt } from '../json/value';
import { labelOf, wordsOf } from '../level/fields';
import { coordinatesOf, type Point } from '../level/grid';
import { isPoint } from '../level/layout';
import type { SchemaNode } from '../level/schema-node';
import { writtenKey } from '../level/versions';
import { clipped, uncapitalised } from '../wording';
import { type Difference, fromTo } from './difference';

/** Undefined for a key of the user's own. */
type Node = SchemaNode | undefined;

const LONGEST_VALUE = 400;
const MOST_EDITS = 1000;

/** A key that the schema does not list, such as a locale or the user's own, is given as it is written. */
function keyLabel(parent: Node, key: string): string {
  const child = parent?.fields.get(key);
  return child ? labelOf(key, child.schema) : `“${clipped(writtenKey(key))}”`;
}

/** The keys of a table such as the titles join its label, as in "Title (en)". */
function labelsAt(parent: Node, key: string, outer: readonly string[]): string[] {
  const isInTable = parent?.schema.additionalProperties !== undefined && outer.length > 0;
  return isInTable ? outer.with(-1, `${outer.at(-1)} (${clipped(key)})`) : [...outer, keyLabel(parent, key)];
}

/** A cell and no more, unlike a note or a backdrop. */
function isCell(value: unknown): value is JsonObject & Point {
  return isPoint(value) && Object.keys(value).length === 2;
}

function unitOf(node: Node): string {
  const unit = node?.schema['x-unit'];
  return unit ? (unit === '%' ? unit : ` ${unit}`) : '';
}

/** The key whose value says what an entry of a list is: the tag of a union, or its name. */
function namingKey(node: Node, entry: unknown): string | undefined {
  const key = node?.schema.discriminator?.propertyName ?? 'name';
  return typeof valueAt(entry, [key]) === 'string' ? key : undefined;
}

function entryName(node: Node, entry: unknown): string | undefined {
  const key = namingKey(node, entry);
  return key && clipped(String(valueAt(entry, [key])));
}

function fieldsText(node: Node, value: JsonObject, keys = Object.keys(value)): string {
  const own = node?.narrowedTo(value);
  return keys
    .filter((key) => key !== namingKey(node, value))
    .map((key) => `${uncapitalised(keyLabel(own, key))} ${valueText(own?.child(key), value[key])}`)
    .join(', ');
}

function valueText(node: Node, value: unknown): string {
  if (value === undefined) return 'none';
  if (!node) return formatMinified(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return `${value}${unitOf(node)}`;
  if (typeof value === 'string') return node.schema.enum ? wordsOf(value) : value ? `“${value}”` : 'none';
  if (isList(value)) return value.map((entry) => valueText(node.child(0), entry)).join(', ') || 'none';
  if (!isObject(value)) return formatMinified(value);
  if (isCell(value)) return coordinatesOf(value);
  const [name, fields] = [entryName(node, value), fieldsText(node, value)];
  return name && fields ? `${name} (${fields})` : (name ?? fields);
}

function difference(change: Difference['change'], labels: readonly string[], detail: string): Difference {
  const subject = labels.map((label, depth) => (depth > 0 ? uncapitalised(label) : label)).join(': ');
  return { change, subject, detail: clipped(detail, 2 * LONGEST_VALUE) };
}

/** An entry that has been changed goes by its name and its first required number, as in "wave (time 20 seconds)". */
function entryLabel(node: Node, entry: JsonObject): string {
  const { required = [] } = node?.narrowedTo(entry).schema ?? {};
  const numbers = required.filter((key) => typeof entry[key] === 'number').slice(0, 1);
  return `${entryName(node, entry)}${numbers.length > 0 ? ` (${fieldsText(node, entry, numbers)})` : ''}`;
}

/** For a list whose entries stand for themselves, such as events or allowed blocks. */
function entryDifferences(
  node: Node,
  labels: readonly string[],
  before: readonly unknown[],
  after: readonly unknown[],
): Difference[] {
  const runs = diffArrays(before.map(canonical), after.map(canonical), { maxEditLength: MOST_EDITS });
  if (!runs) return [difference('changed', labels, fromTo(`${before.length}`, `${after.length} entries`))];
  const entriesOf = (change: 'added' | 'removed'): string[] =>
    runs.flatMap((run) => (run[change] ? run.value : []));
  const [removed, added] = [entriesOf('removed'), entriesOf('added')];
  const reordered = removed.filter((entry) => {
    const index = added.indexOf(entry);
    return index >= 0 && added.splice(index, 1);
  });
  for (const entry of reordered) removed.splice(removed.indexOf(entry), 1);
  const [gone, come] = [removed, added].map((texts) => texts.map((text) => JSON.parse(text) as unknown));
  const ofGone = gone!.flatMap((entry) => {
    const name = entryName(node, entry);
    const index = name === undefined ? -1 : come!.findIndex((other) => entryName(node, other) === name);
    const [successor] = index < 0 ? [] : come!.splice(index, 1);
    return isObject(entry) && isObject(successor)
      ? fieldDifferences(node?.narrowedTo(entry), entry, successor, [...labels, entryLabel(node, entry)])
      : difference('removed', labels, valueText(node, entry));
  });
  return [
    ...ofGone,
    ...come!.map((entry) => difference('added', labels, valueText(node, entry))),
    ...(reordered.length > 0 ? [difference('changed', labels, 'in another order')] : []),
  ];
}

/** An optional section such as the boss's rules is off until it is written. One with a required part is a value like any other. */
function isSwitch(node: Node, labels: readonly string[]): boolean {
  const { properties = {}, required, default: standIn } = node?.schema ?? {};
  const hasDefaults = Object.values(properties).some((part) => part.default !== undefined);
  return labels.length === 1 && hasDefaults && !required && standIn === undefined;
}

function keyDifferences(
  parent: Node,
  key: string,
  holders: JsonObject[],
  outer: readonly string[],
): Difference[] {
  const node = parent?.child(key);
  const labels = labelsAt(parent, key, outer);
  const [before, after] = holders.map((holder) =>
    Object.hasOwn(holder, key) ? holder[key] : node?.schema.default,
  );
  const present = before ?? after;
  const change = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  if (change !== 'changed' && isObject(present) && isSwitch(node, labels)) {
    const on = `on${fieldsText(node, present).replace(/.+/s, ' ($&)')}`;
    return [difference(change, labels, change === 'added' ? fromTo('off', on) : fromTo(on, 'off'))];
  }
  const [a = isList(present) ? [] : {}, b = isList(present) ? [] : {}] = [before, after];
  if (
    node &&
    isObject(a) &&
    isObject(b) &&
    !isCell(present) &&
    (change === 'changed' || !node.schema.required)
  )
    return fieldDifferences(node, a, b, labels);
  if (node && isList(a) && isList(b) && ![...a, ...b].some(isCell))
    return entryDifferences(node.child(0), labels, a, b);
  // Typed games tell 1.0 from 1, and a 64-bit id has more digits than a number.
  const [from, to] = [before, after].map(
    (value, side) => (node ? undefined : numberText(holders[side]!, key)) ?? valueText(node, value),
  ) as [string, string];
  if (from === to) return [];
  const isNumbers = typeof before === 'number' && typeof after === 'number';
  const detail = fromTo(node && isNumbers ? `${before}` : clipped(from, LONGEST_VALUE), to);
  return [difference(change, labels, detail)];
}

/** A field that is left out counts as its default. `labels` name the sections that the two values lie in. */
export function fieldDifferences(
  node: Node,
  before: JsonObject,
  after: JsonObject,
  labels: readonly string[] = [],
): Difference[] {
  const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...keys].flatMap((key) => keyDifferences(node, key, [before, after], labels));
}
