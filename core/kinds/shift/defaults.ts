// Fills in a shift's defaults, which are declared only in the schemas.
import commonSchema from '../../../schemas/common.schema.json';
import objectsSchema from '../../../schemas/objects.schema.json';
import shiftSchema from '../../../schemas/shift.schema.json';
import { numberTextsOf } from '../../json/number-texts';
import { isObject, type JsonObject } from '../../json/value';
import type { EndingRules, Shift, ShiftObject, ShiftRules } from '../../level/level';
import { memoizeWeak } from '../../memoize';

interface Field {
  default?: unknown;
  properties?: Record<string, Field>;
}

type OptionalSection = 'boss' | 'tips' | 'energy' | 'chaos' | 'hints' | 'endings';
type Filled<Value> = Value extends object ? Required<Value> : Value;

export type ResolvedRules = {
  [Key in Exclude<keyof ShiftRules, OptionalSection>]-?: Filled<NonNullable<ShiftRules[Key]>>;
} & { [Key in OptionalSection]?: Filled<ShiftRules[Key]> };

export type Resolved<Type extends ShiftObject['type']> = Required<Extract<ShiftObject, { type: Type }>>;

const RULES = shiftSchema.properties.rules;

const fieldsOf = memoizeWeak((schema: Field) => Object.entries(schema.properties ?? {}));

/** In the schema's order, and without keys that it does not know. It fills `result`, since spreading it into another object is slow. */
function filled(schema: Field, given: unknown, result = numberTextsOf(given)): JsonObject {
  for (const [key, field] of fieldsOf(schema)) {
    const value = (isObject(given) ? given[key] : undefined) ?? field.default;
    if (value !== undefined) result[key] = field.properties ? filled(field, value) : value;
  }
  return result;
}

/** The level's rules with every default written out. A section that is off stays absent. */
export function resolveRules(level: Pick<Shift, 'rules'>): ResolvedRules {
  return filled(RULES, level.rules) as ResolvedRules;
}

/** The endings have names even where their section is off. */
export function endingNames(rules: ShiftRules): Required<EndingRules> {
  return filled(RULES.properties.endings, rules.endings) as Required<EndingRules>;
}

export function seedOf(level: Pick<Shift, 'seed'>): number {
  return level.seed ?? shiftSchema.properties.seed.default;
}

export function facingOf<Facing extends string>(thing: { direction?: Facing }): Facing {
  return thing.direction ?? (commonSchema.definitions.direction.default as Facing);
}

/** The objects of one type, each with the defaults of its own fields written out. */
export function resolveObjects<Type extends ShiftObject['type']>(
  level: Pick<Shift, 'objects'>,
  type: Type,
): Resolved<Type>[] {
  const schema = objectsSchema.definitions[type] as Field;
  const { width, height } = objectsSchema.definitions;
  const shared = { width: width.default, height: height.default, direction: facingOf({}) };
  return (level.objects ?? [])
    .filter((object) => object.type === type)
    .map(
      (object) =>
        filled(schema, object, Object.assign(numberTextsOf(object), shared)) as unknown as Resolved<Type>,
    );
}
