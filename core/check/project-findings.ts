// What a schema cannot say of a level's backdrop, of its unknown types and of its project's fields.
import { isList, valueAt } from '../json/value';
import { type Catalogue, isOfType, isTypeName } from '../level/catalogue';
import { coordinatesOf, fitsOnMap, isLocated, rectOf } from '../level/grid';
import { isPoint } from '../level/layout';
import type { Level } from '../level/level';
import { ownFieldsIn } from '../level/level-schema';
import { bare, type Namer } from '../level/near-miss';
import { entriesAt, fieldsOfFormat } from '../level/own-fields';
import { error, type Finding } from '../level/problem';
import { picturePathFault } from '../level/sprite';
import { versionOf } from '../level/versions';
import { clipped } from '../wording';

/** Marks the schema's error about a type that nothing defines. A mere respelling is no new type. */
export function asUnknownType(finding: Finding, level: unknown, catalogue: Catalogue, name: Namer): Finding {
  const { path, meant } = finding;
  const type = path.length === 3 && path[0] === 'objects' && path[2] === 'type' && valueAt(level, path);
  if (!isTypeName(type)) return finding;
  const known = catalogue.get(type);
  if (known?.isOwn) {
    const message = `${name(path)} is "${type}", which is like a ${known.playsAs}, and this kind of level holds none`;
    return error('schema', message, path);
  }
  if (known) return finding;
  const { brokenTypes, isUnread } = catalogue.project ?? {};
  if (isUnread || brokenTypes?.has(type)) {
    const cause = isUnread
      ? 'but parlour.json cannot be read'
      : 'whose definition in parlour.json has an error';
    return error('broken-type', `${name(path)} is "${clipped(type)}", ${cause}`, path);
  }
  if (meant !== undefined)
    return bare(String(meant)) === bare(type) ? finding : { ...finding, unknownType: type };
  return {
    ...finding,
    unknownType: type,
    message: `${finding.message}, or a type that parlour.json defines`,
  };
}

/** The cells that are off the map, and the references that lead nowhere. `written` is the file's value, which has every id. */
export function ownFieldFindings(
  level: Level,
  written: unknown,
  catalogue: Catalogue,
  name: Namer,
): Finding[] {
  const objects = catalogue.project && valueAt(written, ['objects']);
  const typesById = new Map(
    (isList(objects) ? objects : []).map((object) => [valueAt(object, ['id']), valueAt(object, ['type'])]),
  );
  const whyNot = (id: string, wanted: string | undefined): string | undefined => {
    if (!typesById.has(id)) return 'no object has that id';
    const type = catalogue.get(String(typesById.get(id)));
    return !type || isOfType(type, wanted)
      ? undefined
      : `that is a ${type.name}, not a ${clipped(wanted ?? '')}`;
  };
  return ownFieldsIn(level, catalogue).flatMap(({ holder, at, fields }) => [
    ...fieldsOfFormat(fields, 'cell').flatMap(({ key }) =>
      entriesAt(holder, key).flatMap(({ value, path }) => {
        if (!isPoint(value) || !isLocated(value) || fitsOnMap(rectOf(value), level)) return [];
        const message = `is ${coordinatesOf(value)}, which is off the ${level.width} x ${level.height} map`;
        return error('off-map', `${name([...at, ...path])} ${message}`, [...at, ...path]);
      }),
    ),
    ...fieldsOfFormat(fields, 'reference').flatMap(({ key, schema }) =>
      entriesAt(holder, key).flatMap(({ value, path }) => {
        const why = typeof value === 'string' && value && whyNot(value, (schema.items ?? schema)['x-to']);
        if (!why) return [];
        const message = `${name([...at, ...path])} is "${clipped(value)}", but ${why}`;
        return error('unknown-reference', message, [...at, ...path]);
      }),
    ),
  ]);
}

/** Whether the picture is there is for the host to say. */
export function backdropPathFindings(level: unknown): Finding[] {
  const path = ['backdrop', 'image'];
  const image = versionOf(level) > 1 && valueAt(level, path);
  const fault = typeof image === 'string' && picturePathFault(image);
  return fault ? [error('picture', `backdrop.image is "${clipped(image)}", but ${fault}`, path)] : [];
}
