// The types and fields that an import adds to a project. Nothing that the project has is changed, but a list of choices may grow.
import { isList, type JsonPath, valueAt, withValue } from '../../json/value';
import { COMMON_OBJECT_KEYS, type Field } from '../../level/fields';
import type { FieldDefinition } from '../../level/level';
import { fitsSchema } from '../../level/own-fields';
import { whyNotFieldName, whyNotName } from '../../project/names';
import { capitalised } from '../../wording';
import type { ForeignField } from './foreign-map';

/** A value to put at a path in parlour.json. */
export interface ProjectEdit {
  path: JsonPath;
  value: unknown;
}

export function withEdits(project: unknown, edits: readonly ProjectEdit[]): unknown {
  return edits.reduce((all, { path, value }) => withValue(all, path, value), project);
}

/** What holds fields: the level, a type of object, the player or the target. */
export interface FieldOwner {
  /** Those that it has already. */
  fields: readonly Field[];
  /** Where parlour.json defines its fields. The player and the target have no such place, so theirs stay keys of the user's own. */
  path?: JsonPath;
  isLevel?: boolean;
}

/** Undefined where the values have no one type that a field can have. They stay as keys of the user's own. */
function definitionOf(uses: readonly ForeignField[]): FieldDefinition | undefined {
  const types = new Set(uses.map(({ type }) => type));
  if (types.has('number')) types.delete('integer');
  const [type, second] = types;
  if (!type || types.size > 1 || second || new Set(uses.map(({ isList }) => Boolean(isList))).size > 1)
    return undefined;
  const choices =
    uses.every(({ choices }) => choices?.length) &&
    uses.flatMap(({ choices = [], value }) => [...choices, ...[value ?? []].flat().map(String)]);
  const item: FieldDefinition = choices ? { enum: [...new Set(choices)] } : { type };
  return uses[0]?.isList ? { type: 'array', items: item } : item;
}

function fits({ schema }: Field, { type, value }: ForeignField): boolean {
  if (value === undefined) return true;
  if ((schema.items ?? schema).format === 'reference' && type !== 'reference') return false;
  // A cell is still in pixels here, and is put on the map later.
  const asStored = (item: unknown): unknown => (type === 'cell' ? { x: 0, y: 0 } : item);
  return fitsSchema(schema, isList(value) ? value.map(asStored) : asStored(value));
}

/** `type`, `myType`, `myType2` and so on. */
function candidateKey(name: string, attempt: number): string {
  if (attempt === 0) return name;
  const clean = Array.from(name.replaceAll(/\p{Cc}/gu, ' ').trim())
    .slice(0, 30)
    .join('');
  return `my${capitalised(clean || 'field')}${attempt > 1 ? attempt : ''}`;
}

function isReserved(key: string, { isLevel }: FieldOwner): boolean {
  return Boolean(
    isLevel ? whyNotFieldName(key, 'level') : COMMON_OBJECT_KEYS.includes(key) || whyNotName(key),
  );
}

/** Gives the key that each field's values go under, by the field's name, and adds to `edits` what defines it. */
export function defineFields(
  owner: FieldOwner,
  all: readonly ForeignField[],
  project: unknown,
  edits: ProjectEdit[],
): Map<string, string> {
  const byName = new Map<string, ForeignField[]>();
  for (const field of all) {
    if (!byName.has(field.name)) byName.set(field.name, []);
    byName.get(field.name)!.push(field);
  }
  const keys = new Map<string, string>();

  function takes(key: string, uses: readonly ForeignField[]): boolean {
    const [known, definition] = [owner.fields.find((field) => field.key === key), definitionOf(uses)];
    const path = owner.path && [...owner.path, key];
    if (!known) {
      if (path && valueAt(project, path) !== undefined) return false;
      if (path && definition) edits.push({ path, value: definition });
      return true;
    }
    if (uses.every((use) => fits(known, use))) return true;
    const toChoices = definition?.items ? ['items', 'enum'] : ['enum'];
    const [had, has] = [path && valueAt(project, [...path, ...toChoices]), valueAt(definition, toChoices)];
    if (!path || !isList(had) || !isList(has)) return false;
    edits.push({ path: [...path, ...toChoices], value: [...new Set([...had, ...has])] });
    return true;
  }

  for (const [name, uses] of byName)
    for (let attempt = 0; !keys.has(name); attempt++) {
      const key = candidateKey(name, attempt);
      const isAnothers = attempt > 0 && (byName.has(key) || [...keys.values()].includes(key));
      if (!isAnothers && !isReserved(key, owner) && takes(key, uses)) keys.set(name, key);
    }
  return keys;
}
