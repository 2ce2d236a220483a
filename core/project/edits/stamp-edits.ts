// What renaming or removing a definition does to the stamps in parlour.json.
import { isList, isObject, type JsonPath, valueAt, withValue } from '../../json/value';
import { type Definition, usesOf } from './definitions';
import { withoutAt } from './level-edits';

/** As `usesOf`, but the paths are in parlour.json. */
export function usesInStamps(project: unknown, definition: Definition): JsonPath[] {
  const stamps = valueAt(project, ['stamps']);
  return Object.entries(isObject(stamps) ? stamps : {}).flatMap(([name, value]) =>
    usesOf(definition, { value })
      .filter(([list]) => list === 'objects')
      .map((path) => ['stamps', name, ...path]),
  );
}

export function stampsUsing(project: unknown, definition: Definition): string[] {
  return [...new Set(usesInStamps(project, definition).map(([, name]) => String(name)))];
}

function isEmpty(stamp: unknown): boolean {
  const [map, objects] = [valueAt(stamp, ['map']), valueAt(stamp, ['objects'])];
  return isList(map) && map.join('').trim() === '' && isList(objects) && objects.length === 0;
}

/** Without the objects of a type, or the values of a field. A stamp that is left with nothing goes too. */
export function removedFromStamps(project: unknown, definition: Definition): unknown {
  const rest = usesInStamps(project, definition).reduceRight(
    (file, path) => withValue(file, definition.what === 'type' ? path.slice(0, -1) : path, undefined),
    project,
  );
  return stampsUsing(project, definition)
    .filter((name) => isEmpty(valueAt(rest, ['stamps', name])))
    .reduce((file, name) => withoutAt(file, ['stamps', name], 1), rest);
}
