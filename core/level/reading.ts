// Reads as much of a file as its schema allows, so that the checks beyond the schema can run in spite of its errors.
import { isList, isObject, isWithin, type JsonObject, type JsonPath, valueAt } from '../json/value';
import { LIMITS } from '../limits';
import type { SchemaFile } from './fields';
import { nameByPath } from './near-miss';
import type { Finding } from './problem';
import { type SchemaFault, schemaFaults, type Validator } from './schema-findings';
import { SchemaNode } from './schema-node';
import { withoutNamesakes } from './versions';

/** Whether all at and below a path was read from the file. `'*'` stands for any index. */
export type IsRead = (...path: JsonPath) => boolean;

export const ALL_READ: IsRead = () => true;

export interface Reading {
  /** The schema's errors. */
  findings: Finding[];
  /** Has the schema's shape: a wrong value is replaced by the one meant, or else by a stand-in. Absent where too much is wrong. */
  value?: JsonObject;
  /** Where the stand-ins are. */
  unread: JsonPath[];
}

/** A mended tag lets the schema see into its object, where the next round may find another. */
const MOST_ROUNDS = 8;

/** A number's stand-in is NaN, which no comparison holds for, so no check finds fault with it. A list keeps its indexes. */
function standIn(node: SchemaNode, isRequired = true): unknown {
  const { type, required = [], discriminator } = node.schema;
  const [member] = node.members;
  const tag = discriminator?.propertyName ?? 'type';
  if (member) return { ...(standIn(member) as JsonObject), [tag]: member.child(tag)?.choices[0] };
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, standIn(node.child(key)!)]));
  if (type === 'array') return [];
  if (type === 'integer' || type === 'number') return Number.NaN;
  return isRequired ? '' : undefined;
}

function standInAt(root: SchemaNode, value: unknown, path: JsonPath): unknown {
  let [node, part, isRequired]: [SchemaNode | undefined, unknown, boolean] = [root, value, true];
  for (const key of path) {
    const parent: SchemaNode | undefined = node?.narrowedTo(part);
    isRequired = typeof key === 'number' || parent?.schema.required?.includes(key) === true;
    [node, part] = [parent?.child(key), valueAt(part, [key])];
  }
  // A list whose only fault is a repeat can be read as it is.
  const most = node?.schema.type === 'array' ? (node.schema.maxItems ?? Infinity) : 0;
  return isList(part) && part.length > 0 && part.length <= most ? part : node && standIn(node, isRequired);
}

function setAt(root: unknown, path: JsonPath, value: unknown): void {
  Reflect.set(valueAt(root, path.slice(0, -1)) as object, path.at(-1)!, value);
}

export function isReadIn(unread: readonly JsonPath[]): IsRead {
  const meets = (path: JsonPath, other: JsonPath): boolean =>
    path.every((key, index) => index >= other.length || key === '*' || key === other[index]);
  return (...path) => !unread.some((other) => meets(path, other));
}

export function readAgainst(
  file: SchemaFile,
  validate: Validator,
  written: unknown,
  name = nameByPath,
): Reading {
  const faultsIn = (value: unknown): SchemaFault[] =>
    schemaFaults(validate, withoutNamesakes(file, value), name, SchemaNode.of(file));
  let faults = faultsIn(written);
  if (faults.length === 0) return { findings: [], value: written as JsonObject, unread: [] };
  const found = new Map(faults.map(({ at, finding }) => [JSON.stringify(at), finding]));
  const findings = (): Finding[] => [...found.values()];
  if (!isObject(written) || found.size >= LIMITS.problems) return { findings: findings(), unread: [] };
  const value = JSON.parse(JSON.stringify(written)) as JsonObject;
  for (let round = 0; faults.some(({ finding }) => finding.meant !== undefined); round++) {
    for (const { finding } of faults)
      if (finding.meant !== undefined) setAt(value, finding.path, finding.meant);
    faults = faultsIn(value);
    for (const { at, finding } of faults)
      if (!found.has(JSON.stringify(at))) found.set(JSON.stringify(at), finding);
    if (round === MOST_ROUNDS || found.size >= LIMITS.problems) return { findings: findings(), unread: [] };
  }
  const unread: JsonPath[] = [];
  for (const { at } of faults.toSorted((a, b) => a.at.length - b.at.length)) {
    if (unread.some((outer) => isWithin(at, outer))) continue;
    const replacement = standInAt(SchemaNode.of(file), value, at);
    if (!isList(replacement) || replacement.length === 0) unread.push(at);
    setAt(value, at, replacement);
  }
  return { findings: findings(), value, unread };
}
