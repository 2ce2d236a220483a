// Gives objects another type. Each keeps its cells, and the fields that the new type can hold.
import { finishEdit } from '../edit/arrange';
import { clearedWalls } from '../edit/cells';
import { levelReferencesTo } from '../edit/references';
import { objectsIn, withEntries, withField, withLevel } from '../edit/rewrite';
import { NOTHING, selectedThings } from '../edit/things';
import { type JsonObject, valueAt, without } from '../json/value';
import { isOfType, type ObjectType, type Reference, typeOf } from '../level/catalogue';
import { COMMON_OBJECT_KEYS, type Field, fieldsIn } from '../level/fields';
import type { Layout, PlacedObject } from '../level/layout';
import { objectTypesOf } from '../level/level-kind';
import { objectName } from '../level/map-checks';
import { fieldsOfFormat, fitsSchema } from '../level/own-fields';
import { versionOf } from '../level/versions';
import { clipped } from '../wording';

export interface Retyped {
  layout: Layout;
  /** What else becomes of each object, a phrase each, by its index in `objects`. */
  notes: ReadonlyMap<number, string[]>;
  /** What becomes of the cells under them. */
  losses: string[];
  /** Why it cannot be done, in lower case and without a full stop. */
  fault?: string;
}

/** `written` is the object with its namesakes shown: which keys are namesakes depends on the type. */
function convert(
  object: PlacedObject,
  written: JsonObject,
  to: ObjectType,
  version: number,
  notes: string[],
): JsonObject {
  const [had, has] = [object.objectType, to].map(
    ({ fields }) => new Map(fieldsIn(version, fields).map((field) => [field.key, field])),
  ) as [Map<string, Field>, Map<string, Field>];
  const dropped = Object.keys(written).filter((key) => {
    if (COMMON_OBJECT_KEYS.includes(key)) return false;
    const field = has.get(key);
    if (field && !had.has(key)) notes.push(`your own key ${key} becomes its field`);
    return had.has(key) && !(field && fitsSchema(field.schema, written[key]));
  });
  notes.push(...dropped.map((key) => `drops ${key} = ${clipped(JSON.stringify(written[key]), 30)}`));
  if (to.resizable) return { ...without(written, dropped), type: to.name };
  if (object.width * object.height > 1)
    notes.push(`shrinks from ${object.width} x ${object.height} to one cell`);
  return { ...without(written, [...dropped, 'width', 'height']), type: to.name };
}

/** An id that Parlour made starts with the type, and would mislead. Any other is the designer's, and stays. */
function idAs(to: ObjectType, { id, type }: PlacedObject, taken: Set<unknown>): string {
  const suffix = id.startsWith(`${type}-`) ? id.slice(type.length + 1) : '';
  if (!/^(\d+|(?=.*\d)([\da-z]{4})+)$/.test(suffix)) return id;
  let free = `${to.name}-${suffix}`;
  for (let number = 1; taken.has(free); number++) free = `${to.name}-${number}`;
  taken.add(free);
  return free;
}

/** `written` is the level's objects with their namesakes shown. */
export function retype(
  layout: Layout,
  written: readonly unknown[],
  objects: readonly PlacedObject[],
  to: ObjectType,
): Retyped {
  const { kind, catalogue } = layout;
  const notes = new Map(objects.map(({ index }): [number, string[]] => [index, []]));
  const refused = (fault: string): Retyped => ({ layout, notes, losses: [], fault });
  if (!objectTypesOf(kind, catalogue).some(({ name }) => name === to.name))
    return refused(`a ${kind.name} cannot hold the type "${to.name}"`);

  const all = [...objectsIn(layout)];
  const taken = new Set(all.map((fields) => valueAt(fields, ['id'])));
  const changed = new Map<unknown, { id: string; notes: string[] }>();
  let level = layout.value;
  for (const object of objects) {
    const said = notes.get(object.index)!;
    const fields = convert(object, written[object.index] as JsonObject, to, versionOf(level), said);
    const id = idAs(to, object, taken);
    if (id !== object.id) said.unshift(`its id becomes ${id}`);
    all[object.index] = id === object.id ? fields : { ...fields, id };
    changed.set(object.id, { id, notes: said });
    for (const { holder, path, types } of levelReferencesTo(layout, object)) {
      if (!types.includes(to.playsAs ?? to.name))
        return refused(`${holder} names ${objectName(object)}, and cannot name the type "${to.name}"`);
      level = withField(level, path, id);
    }
  }

  const follow = (holder: JsonObject, name: string, references: readonly Reference[] = []): JsonObject =>
    references.reduce(
      (fields, { key, type }) =>
        withEntries(fields, [key], (entry) => {
          const target = changed.get(entry);
          if (!target || isOfType(to, type)) return target?.id ?? entry;
          target.notes.push(`${name} loses its ${key}`);
          return undefined;
        }),
      holder,
    );
  const levelReferences = fieldsOfFormat(catalogue.project?.levelFields, 'reference').map(
    ({ key, schema }) => ({
      key,
      type: (schema.items ?? schema)['x-to'],
    }),
  );
  const edited = withLevel(layout, {
    ...follow(level, 'the level', levelReferences),
    objects: all.map((fields) =>
      follow(fields as JsonObject, String(valueAt(fields, ['id'])), typeOf(fields, catalogue)?.references),
    ),
  });
  const vacated = clearedWalls(
    layout,
    selectedThings(layout, { ...NOTHING, objects: objects.map(({ id }) => id) }),
  );
  const done = finishEdit(
    edited,
    { ...NOTHING, objects: [...changed.values()].map(({ id }) => id) },
    vacated,
  );
  return { layout: done.layout, notes, losses: done.losses ?? [] };
}
