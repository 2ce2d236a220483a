// What parlour.json defines, and where a level uses it. These read the file as it is written, bad definitions too.
import { dequal } from 'dequal';
import type { CheckedLevel } from '../../check/check-level';
import { isList, isObject, type JsonPath, valueAt } from '../../json/value';
import { CELLS } from '../../level/cell-kinds';
import { counted } from '../../wording';

export interface Definition {
  what: 'type' | 'field' | 'theme';
  name: string;
  /** The type that a field belongs to. Absent for a field of the level. */
  type?: string;
}

/** Where it stands in parlour.json. */
export function pathOfDefinition({ what, name, type }: Definition): JsonPath {
  if (what !== 'field') return [what === 'type' ? 'objectTypes' : 'themes', name];
  return type === undefined ? ['levelFields', name] : ['objectTypes', type, 'fields', name];
}

/** The names of the definitions of one sort, in the file's order. */
export function namesIn(project: unknown, sort: Omit<Definition, 'name'>): string[] {
  const all = valueAt(project, pathOfDefinition({ ...sort, name: '' }).slice(0, -1));
  return Object.keys(isObject(all) ? all : {});
}

/** The path of each `type` that names it, each key that holds it, or each `terrain` that names it. */
export function usesOf(definition: Definition, { value }: Pick<CheckedLevel, 'value'>): JsonPath[] {
  const { what, name, type } = definition;
  const isNamed = (path: JsonPath): boolean => valueAt(value, path) === name;
  if (what === 'theme') return CELLS.map((cell) => ['looks', cell, 'terrain']).filter(isNamed);
  if (what === 'field' && type === undefined) return valueAt(value, [name]) === undefined ? [] : [[name]];
  const objects = valueAt(value, ['objects']);
  return (isList(objects) ? objects : []).flatMap((object, index): JsonPath[] => {
    if (what === 'type') return [['objects', index, 'type']].filter(isNamed);
    const hasField = valueAt(object, ['type']) === type;
    return hasField && valueAt(object, [name]) !== undefined ? [['objects', index, name]] : [];
  });
}

/** Such as "3 objects", for a list of the levels that use it. */
export function usesText({ what, type }: Definition, uses: readonly JsonPath[]): string {
  if (what === 'theme') return uses.map(([, cell]) => cell).join(', ');
  return what === 'field' && type === undefined ? 'sets it' : counted(uses.length, 'object');
}

/** The keys of a definition that decide whether a level is valid, and how it plays. */
const RULE_KEYS = {
  type: ['layer', 'like'],
  field: ['type', 'enum', 'items', 'to', 'minimum', 'maximum', 'maxLength', 'maxItems'],
  theme: [],
} as const;

function definitionsIn(project: unknown): Definition[] {
  const all = (sort: Omit<Definition, 'name'>): Definition[] =>
    namesIn(project, sort).map((name) => ({ ...sort, name }));
  const types = all({ what: 'type' });
  return [
    ...types,
    ...types.flatMap(({ name }) => all({ what: 'field', type: name })),
    ...all({ what: 'field' }),
    ...all({ what: 'theme' }),
  ];
}

/** The definitions that two versions of parlour.json do not agree on, but for titles, pictures and the like. */
export function changedRules(before: unknown, after: unknown): Definition[] {
  const rulesIn = (project: unknown, definition: Definition): unknown => {
    const written = valueAt(project, pathOfDefinition(definition));
    return written && RULE_KEYS[definition.what].map((key) => valueAt(written, [key]));
  };
  const added = definitionsIn(after).filter((each) => valueAt(before, pathOfDefinition(each)) === undefined);
  return [...definitionsIn(before), ...added].filter(
    (each) => !dequal(rulesIn(before, each), rulesIn(after, each)),
  );
}
