// Fills in a shift's defaults, which are declared only in the schemas.
import commonSchema from '../../../schemas/common.schema.json';
import objectsSchema from '../../../schemas/objects.schema.json';
import shiftSchema from '../../../schemas/shift.schema.json';
import { numberTextsOf } from '../../json/number-texts';
import { isObject, type JsonObject } from '../../json/value';
import { PLAIN_MODEL } from '../../level/catalogue';
import type { Schema } from '../../level/fields';
import type {
  ChaosRules,
  EndingRules,
  MenuItem,
  Shift,
  ShiftObject,
  ShiftRules,
  Stars,
  TimelineEvent,
} from '../../level/level';
import { memoizeWeak } from '../../memoize';

type OptionalSection = 'boss' | 'tips' | 'energy' | 'chaos' | 'hints' | 'endings';
/** A level of version 1 lacks these even as defaults. Each is off while it is absent. */
type KeyOfVersion2 =
  | 'dropPercent'
  | 'idling'
  | 'graceSeconds'
  | 'inLulls'
  | 'goalCoins'
  | 'guestType'
  | 'patiencePercent'
  | 'makesFor';
type Filled<Value> = Value extends object
  ? Required<Omit<Value, KeyOfVersion2>> & Pick<Value, KeyOfVersion2 & keyof Value>
  : Value;

export type ResolvedEvent<Type = TimelineEvent['type']> = Extract<Required<TimelineEvent>, { type: Type }>;

export type ResolvedRules = {
  [Key in Exclude<keyof ShiftRules, OptionalSection | 'menu' | 'timeline'>]-?: Filled<
    NonNullable<ShiftRules[Key]>
  >;
} & { [Key in OptionalSection]?: Filled<ShiftRules[Key]> } & {
  menu?: Required<MenuItem>[];
  timeline?: ResolvedEvent[];
};

export type Resolved<Type extends ShiftObject['type']> = Filled<Extract<ShiftObject, { type: Type }>>;

const RULES = shiftSchema.properties.rules;
const { menuItem, wave, lull, order, mishap, bossEntrance } = shiftSchema.definitions;
export const EVENT_SCHEMAS = { wave, lull, order, mishap, boss: bossEntrance };

const fieldsOf = memoizeWeak((schema: object) => Object.entries((schema as Schema).properties ?? {}));

/**
 * In the schema's order, and without keys that it does not know in this version of the format. It fills `result`, since
 * spreading it into another object is slow.
 */
function filled(schema: object, given: unknown, version = 1, result = numberTextsOf(given)): JsonObject {
  for (const [key, field] of fieldsOf(schema)) {
    if ((field['x-since'] ?? 1) > version) continue;
    const value = (isObject(given) ? given[key] : undefined) ?? field.default;
    if (value !== undefined) result[key] = field.properties ? filled(field, value, version) : value;
  }
  return result;
}

/** The level's rules with every default written out. A section that is off stays absent. */
export function resolveRules(level: Pick<Shift, 'rules' | 'formatVersion'>): ResolvedRules {
  const rules = filled(RULES, level.rules, level.formatVersion) as ResolvedRules;
  rules.menu &&= rules.menu.map((item) => filled(menuItem, item) as Required<MenuItem>);
  rules.timeline &&= rules.timeline.map((event) => filled(EVENT_SCHEMAS[event.type], event) as ResolvedEvent);
  return rules;
}

function withEveryKey(schema: object, value: JsonObject): JsonObject {
  const result: Record<string, unknown> = {};
  for (const [key, field] of fieldsOf(schema)) {
    const part = value[key];
    result[key] = field.properties && isObject(part) ? withEveryKey(field, part) : part;
  }
  return result;
}

/**
 * As `resolveRules`, but what is off is `undefined` and not absent. All levels' rules then have one shape, so V8 need not
 * compile the engine again for each.
 */
export function rulesToPlay(level: Shift): ResolvedRules {
  return withEveryKey(RULES, resolveRules(level)) as ResolvedRules;
}

export function resolveStars(level: Pick<Shift, 'stars' | 'formatVersion'>): Required<Stars> | undefined {
  const only = { properties: { stars: shiftSchema.properties.stars } };
  return filled(only, level, level.formatVersion).stars as Required<Stars> | undefined;
}

/** The timeline's events of one type, earliest first. */
export function eventsOf<Type extends TimelineEvent['type']>(
  { timeline = [] }: ResolvedRules,
  type: Type,
): ResolvedEvent<Type>[] {
  return timeline
    .filter((event): event is ResolvedEvent<Type> => event.type === type)
    .sort((a, b) => a.atSeconds - b.atSeconds);
}

/** The endings have names even where their section is off. */
export function endingNames(rules: ShiftRules): Required<EndingRules> {
  return filled(RULES.properties.endings, rules.endings) as Required<EndingRules>;
}

/** The timeline's mishaps last and slow even where the chaos section is off. Its rates are then 0. */
export function chaosOf(rules: ShiftRules): Required<ChaosRules> {
  return filled(RULES.properties.chaos, rules.chaos) as Required<ChaosRules>;
}

/** The tips that the goal needs, beside its guests. */
export function tipsGoalOf({ tips }: ResolvedRules): number {
  return tips?.goalCoins ?? 0;
}

export function seedOf(level: Pick<Shift, 'seed'>): number {
  return level.seed ?? shiftSchema.properties.seed.default;
}

export function facingOf<Facing extends string>(thing: { direction?: Facing }): Facing {
  return thing.direction ?? (commonSchema.definitions.direction.default as Facing);
}

/** The objects of one type, each with the defaults of its own fields written out. */
export function resolveObjects<Type extends ShiftObject['type']>(
  level: Pick<Shift, 'objects' | 'formatVersion'>,
  type: Type,
): Resolved<Type>[] {
  // A plain type has no declaration of its own.
  const schema = objectsSchema.definitions[type] ?? objectsSchema.definitions[PLAIN_MODEL];
  const { width, height } = objectsSchema.definitions;
  const shared = { width: width.default, height: height.default, direction: facingOf({}) };
  return (level.objects ?? [])
    .filter((object) => object.type === type)
    .map(
      (object) =>
        filled(
          schema,
          object,
          level.formatVersion,
          Object.assign(numberTextsOf(object), shared),
        ) as unknown as Resolved<Type>,
    );
}
