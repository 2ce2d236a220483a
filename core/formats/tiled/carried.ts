// The definitions that an exported map carries, so that it can be imported into a project that lacks them.
import { formatMinified } from '../../json/format';
import { parseJson } from '../../json/parse';
import { isObject, type JsonObject, valueAt } from '../../json/value';
import type { Level, TiledProperty, TypeDefinition } from '../../level/level';
import { whyNotFieldName, whyNotTypeName } from '../../project/names';
import { clipped } from '../../wording';
import { defineFields } from '../maps/definitions';
import type { ForeignMap } from '../maps/foreign-map';
import type { ProjectAdditions } from '../maps/new-types';
import { notice } from '../maps/source-file';
import type { FlatMap } from './flatten';
import { tileAt } from './links';
import { CARRIED, PATH_CLASS, REST } from './properties';
import { classOf, meantBy } from './things';

function entriesOf(value: unknown, key: string): [string, unknown][] {
  const section = valueAt(value, [key]);
  return Object.entries(isObject(section) ? section : {});
}

/** Of a theme only the name is carried, and of a sprite only that there is one: the type's tile has its picture. */
export function carriedProperty(project: unknown, level: Level): TiledProperty[] {
  const types = entriesOf(project, 'objectTypes').filter(([, definition]) => isObject(definition));
  const looks = Object.values(level.looks ?? {}).map((look) => valueAt(look, ['terrain']));
  const sections = Object.entries({
    objectTypes: types.map(([name, definition]) => [
      name,
      { ...(definition as JsonObject), sprite: valueAt(definition, ['sprite']) && true },
    ]),
    levelFields: entriesOf(project, 'levelFields'),
    themes: entriesOf(project, 'themes').flatMap(([name]) => (looks.includes(name) ? [[name, {}]] : [])),
  }).flatMap(([key, entries]) =>
    entries.length > 0 ? [[key, Object.fromEntries(entries) as unknown] as const] : [],
  );
  return sections.length > 0
    ? [{ name: CARRIED, type: 'string', value: formatMinified(Object.fromEntries(sections)) }]
    : [];
}

/** Adds what the map carries and the project lacks, and a type for each class that was made up in Tiled. */
export function defineCarried(flat: FlatMap, strangers: ForeignMap, additions: ProjectAdditions): void {
  const text = flat.map.properties?.find(({ name }) => name === CARRIED)?.value;
  const carried = typeof text === 'string' ? parseJson(text).value : undefined;
  for (const section of ['levelFields', 'themes'])
    for (const [name, value] of entriesOf(carried, section))
      if (!additions.has([section, name])) additions.edits.push({ path: [section, name], value });
  const objectsOf = (type: string): ForeignMap['objects'] =>
    strangers.objects.filter(({ className }) => meantBy(className, [type]));
  for (const [name, definition] of entriesOf(carried, 'objectTypes'))
    if (isObject(definition) && !additions.has(['objectTypes', name]))
      additions.addType(name, objectsOf(name), strangers, definition as TypeDefinition);

  const shapes = flat.layers
    .flatMap(({ objects }) => objects)
    .filter(({ object }) => !object.text && !object.polyline && !object.polygon);
  const stated = shapes.map(({ object }) => classOf(object) || classOf(tileAt(flat, object.gid)?.tile));
  const known = [PATH_CLASS, ...additions.catalogue.keys()];
  for (const name of new Set(stated)) {
    const objects = objectsOf(name);
    if (!objects[0] || meantBy(name, known) || whyNotTypeName(name) || additions.has(['objectTypes', name]))
      continue;
    known.push(name);
    additions.addType(name, objects, strangers);
    // The level is read by its properties' own names and values, so only plain ones can be fields.
    const fields = objects
      .flatMap((object) => object.fields)
      .filter(
        (field) =>
          field.name !== REST &&
          !whyNotFieldName(field.name, {}) &&
          !field.isList &&
          field.type !== 'reference',
      );
    defineFields({ fields: [], path: ['objectTypes', name, 'fields'] }, fields, undefined, additions.edits);
    additions.notes.push(
      notice('new-type', `the class "${clipped(name)}" becomes a new type of the project`, objects[0].at),
    );
  }
}
