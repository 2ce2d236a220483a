// The text of docs/field-reference.md. `npm run docs` writes it, and a test fails while it is out of date.
import { pathName } from '../core/json/value';
import {
  type Field,
  fieldsAt,
  LEVEL_FIELDS,
  objectFields,
  rangeText,
  type Schema,
} from '../core/level/fields';
import { OBJECT_TYPES } from '../core/level/object-types';
import bundle from '../schemas/bundle.schema.json';
import campaign from '../schemas/campaign.schema.json';
import draft from '../schemas/recovery-draft.schema.json';

const TYPE_NAMES: Record<string, string> = {
  integer: 'whole number',
  string: 'text',
  array: 'list',
  boolean: 'true or false',
};
const PLACE_KEYS = ['id', 'type', 'x', 'y', 'width', 'height'];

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

function table(fields: readonly Field[], depth = 0): string {
  const rows = fields.map(({ path, required, schema }) => {
    const fallback = required ? 'required' : schema.default === undefined ? '' : code(schema.default);
    const cells = [
      `\`${pathName(path.slice(depth))}\``,
      valueText(schema),
      fallback,
      schema.description ?? '',
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return ['| Key | Value | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

function withParts(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => [field, ...(field.key === 'rules' ? [] : withParts(field.fields))]);
}

function levels(): (string | string[])[] {
  const { puzzle, shift } = LEVEL_FIELDS;
  const inBoth = (field: Field): boolean =>
    [puzzle, shift].every((fields) => fields.some(({ schema }) => schema === field.schema));
  const own = (fields: readonly Field[]): string =>
    table(withParts(fields.filter((field) => !inBoth(field))));
  const rules = shift.find(({ key }) => key === 'rules')?.fields ?? [];
  return [
    ['## Every level', table(withParts(puzzle.filter(inBoth)))],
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
      .flatMap(({ path, schema, fields }) => [
        `### ${pathName(path)}`,
        schema.description ?? '',
        table(fields, 2),
      ]),
  ];
}

function objects(): string[] {
  const isPlace = ({ key }: Field): boolean => PLACE_KEYS.includes(key);
  return [
    '## Objects',
    table(objectFields('table').filter((field) => isPlace(field) && field.key !== 'type')),
    ...OBJECT_TYPES.shift.flatMap(({ name, description, layer, resizable }) => {
      const kinds = OBJECT_TYPES.puzzle.some((type) => type.name === name) ? 'both kinds' : 'shifts only';
      const fields = objectFields(name).filter((field) => !isPlace(field));
      const facts = `${description} (${layer}; ${resizable ? 'any size' : 'one cell'}; ${kinds})`;
      return [`### "type": "${name}"`, facts, ...(fields.length > 0 ? [table(fields)] : [])];
    }),
  ];
}

export function fieldReference(): string {
  const { envelope } = bundle.definitions;
  const others = [campaign, bundle];
  const parts = [
    '# Field reference',
    'Made from `schemas/` by `npm run docs`; change the schemas, not this page.',
    ...levels(),
    ...objects(),
    ['## campaign.json', table(fieldsAt(campaign, campaign.$id, others))],
    ['## Bundles', table(fieldsAt(envelope, bundle.$id, others))],
    ['Each entry of `levels`:', table(fieldsAt(envelope.properties.levels.items, bundle.$id, others))],
    ['## Recovery drafts', table(fieldsAt(draft, draft.$id, others))],
  ];
  return `${parts.flat().join('\n\n')}\n`;
}
