// How imported definitions and pictures join those of the project that they come into.
import { base64 } from '@scure/base';
import { dequal } from 'dequal';
import { inFolder } from '../campaign/paths';
import { PROJECT_FILE } from '../campaign/project-file';
import { type FileChange, NO_SUCH_PICTURE, type StoredFile } from '../host/host';
import { formatFile } from '../json/format';
import { hashOfBytes } from '../json/hash';
import { patchText } from '../json/patch';
import {
  isObject,
  type JsonObject,
  type JsonPath,
  pathName,
  valueAt,
  without,
  withValue,
} from '../json/value';
import { joinPath } from '../level/sprite';
import { LIMITS } from '../limits';
import type { LookUpPicture } from '../project/picture-problems';
import type { Project } from '../project/read';
import type { Reading } from './format';
import { type ProjectEdit, withEdits } from './maps/definitions';

/** The project that governs the folder, if one does, and the pictures that are there. */
export interface Destination {
  project?: Project<StoredFile>;
  lookUp: LookUpPicture;
}

export interface Merge {
  /** One for each imported file, even a level that is there already. */
  changes: (FileChange & Required<Pick<FileChange, 'to'>>)[];
  /** The files whose content would be replaced by other content. */
  inTheWay: string[];
  /** Why the levels cannot go into this folder at all. */
  clashes: string[];
  /** The definitions in parlour.json that would be replaced, such as `objectTypes.rack.layer`. */
  redefined: string[];
}

export interface Incoming extends Pick<Reading, 'project' | 'pictures' | 'backdrops'> {
  /** What maps add to parlour.json. They were made for the project as it is, and replace nothing. */
  projectEdits?: readonly ProjectEdit[];
  /** The pictures that were drawn from maps. A file with such a name was drawn before, and may have been painted over since, so it stays. */
  drawn?: Pick<Reading, 'pictures' | 'backdrops'>;
}

const SECTIONS = ['objectTypes', 'levelFields', 'themes'];

/** These say how a type plays even by their absence. */
const RULE_KEYS: JsonObject = { like: undefined, layer: 'furniture' };

function namesIn(value: unknown, ...path: JsonPath): string[] {
  const object = valueAt(value, path);
  return isObject(object) ? Object.keys(object) : [];
}

/** The paths of the values that are compared and replaced whole: a field, a sprite, a layer. */
function partsOf(incoming: unknown, present: unknown): JsonPath[] {
  return SECTIONS.flatMap((section) =>
    namesIn(incoming, section).flatMap((name): JsonPath[] => {
      const at = [section, name];
      if (section === 'levelFields' || !isObject(valueAt(present, at))) return [at];
      const keys = new Set([
        ...namesIn(incoming, ...at),
        ...(section === 'objectTypes' ? Object.keys(RULE_KEYS) : []),
      ]);
      return [...keys].flatMap((key) =>
        key === 'fields' ? namesIn(incoming, ...at, key).map((field) => [...at, key, field]) : [[...at, key]],
      );
    }),
  );
}

/** Whatever only `present` has stays. Keys outside the three sections are the importer's own, and are simply set. */
function mergedDefinitions(present: unknown, incoming: object): { value: unknown; redefined: string[] } {
  let value: unknown = { ...(present as JsonObject), ...without(incoming, SECTIONS) };
  const redefined: string[] = [];
  for (const path of partsOf(incoming, present)) {
    const key = path.length === 3 && path[0] === 'objectTypes' ? String(path[2]) : '';
    const [was, is] = [present, incoming].map((file) => valueAt(file, path) ?? valueAt(RULE_KEYS, [key]));
    if (dequal(was, is)) continue;
    if (was !== undefined || Object.hasOwn(RULE_KEYS, key)) redefined.push(pathName(path));
    value = withValue(value, path, valueAt(incoming, path));
  }
  return { value, redefined };
}

function addDefinitions(merge: Merge, folder: string, incoming: Incoming, { project }: Destination): void {
  const path = project?.file.path ?? inFolder(folder, PROJECT_FILE);
  if (project && !isObject(project.value))
    return void merge.clashes.push(
      `${path} cannot take the definitions until it is mended: ${project.problems[0]?.message}`,
    );
  const { value: merged, redefined } = mergedDefinitions(project?.value ?? {}, incoming.project ?? {});
  const value = withEdits(merged, incoming.projectEdits ?? []);
  const types = namesIn(value, 'objectTypes').length;
  if (types > LIMITS.objectTypes)
    merge.clashes.push(`${path} would have ${types} types, but the limit is ${LIMITS.objectTypes}`);
  const text = project ? patchText(project.file.text, project.value, value) : formatFile(value);
  merge.changes.push({ from: project && { path, version: project.file.version }, to: { path, text } });
  merge.redefined.push(...redefined);
  if (redefined.length > 0) merge.inTheWay.push(path);
}

/** By the path that each will have. */
function incomingPictures(folder: string, incoming: Incoming, project?: Project): Map<string, string> {
  const placed = (pictures: Incoming['pictures'], base: string): [string, string][] =>
    Object.entries(pictures ?? {}).map(([name, data]) => [joinPath(base, name), data]);
  return new Map([
    ...placed(incoming.pictures, project?.folder ?? folder),
    ...placed(incoming.backdrops, folder),
  ]);
}

/** Adds to `merge`. A new parlour.json goes into `folder`. */
export function addProject(merge: Merge, folder: string, incoming: Incoming, destination: Destination): void {
  if (incoming.project ?? incoming.projectEdits?.length) addDefinitions(merge, folder, incoming, destination);
  for (const [path, text] of incomingPictures(folder, incoming.drawn ?? {}, destination.project)) {
    const there = destination.lookUp(path);
    if (!there || there.unreadable === NO_SUCH_PICTURE)
      merge.changes.push({ to: { path, text, encoding: 'base64' } });
  }
  const pictures = incomingPictures(folder, incoming, destination.project);
  for (const [name, data] of Object.entries(incoming.pictures ?? {}))
    if (pictures.get(joinPath(destination.project?.folder ?? folder, name)) !== data)
      merge.clashes.push(
        `a sprite and a backdrop would both be ${name}; import into a folder below the project's`,
      );
  for (const [path, text] of pictures) {
    const there = destination.lookUp(path);
    const from = there && there.unreadable !== NO_SUCH_PICTURE ? { path, version: there.version } : undefined;
    merge.changes.push({ from, to: { path, text, encoding: 'base64' } });
    if (there?.version === 'unreadable' && from)
      merge.clashes.push(`${path} cannot be replaced: ${there.unreadable}`);
    else if (from && !hashOfBytes(base64.decode(text)).startsWith(from.version)) merge.inTheWay.push(path);
  }
}
