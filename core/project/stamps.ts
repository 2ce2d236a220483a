// Stamps: the clips that parlour.json keeps under a name.
import { isStampDefinition } from '../../schemas/generated/validators';
import { type Clip, clipIn } from '../edit/clip';
import { cellKeysOf } from '../edit/rewrite';
import { type JsonObject, type JsonPath, valueAt } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import { fitsOnMap } from '../level/grid';
import { levelValidator } from '../level/level-schema';
import { nameByPath } from '../level/near-miss';
import { type Finding, isError, warning } from '../level/problem';
import { schemaFaults, versionFinding } from '../level/schema-findings';
import { LIMITS } from '../limits';
import { clipped } from '../wording';
import { whyNotName } from './names';
import { ProjectReader } from './reader';

/** One that cannot be placed has a `fault`, in lower case, in place of its clip. */
export type Stamp = { name: string } & (
  | { clip: Clip; fault?: undefined }
  | { clip?: undefined; fault: string }
);

/** What placing it would make errors of the level. A cell in a field is relative to the stamp, and may lie outside it. */
function objectWarnings({ value, objects, kind, catalogue }: Clip, at: JsonPath): Finding[] {
  const name = (path: JsonPath): string => nameByPath([...at, ...path]);
  const unknown = objects
    .filter(({ objectType }) => objectType.isUnknown)
    .map(({ index, type }) => {
      const path = ['objects', index, 'type'];
      const cause = catalogue.project?.brokenTypes.has(type)
        ? 'whose definition has an error'
        : 'which nothing defines';
      return warning('stamp', `${name(path)} is "${clipped(type)}", ${cause}`, [...at, ...path]);
    });
  const wrong = schemaFaults(levelValidator(kind, catalogue), value, name).flatMap(({ finding }) => {
    const [list, index, key] = finding.path;
    const objectType = list === 'objects' ? objects[Number(index)]?.objectType : undefined;
    const isOfField =
      objectType && key !== undefined && !['type', ...cellKeysOf(objectType)].includes(`${key}`);
    return isOfField ? { ...finding, ...warning('stamp', finding.message, [...at, ...finding.path]) } : [];
  });
  return [...unknown, ...wrong];
}

function readStamp(
  reader: ProjectReader,
  at: JsonPath,
  written: unknown,
  catalogue: Catalogue,
): Clip | undefined {
  const why = whyNotName(String(at[1]));
  if (why) return reader.report(at, `cannot be defined: ${why}`, 'stamp');
  const tooNew = versionFinding(written);
  if (tooNew) return reader.report(at, `cannot be read: ${tooNew.message}`, 'stamp');
  if (reader.wrongKeys(at, isStampDefinition).length > 0) return undefined;
  const clip = clipIn(written as JsonObject, catalogue);
  if (!clip || (clip.objects.length === 0 && !clip.cells.some((row) => row.some(Boolean))))
    return reader.report(at, 'has no cells and no objects', 'stamp');
  const outside = clip.objects.find((object) => !fitsOnMap(object, clip));
  if (outside)
    return reader.report(
      [...at, 'objects', outside.index],
      `lies outside the ${clip.width} x ${clip.height} cells of the stamp's map`,
      'stamp',
    );
  reader.findings.push(...objectWarnings(clip, at));
  return clip;
}

/** In the file's order. A mistake costs only the stamp that it is in. */
export function readStamps(project: unknown, catalogue: Catalogue): { stamps: Stamp[]; findings: Finding[] } {
  const reader = new ProjectReader(project, '');
  const names = catalogue.project?.isUnread ? [] : reader.namesAt(['stamps']);
  if (names.length > LIMITS.stamps) {
    const says = `has ${names.length} stamps, but the limit is ${LIMITS.stamps}; the rest are not read`;
    reader.report(['stamps'], says, 'limit');
  }
  const stamps = names.slice(0, LIMITS.stamps).map((name): Stamp => {
    const [at, known] = [['stamps', name], reader.findings.length];
    const clip = readStamp(reader, at, valueAt(project, at), catalogue);
    return clip ? { name, clip } : { name, fault: reader.findings.slice(known).find(isError)!.message };
  });
  return { stamps, findings: reader.findings };
}
