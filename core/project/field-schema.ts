// From a field as parlour.json defines it to the schema that checks and forms read.
import common from '../../schemas/common.schema.json';
import schema from '../../schemas/project.schema.json';
import type { Schema } from '../level/fields';
import type { FieldDefinition } from '../level/level';

const { x, y } = common.definitions;
const { pattern, patternErrorMessage } = schema.definitions.objectType.properties.color;

/** The types of field that JSON Schema lacks. */
const OWN_TYPES: Readonly<Record<string, Schema>> = {
  color: { type: 'string', format: 'color', pattern, patternErrorMessage },
  cell: { type: 'object', format: 'cell', required: ['x', 'y'], properties: { x, y } },
  reference: { type: 'string', format: 'reference' },
};

const SPELLINGS: Readonly<Record<string, string>> = { colour: 'color', list: 'array' };

/** Keys of JSON Schema that a designer may expect to count, and that do not. */
export const UNCHECKED_KEYWORDS = [
  'const',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'pattern',
  'minItems',
  'uniqueItems',
];

/** However it is spelt. Undefined for an enum that gives no other. */
export function typeOf({ type, format = '' }: FieldDefinition): string | undefined {
  const name = type === 'string' && ['color', 'colour', 'reference'].includes(format) ? format : type;
  return name && name !== 'enum' ? (SPELLINGS[name] ?? name) : undefined;
}

function choiceSchema(choices: readonly (string | number)[], type: string | undefined): Schema {
  const numbers = choices.filter((choice) => typeof choice === 'number');
  if (numbers.length === 0) return { enum: choices.map(String) };
  return { type: type ?? (numbers.every(Number.isInteger) ? 'integer' : 'number'), 'x-choices': numbers };
}

export function schemaOf(definition: FieldDefinition): Schema {
  const { title, description, items, to, minimum, maximum, maxLength, maxItems } = definition;
  const type = typeOf(definition);
  const parts: Schema = {
    'x-label': title || undefined,
    description,
    default: definition.default,
    ...(definition.enum ? choiceSchema(definition.enum, type) : (OWN_TYPES[type ?? ''] ?? { type })),
    ...((type === 'integer' || type === 'number') && { minimum, maximum }),
    ...(type === 'string' && { maxLength }),
    ...(type === 'reference' && { 'x-to': to }),
    ...(type === 'array' && items && { items: schemaOf(items), maxItems }),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
}

function whyNotChoices(choices: readonly (string | number)[], type: string | undefined): string | undefined {
  if (choices.some((choice) => typeof choice !== typeof choices[0]))
    return 'has an "enum" that mixes words and numbers';
  const types =
    typeof choices[0] === 'string'
      ? ['string']
      : choices.every(Number.isInteger)
        ? ['integer', 'number']
        : ['number'];
  if (type && !types.includes(type))
    return `has an "enum" whose choices are of the type "${types[0]}", not "${type}"`;
  return undefined;
}

/** What is wrong with a field that fits the schema, as the rest of a sentence about it. */
export function whyNotField(field: FieldDefinition, isItem: boolean): string | undefined {
  const { items, minimum = -Infinity, maximum = Infinity } = field;
  const type = typeOf(field);
  if (field.enum) return whyNotChoices(field.enum, type);
  if (field.type === 'enum') return 'needs its choices, such as "enum": ["a", "b"]';
  if (!type) return 'needs a "type" or an "enum"';
  if (minimum > maximum) return `has a minimum, ${minimum}, above its maximum, ${maximum}`;
  if (type === 'array' && isItem) return 'is an array, but a list cannot hold lists';
  return type === 'array' && !items ? 'is an array, so it needs "items"' : undefined;
}
