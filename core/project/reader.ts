// Reads the parts of a parlour.json one at a time, so that a mistake costs only the part that it is in.
import type { ErrorObject } from 'ajv';
import { isFieldDefinition, isSpriteDefinition } from '../../schemas/generated/validators';
import schema from '../../schemas/project.schema.json';
import { isObject, type JsonPath, valueAt, withValue } from '../json/value';
import { type Field, fieldsAt, type Schema } from '../level/fields';
import { nameByPath } from '../level/near-miss';
import { addValueErrors } from '../level/own-fields';
import { error, type Finding, warning } from '../level/problem';
import { schemaFaults, type Validator } from '../level/schema-findings';
import { joinPath, picturePathFault, type Sprite } from '../level/sprite';
import { clipped } from '../wording';
import { schemaOf, UNCHECKED_KEYWORDS, whyNotField } from './field-schema';
import { whyNotFieldName } from './names';

/** A sprite, and where parlour.json names it. */
export interface NamedSprite {
  sprite: Sprite;
  at: JsonPath;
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
    for (const path of [at, [...at, 'items']])
      for (const key of UNCHECKED_KEYWORDS)
        if (valueAt(this.value, [...path, key]) !== undefined) {
          const message = `${nameByPath(path)} has "${key}", which Parlour keeps but does not check`;
          this.findings.push(warning('unchecked', message, [...path, key]));
        }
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
