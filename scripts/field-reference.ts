// The text of docs/reference/field-reference.md. `npm run docs` writes it, and a test fails while it is out of date.
import { dequal } from 'dequal';
import { pathName } from '../core/json/value';
import { KINDS } from '../core/kinds';
import { puzzleKind } from '../core/kinds/puzzle/kind';
import { shiftKind } from '../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE, builtInType } from '../core/level/catalogue';
import {
  COMMON_OBJECT_KEYS,
  type Field,
  fieldsAt,
  follow,
  rangeText,
  type Schema,
  sinceOf,
} from '../core/level/fields';
import bundle from '../schemas/bundle.schema.json';
import campaign from '../schemas/campaign.schema.json';
import project from '../schemas/project.schema.json';
import draft from '../schemas/recovery-draft.schema.json';

const TYPE_NAMES: Record<string, string> = {
  integer: 'whole number',
  string: 'text',
  array: 'list',
  boolean: 'true or false',
};

function code(value: unknown): string {
  return `\`${JSON.stringify(value)}\``;
}

function valueText(schema: Schema): string {
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.items?.enum) return `list of ${valueText(schema.items)}`;
  const type = [schema.type].flat().map((name = '') => TYPE_NAMES[name] ?? name);
  return [type.join(' or '), rangeText(schema)].filter(Boolean).join(', ');
}

function meaningOf(schema: Schema): string {
  const version = sinceOf(schema) > 1 ? `**Version ${sinceOf(schema)}.**` : '';
  return [version, schema.description].join(' ').trim();
}

function table(fields: readonly Field[], depth = 0): string {
  const rows = fields.map(({ path, required, schema }) => {
    const fallback = required ? 'required' : schema.default === undefined ? '' : code(schema.default);
    const cells = [`\`${pathName(path.slice(depth))}\``, valueText(schema), fallback, meaningOf(schema)];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return ['| Key | Value | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

function withParts(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => [field, ...(field.key === 'rules' ? [] : withParts(field.fields))]);
}

/** A list whose entries are objects: of one shape, or of one for each `type`. */
function entries({ path, schema }: Field): string[] {
  const { items = {} } = schema;
  if (items.type !== 'object') return [];
  const fieldsOf = (shape: Schema): Field[] => fieldsAt(shape, shiftKind.schema);
  const types = (items.oneOf ?? []).flatMap((member) => {
    const [shape] = follow(member, shiftKind.schema);
    const fields = fieldsOf(shape).filter(({ key }) => key !== 'type');
    return [`#### "type": ${JSON.stringify(shape.properties?.type?.const)}`, meaningOf(shape), table(fields)];
  });
  const limit = `At most ${schema.maxItems} entries, each of this form${types.length > 0 ? ' for its `type`' : ''}:`;
  return [
    `### ${pathName(path)}`,
    `${meaningOf(schema)} ${limit}`,
    ...(types.length > 0 ? types : [table(fieldsOf(items))]),
  ];
}

function levels(): (string | string[])[] {
  const [puzzle, shift] = [puzzleKind.fields, shiftKind.fields];
  const inBoth = (field: Field): boolean =>
    [puzzle, shift].every((fields) => fields.some(({ schema }) => dequal(schema, field.schema)));
  const own = (fields: readonly Field[]): string =>
    table(withParts(fields.filter((field) => !inBoth(field))));
  const rules = shift.find(({ key }) => key === 'rules')?.fields ?? [];
  return [
    ['## Every level', table(withParts(puzzle.filter(inBoth)))],
    puzzle.filter(({ key }) => key === 'notes').flatMap(entries),
    ['## Puzzles', own(puzzle), '[Puzzle rules](puzzle-rules.md) describes the blocks of a program.'],
    [
      '## Shifts',
      own(shift),
      '### rules',
      table(
        rules.filter(({ fields }) => fields.length === 0),
        1,
      ),
    ],
    ...rules
      .filter(({ fields }) => fields.length > 0)
      .flatMap(({ path, schema, fields }) => [`### ${pathName(path)}`, meaningOf(schema), table(fields, 2)]),
    rules.flatMap((field) => entries(field)),
  ];
}

function objects(): string[] {
  const isCommon = ({ key }: Field): boolean => COMMON_OBJECT_KEYS.includes(key);
  return [
    '## Objects',
    table(builtInType('table').fields.filter((field) => isCommon(field) && field.key !== 'type')),
    ...[...BUILT_IN_CATALOGUE.values()].flatMap(({ name, description, layer, resizable, fields: all }) => {
      const holders = KINDS.filter(({ objectTypes }) => objectTypes.includes(name)).map(
        (kind) => `${kind.name}s`,
      );
      const kinds = holders.length === KINDS.length ? 'both kinds' : `${holders.join(' and ')} only`;
      const fields = all.filter((field) => !isCommon(field));
      const facts = `${description} (${layer}; ${resizable ? 'any size' : 'one cell'}; ${kinds})`;
      return [`### "type": "${name}"`, facts, ...(fields.length > 0 ? [table(fields)] : [])];
    }),
  ];
}

function projectFile(): string[] {
  const { objectType, field, sprite, theme, stamp } = project.definitions;
  const parts = Object.entries({
    'A type': objectType,
    'A field': field,
    'A sprite': sprite,
    'A theme': theme,
    'A stamp': stamp,
  });
  // A field's `items` is a field again, so references are followed only one step.
  const keysOf = ({ properties }: { properties: object }): Field[] =>
    Object.entries(properties).map(([key, declared]) => {
      const [schema] = follow(declared as Schema, project);
      return { key, path: [key], label: key, required: false, schema, fields: [] };
    });
  return [
    '## parlour.json',
    table(keysOf(project)),
    ...parts.flatMap(([title, part]) => [`### ${title}`, part.description, table(keysOf(part))]),
  ];
}

export function fieldReference(): string {
  const { envelope } = bundle.definitions;
  const others = [campaign, bundle, ...KINDS.map(({ schema }) => schema)];
  const parts = [
    '# Field reference',
    'Made from `schemas/` by `npm run docs`; change the schemas, not this page.',
    'A key that is marked with a version, and all within it, is read only in a file of at least that [`formatVersion`](formats.md#versions).',
    ...levels(),
    ...objects(),
    ['## campaign.json', table(withParts(fieldsAt(campaign, campaign, others)))],
    ...projectFile(),
    ['## Bundles', table(fieldsAt(envelope, bundle, others))],
    ['Each entry of `levels`:', table(fieldsAt(envelope.properties.levels.items, bundle, others))],
    ['## Recovery copies', table(fieldsAt(draft, draft, others))],
  ];
  return `${parts.flat().join('\n\n')}\n`;
}
