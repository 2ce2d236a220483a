// Reads the parts of a parlour.json one at a time, so that a mistake costs only the part that it is in.
import type { ErrorObject } from 'ajv';
import common from '../../schemas/common.schema.json';
import { isFieldDefinition, isSpriteDefinition } from '../../schemas/generated/validators';
import schema from '../../schemas/project.schema.json';
import { isObject, type JsonPath, valueAt, withValue } from '../json/value';
import { type Field, fieldsAt, type Schema } from '../level/fields';
import type { FieldDefinition } from '../level/level';
import { nameByPath } from '../level/near-miss';
import { addValueErrors } from '../level/own-fields';
import { error, type Finding } from '../level/problem';
import { schemaFaults, type Validator } from '../level/schema-findings';
import { joinPath, picturePathFault, type Sprite } from '../level/sprite';
import { clipped } from '../wording';
import { whyNotFieldName } from './names';

/** A sprite, and where parlour.json names it. */
export interface NamedSprite {
  sprite: Sprite;
  at: JsonPath;
}

const { x, y } = common.definitions;
const { pattern, patternErrorMessage } = schema.definitions.objectType.properties.color;

/** The types of field that JSON Schema lacks. */
const OWN_TYPES: Readonly<Record<string, Schema>> = {
  color: { type: 'string', format: 'color', pattern, patternErrorMessage },
  cell: { type: 'object', format: 'cell', required: ['x', 'y'], properties: { x, y } },
  reference: { type: 'string', format: 'reference' },
};

function schemaOf(definition: FieldDefinition): Schema {
  const { title, description, type, items, to, minimum, maximum, maxLength, maxItems } = definition;
  const parts: Schema = {
    'x-label': title || undefined,
    description,
    default: definition.default,
    ...(definition.enum ? { enum: definition.enum } : (OWN_TYPES[type ?? ''] ?? { type })),
    ...((type === 'integer' || type === 'number') && { minimum, maximum }),
    ...(type === 'string' && { maxLength }),
    ...(type === 'reference' && { 'x-to': to }),
    ...(type === 'array' && items && { items: schemaOf(items), maxItems }),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
}

/** What is wrong with a field that fits the schema, as the rest of a sentence about it. */
function whyNotField(field: FieldDefinition, isItem: boolean): string | undefined {
  const { type, items, minimum = -Infinity, maximum = Infinity } = field;
  if (field.enum)
    return type && type !== 'string' ? 'has an "enum", so its type can only be "string"' : undefined;
  if (!type) return 'needs a "type" or an "enum"';
  if (minimum > maximum) return `has a minimum, ${minimum}, above its maximum, ${maximum}`;
  if (type === 'array' && isItem) return 'is an array, but a list cannot hold lists';
  return type === 'array' && !items ? 'is an array, so it needs "items"' : undefined;
}

export class ProjectReader {
  readonly findings: Finding[] = [];
  readonly sprites: NamedSprite[] = [];

  constructor(
    private readonly value: unknown,
    private readonly folder: string,
  ) {}

  /** `says` is the rest of a sentence about the value at `at`. */
  report(at: JsonPath, says: string, code = 'definition'): undefined {
    this.findings.push(error(code, `${nameByPath(at)} ${says}`, at));
  }

  /** Reports where `value`, which stands at `at`, fails `validate`. Returns the keys of it that are wrong, or `undefined` for itself. */
  wrongKeys(at: JsonPath, validate: Validator, value = valueAt(this.value, at)): unknown[] {
    return schemaFaults(validate, value, (path) => nameByPath([...at, ...path])).map(({ finding }) => {
      this.findings.push({ ...finding, path: [...at, ...finding.path] });
      return finding.path[0];
    });
  }

  /** The keys of the object at `at`, if there is one. */
  namesAt(at: JsonPath): string[] {
    const value = valueAt(this.value, at);
    if (value !== undefined && !isObject(value)) this.report(at, 'must be an object in { }', 'schema');
    return isObject(value) ? Object.keys(value) : [];
  }

  sprite(at: JsonPath): Sprite | undefined {
    const written = valueAt(this.value, at);
    if (written === undefined) return undefined;
    if (!isSpriteDefinition(written)) return void this.wrongKeys(at, isSpriteDefinition);
    const { image, x, y, width, height } = typeof written === 'string' ? { image: written } : written;
    const fault = picturePathFault(image);
    if (fault) return this.report(at, `is "${clipped(image)}", but ${fault}`, 'picture');
    const sprite = { path: joinPath(this.folder, image), x, y, width, height };
    this.sprites.push({ sprite, at });
    return sprite;
  }

  fields(at: JsonPath, owner: Parameters<typeof whyNotFieldName>[1]): Field[] {
    return this.namesAt(at).flatMap((key) => {
      const why = whyNotFieldName(key, owner);
      const field = why ? this.report([...at, key], `cannot be defined: ${why}`) : this.field([...at, key]);
      return field ? fieldsAt({ properties: { [key]: field } }, schema) : [];
    });
  }

  private field(at: JsonPath): Schema | undefined {
    const written = valueAt(this.value, at);
    if (!isFieldDefinition(written)) return void this.wrongKeys(at, isFieldDefinition);
    const [why, whyNotItems] = [
      whyNotField(written, false),
      written.items && whyNotField(written.items, true),
    ];
    if (why) return this.report(at, why);
    if (whyNotItems) return this.report([...at, 'items'], whyNotItems);
    const field = schemaOf(written);
    if (written.default === undefined) return field;
    const errors: ErrorObject[] = [];
    addValueErrors(errors, field, written.default, ['default']);
    this.wrongKeys(
      at,
      Object.assign(() => false, { errors }),
    );
    return errors.length === 0 ? field : (withValue(field, ['default'], undefined) as Schema);
  }
}
