// A level as the engines see it. Each object of a project's own type has, in its place, the type that it plays as. So no
// simulator, search or worker needs the project, and whatever is cached by a level's content follows the definitions.
import { isList, isObject, type JsonObject, without } from '../json/value';
import type { Level, LevelObject } from './level';

/** The key that keeps the type which the file gives. It never reaches a file. */
export const WRITTEN_TYPE = '\u0000type';

/** What a project's type without a `like` plays as. No project may use such a name. */
export function plainTypeName(layer: string): string {
  return `:${layer}`;
}

/** A catalogue is one. */
export type PlaysAs = ReadonlyMap<string, { playsAs?: string }>;

/** The very same value where `change` leaves every object as it is. */
function withObjects<Value>(value: Value, change: (object: JsonObject) => JsonObject): Value {
  if (!isObject(value) || !isList(value.objects)) return value;
  const before = value.objects;
  const objects = before.map((object) => (isObject(object) ? change(object) : object));
  return objects.every((object, index) => object === before[index]) ? value : { ...value, objects };
}

export function asPlayed<Value>(level: Value, types: PlaysAs): Value {
  return withObjects(level, (object) => {
    const { playsAs = object.type } = types.get(object.type as string) ?? {};
    return playsAs === object.type ? object : { ...object, type: playsAs, [WRITTEN_TYPE]: object.type };
  });
}

/** The reverse of `asPlayed`, for a level that is to be stored or printed. */
export function asWritten<Value>(level: Value): Value {
  return withObjects(level, (object) =>
    WRITTEN_TYPE in object ? without({ ...object, type: object[WRITTEN_TYPE] }, [WRITTEN_TYPE]) : object,
  );
}

/** The type that the designer knows an object by. */
export function writtenType(object: Pick<LevelObject, 'type'>): string {
  return WRITTEN_TYPE in object ? String(object[WRITTEN_TYPE]) : object.type;
}

/** The objects of a level as played, without all that a project adds and that no rule reads. */
export function objectsInPlay({ objects }: Level): object[] | undefined {
  return objects?.flatMap((object): object | [] => {
    if (!(WRITTEN_TYPE in object)) return object;
    const { type, x, y, width = 1, height = 1 } = object;
    if (type === plainTypeName('furniture')) return { type, x, y, width, height };
    return type.startsWith(plainTypeName('')) ? [] : without(object, [WRITTEN_TYPE]);
  });
}
