// Edits of references: the fields in which an object, or the level itself, holds the id of an object.
import { type JsonObject, valueAt } from '../json/value';
import { isOfType, type ObjectType, type Reference, typeOf } from '../level/catalogue';
import type { Layout } from '../level/layout';
import type { LevelReference } from '../level/level-kind';
import { levelKeysOf, objectsIn, withEntries, withField, withLevel, withThings } from './rewrite';
import { type Edit, NOTHING, selectedThings, type Selection, type Thing } from './things';

/** Points the reference `key` of each selected object that has it at the object `id`. Without `id`, deletes the reference. */
export function assignReference(layout: Layout, selection: Selection, key: string, id?: string): Layout {
  const holders = selectedThings(layout, selection).filter(({ objectType }) =>
    objectType?.references?.some((reference) => reference.key === key),
  );
  return withThings(layout, holders, (fields) => withField(fields, [key], id));
}

type Target = Pick<Thing, 'type' | 'id' | 'objectType'>;

/** `fields`, with each of its `references` to one of `targets` pointed at `id` or, without it, deleted. */
function redirector(
  targets: Target[],
  id?: string,
): (fields: JsonObject, references?: readonly Reference[]) => JsonObject {
  const types = new Map<unknown, ObjectType | undefined>(
    targets.map((target) => [target.id, target.objectType]),
  );
  return (holder, references = []) =>
    references.reduce(
      (fields, { key, type }) =>
        withEntries(fields, [key], (entry) => {
          const target = types.get(entry);
          return target && isOfType(target, type) ? id : entry;
        }),
      holder,
    );
}

/** The level's objects, with each reference to one of `targets` pointed at `id` or, without it, deleted. */
export function redirectReferences(layout: Layout, targets: Target[], id?: string): unknown[] {
  const redirect = redirector(targets, id);
  return objectsIn(layout).map((object) =>
    redirect(object as JsonObject, typeOf(object, layout.catalogue)?.references),
  );
}

/** The same for the level's fields that its project defines. Gives the level's value. */
export function redirectLevelFields(layout: Layout, targets: Target[], id?: string): JsonObject {
  return redirector(targets, id)(
    layout.value,
    levelKeysOf(layout, 'reference').map((key) => ({ key })),
  );
}

/** The level's own references to an object, such as those of a timeline. */
export function levelReferencesTo(
  { kind, value }: Layout,
  { type, id, objectType }: Target,
): LevelReference[] {
  const playsAs = objectType?.playsAs ?? type;
  return (kind.references?.(value) ?? []).filter(
    ({ path, types, words = [] }) =>
      id !== undefined && valueAt(value, path) === id && types.includes(playsAs) && !words.includes(id),
  );
}

/** Gives an object a new id. The references to it follow. */
export function renameObject(layout: Layout, oldId: string, id: string): Edit {
  const selection = { ...NOTHING, objects: [oldId] };
  const object = layout.objects.find((each) => each.id === oldId);
  if (!object) return { layout, selection };
  if (layout.objects.some((other) => other !== object && other.id === id))
    return { layout, selection, misfit: 'another object has this id' };
  const references = levelReferencesTo(layout, object);
  const misread = references.find(({ words }) => words?.includes(id));
  if (misread)
    return {
      layout,
      selection,
      misfit: `${misread.holder} names this object, and "${id}" means any ${id} there`,
    };
  const value = references.reduce<JsonObject>((level, { path }) => withField(level, path, id), {
    ...redirectLevelFields(layout, [object], id),
    objects: redirectReferences(layout, [object], id),
  });
  return {
    layout: withLevel(layout, withField(value, ['objects', object.index, 'id'], id)),
    selection: { ...NOTHING, objects: [id] },
  };
}
