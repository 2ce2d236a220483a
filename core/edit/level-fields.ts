// The fields of a level as a whole, by their dotted paths: the columns of the campaign's table, and what `parlour set` sets.
import type { CheckedLevel } from '../check/check-level';
import { isObject, type JsonObject, type JsonPath, valueAt } from '../json/value';
import { type Field, fieldsAt, type Schema, type SchemaFile } from '../level/fields';
import { titleLocale } from '../level/level';
import { nearest } from '../level/near-miss';
import { PAR_KEYS } from '../level/play-key';
import { hideNamesakes } from '../level/versions';
import { memoizeWeak } from '../memoize';
import { uncapitalised } from '../wording';

export interface LevelField extends Pick<Field, 'label' | 'path' | 'required' | 'schema'> {
  /** Such as `rules.movement.walkSpeed`. */
  name: string;
  /** The objects that it stands in, outermost first. */
  sections: readonly Field[];
  /** It stands for a section that is on while it is there, such as `rules.tips`. Its value is true or false. */
  isSwitch?: boolean;
}

/** A field of one level. */
export interface FieldValue {
  field: LevelField;
  /** The level's own, or else the default, if there is one. */
  value: unknown;
  isOwn: boolean;
}

/** Each of these has its own way of being changed, which keeps the rest of the level and the campaign in step. */
export const FIXED_KEYS: readonly string[] = [
  'kind',
  'formatVersion',
  'id',
  'slug',
  'width',
  'height',
  'map',
  'backdrop',
  'objects',
  'defaultActions',
  'notes',
  'variants',
  ...PAR_KEYS,
];

const TITLE_IN_LOCALE = /^title\.([a-z]{2,3}(?:[-_][a-zA-Z\d]+)*)$/;

/** A section without a default is a mechanic that is off while it is absent. Looks are never off. */
function canBeOff({ path, required, schema }: Field): boolean {
  return !required && schema.default === undefined && path[0] !== 'looks';
}

/** Such as "Boss: speed". */
function labelWithin(sections: readonly Field[], { label }: Field): string {
  const [first, ...rest] = [
    ...sections.filter(({ key }) => key !== 'rules').map((each) => each.label),
    label,
  ];
  return rest.length > 0 ? `${first}: ${rest.map(uncapitalised).join(' ')}` : label;
}

function flattened(field: Field, sections: readonly Field[] = []): LevelField[] {
  const { path, required, schema, fields } = field;
  const own = { name: path.join('.'), label: labelWithin(sections, field), path, required, schema, sections };
  if (fields.length === 0 || schema.format) return [own];
  const parts = fields.flatMap((part) => flattened(part, [...sections, field]));
  if (!canBeOff(field)) return parts;
  const switchSchema = { type: 'boolean', default: false, description: schema.description };
  return [{ ...own, schema: switchSchema, isSwitch: true }, ...parts];
}

const fieldsBySchema = new WeakMap<SchemaFile, ReadonlyMap<string, LevelField>>();

/** All that a level of this kind can have in this project, by name. `title` is the title in the locale that is shown. */
function fieldsOfLevel({ schema, catalogue }: CheckedLevel): ReadonlyMap<string, LevelField> {
  let byName = fieldsBySchema.get(schema);
  if (!byName) {
    const own = catalogue.project?.levelFields ?? [];
    const fields = fieldsAt(schema, schema)
      .filter(({ key }) => !FIXED_KEYS.includes(key) || own.some((field) => field.key === key))
      .flatMap((field) => flattened(own.find(({ key }) => key === field.key) ?? field))
      .map((field) => (field.name === 'title' ? { ...field, schema: titleSchema(field.schema) } : field));
    byName = new Map(fields.map((field) => [field.name, field]));
    fieldsBySchema.set(schema, byName);
  }
  return byName;
}

function titleSchema({ additionalProperties }: Schema): Schema {
  return { ...additionalProperties, description: 'What players see the level called.' };
}

/** The level's value as editing sees it, with its namesakes hidden. Undefined where the text is no JSON object. */
export const editedValueOf = memoizeWeak(({ schema, value }: CheckedLevel): JsonObject | undefined =>
  isObject(value) ? hideNamesakes(schema, value) : undefined,
);

/** `title.fr` is the title in that locale. */
export function fieldNamed(checked: CheckedLevel, name: string): LevelField | undefined {
  const fields = fieldsOfLevel(checked);
  const [, locale] = TITLE_IN_LOCALE.exec(name) ?? [];
  const title = name === 'title' || locale ? fields.get('title') : undefined;
  if (!title) return fields.get(name);
  const titles = valueAt(checked.value, ['title']);
  const path: JsonPath = ['title', locale ?? titleLocale(isObject(titles) ? titles : {})];
  return locale ? { ...title, name, path, label: `Title (${locale})`, required: false } : { ...title, path };
}

/** Why a level takes no value for a field. */
export interface Blank {
  /** As a clause. */
  why: string;
  /** The name of the field's section, where it is only that this is off. */
  off?: string;
}

/** Of the field of this name. `level` is the level's value, perhaps half way through an edit. */
export function whyBlank(
  checked: CheckedLevel,
  name: string,
  level = editedValueOf(checked),
): Blank | undefined {
  const { kind } = checked;
  const field = fieldNamed(checked, name);
  if (!level) return { why: 'its file cannot be read as a level' };
  if (!field) return { why: `this ${kind.name} has no such field` };
  const unused = [...field.sections, field]
    .map(({ schema }) => kind.whyUnused?.(level, schema))
    .find(Boolean);
  if (unused) return { why: unused };
  const off = field.sections
    .find((each) => canBeOff(each) && valueAt(level, each.path) === undefined)
    ?.path.join('.');
  return off ? { why: `${off} is off`, off } : undefined;
}

export function valueIn(level: JsonObject, field: LevelField): FieldValue {
  const own = valueAt(level, field.path);
  const isOwn = own !== undefined;
  return { field, isOwn, value: field.isSwitch ? isOwn : isOwn ? own : field.schema.default };
}

/** Undefined where the level has no such field: it is of another kind or service, or the field's section is off. */
export function fieldValueOf(checked: CheckedLevel, name: string): FieldValue | undefined {
  const [level, field] = [editedValueOf(checked), fieldNamed(checked, name)];
  return level && field && !whyBlank(checked, name) ? valueIn(level, field) : undefined;
}

/** Each field that any of these levels can have, once, with a title for each locale where they have several. */
export function fieldsAmong(levels: readonly CheckedLevel[]): LevelField[] {
  const parsed = levels.filter(({ value }) => isObject(value));
  const locales = new Set(
    parsed
      .map(({ value }) => valueAt(value, ['title']))
      .flatMap((all) => (isObject(all) ? Object.keys(all) : [])),
  );
  const titles = locales.size > 1 ? [...locales].map((locale) => `title.${locale}`) : [];
  const fields = [...new Map(parsed.map((level) => [level.schema, level])).values()].flatMap((level) =>
    ['title', ...titles, ...fieldsOfLevel(level).keys()].flatMap((name) => fieldNamed(level, name) ?? []),
  );
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

/** The names that a mistaken one may be meant as: with a slip of the finger, without its sections, a section itself, or else those of its section. */
export function namesNear(written: string, names: readonly string[]): string[] {
  const parts = written.split('.');
  const tailOf = (name: string, length: number): string => name.split('.').slice(-length).join('.');
  const below = names.filter((name) => name.startsWith(`${written}.`));
  if (below.length > 0) return below;
  for (let length = parts.length; length > 0; length--) {
    const tail = nearest(
      tailOf(written, length),
      names.map((name) => tailOf(name, length)),
    );
    if (tail) return names.filter((name) => tailOf(name, length) === tail);
  }
  const section = parts.slice(0, -1).join('.');
  return parts.length > 2 ? names.filter((name) => name.startsWith(`${section}.`)) : [];
}
