// From the text of a parlour.json to a catalogue.
import { isMapping, isThemeDefinition, isTypeDefinition } from '../../schemas/generated/validators';
import schema from '../../schemas/project.schema.json';
import { folderOf } from '../campaign/paths';
import { isList, isObject, type JsonPath, valueAt, without, withValue } from '../json/value';
import { plainTypeName } from '../level/as-played';
import { BUILT_IN_CATALOGUE, type Catalogue, type ObjectType, PLAIN_TYPES } from '../level/catalogue';
import { wordsOf } from '../level/fields';
import type { ThemeDefinition, TypeDefinition } from '../level/level';
import { nameByPath, nearMissFindings } from '../level/near-miss';
import { fieldsOfFormat } from '../level/own-fields';
import { type FileText, parseFile } from '../level/parse';
import { type Finding, locate, type Problem } from '../level/problem';
import { type Validator, versionFinding } from '../level/schema-findings';
import { SchemaNode } from '../level/schema-node';
import type { ProjectTheme } from '../level/sprite';
import { LIMITS } from '../limits';
import { capitalised } from '../wording';
import { UNCHECKED_KEYWORDS } from './field-schema';
import { whyNotName, whyNotTypeName } from './names';
import { type NamedSprite, ProjectReader } from './reader';
import { readStamps, type Stamp } from './stamps';

export interface ProjectSource extends FileText {
  path: string;
}

interface Definitions {
  /** The built-in types, and all that could be read. */
  catalogue: Catalogue;
  sprites: NamedSprite[];
}

export interface Project<File extends ProjectSource = ProjectSource> extends Definitions {
  file: File;
  folder: string;
  /** Undefined where the text does not parse. */
  value: unknown;
  stamps: Stamp[];
  /** Without those of its pictures' files, which `pictureProblems` gives. */
  problems: Problem[];
}

const WALL_SPRITES = 16;

function titleFrom(name: string): string {
  return capitalised(wordsOf(name).replaceAll('_', ' ').replaceAll(/\s+/g, ' ').trim());
}

/** An entry without its `parts`, which are read apart, and without its wrong keys. Undefined if a `vital` one is wrong. */
function entryAt<Entry>(
  reader: ProjectReader,
  at: JsonPath,
  written: unknown,
  { validate, parts, vital = [] }: { validate: Validator; parts: string[]; vital?: string[] },
): Entry | undefined {
  const rest = isObject(written) ? without(written, parts) : written;
  const wrong = reader.wrongKeys(at, validate, rest).map(String);
  return isObject(rest) && !vital.some((key) => wrong.includes(key))
    ? (without(rest, wrong) as Entry)
    : undefined;
}

/** Undefined where it is not known how the type plays. */
function readType(reader: ProjectReader, name: string, written: unknown): ObjectType | undefined {
  const at = ['objectTypes', name];
  const why = whyNotTypeName(name);
  if (why) return reader.report(at, `cannot be defined: ${why}`);
  const shape = { validate: isTypeDefinition, parts: ['sprite', 'fields'], vital: ['layer', 'like'] };
  const entry = entryAt<TypeDefinition>(reader, at, written, shape);
  if (!entry) return undefined;
  const builtIn = BUILT_IN_CATALOGUE.get(name);
  const model = builtIn ?? BUILT_IN_CATALOGUE.get(entry.like ?? '');
  if (builtIn && entry.like && entry.like !== name)
    return reader.report(
      [...at, 'like'],
      `cannot change how a built-in ${name} plays; give your type another name`,
    );
  if (model && entry.layer && entry.layer !== model.layer)
    return reader.report(
      [...at, 'layer'],
      `is ${entry.layer}, but that of a ${model.name} is always ${model.layer}`,
    );
  const base = model ?? PLAIN_TYPES.get(plainTypeName(entry.layer ?? 'furniture'))!;
  const [width = base.size.width, height = base.size.height] = entry.size ?? [];
  const fits = base.resizable || width * height === 1;
  if (!fits) reader.report([...at, 'size'], `is ${width} x ${height}, but a ${base.name} is always 1 x 1`);
  const ownFields = reader.fields([...at, 'fields'], { like: model?.name });
  const references = fieldsOfFormat(ownFields, 'reference').map(({ key, schema: field }) => ({
    key,
    type: (field.items ?? field)['x-to'],
  }));
  return {
    ...base,
    name,
    title: entry.title?.trim() || (builtIn?.title ?? titleFrom(name)),
    description: entry.description ?? base.description,
    size: fits ? { width, height } : base.size,
    fields: [...base.fields, ...ownFields],
    ownFields,
    references: [...(base.references ?? []), ...references],
    cellKeys: fieldsOfFormat(ownFields, 'cell').map(({ key }) => key),
    sprite: reader.sprite([...at, 'sprite']),
    color: entry.color,
    isOwn: !builtIn,
  };
}

function readTheme(reader: ProjectReader, name: string, written: unknown): ProjectTheme | undefined {
  const at = ['themes', name];
  const why = whyNotName(name);
  if (why) return reader.report(at, `cannot be defined: ${why}`);
  // A theme never changes the rules, so even a wrong one is known to the levels that use it.
  const entry = entryAt<ThemeDefinition>(reader, at, written, {
    validate: isThemeDefinition,
    parts: ['ground', 'wall'],
  });
  const wall = valueAt(written, ['wall']);
  const ground = reader.sprite([...at, 'ground']);
  const isMiscounted = isList(wall) && wall.length !== WALL_SPRITES;
  if (isMiscounted)
    reader.report([...at, 'wall'], `must be one sprite or a list of ${WALL_SPRITES}, not of ${wall.length}`);
  const places = isMiscounted ? [] : isList(wall) ? wall.map((_, index) => [index]) : [[]];
  const walls = places.flatMap((place) => reader.sprite([...at, 'wall', ...place]) ?? []);
  return {
    title: entry?.title?.trim() || titleFrom(name),
    ground,
    walls: walls.length === places.length ? walls : [],
  };
}

/** `folder` is that of the file. The findings' paths are in `value`. */
export function readDefinitions(written: unknown, folder: string): Definitions & { findings: Finding[] } {
  const tooNew = versionFinding(written);
  const value = tooNew ? {} : written;
  const isUnread = tooNew !== undefined || !isObject(written);
  const reader = new ProjectReader(value, folder);
  reader.namesAt([]);
  const names = reader.namesAt(['objectTypes']);
  if (names.length > LIMITS.objectTypes) {
    const says = `has ${names.length} types, but the limit is ${LIMITS.objectTypes}; the rest are not read`;
    reader.report(['objectTypes'], says, 'limit');
  }
  const types = new Map(BUILT_IN_CATALOGUE);
  const brokenTypes = new Set(names.slice(LIMITS.objectTypes));
  for (const name of names.slice(0, LIMITS.objectTypes)) {
    const type = readType(reader, name, valueAt(value, ['objectTypes', name]));
    if (type) types.set(name, type);
    else brokenTypes.add(name);
  }
  if (valueAt(value, ['imports']) !== undefined) reader.wrongKeys(['imports'], isMapping);
  const levelFields = reader.fields(['levelFields'], 'level');
  const themes = new Map<string, ProjectTheme>();
  for (const name of reader.namesAt(['themes'])) {
    const theme = readTheme(reader, name, valueAt(value, ['themes', name]));
    if (theme) themes.set(name, theme);
  }
  const read = names.length > LIMITS.objectTypes ? withValue(value, ['objectTypes'], undefined) : value;
  // "minLength" is no slip for "maxLength".
  const nearMisses = nearMissFindings(SchemaNode.of(schema), read, nameByPath).filter(
    ({ path }) => !UNCHECKED_KEYWORDS.includes(`${path.at(-1)}`),
  );
  return {
    catalogue: Object.assign(types, { project: { levelFields, themes, brokenTypes, isUnread }, folder }),
    sprites: reader.sprites,
    findings: tooNew ? [tooNew] : [...reader.findings, ...nearMisses],
  };
}

/** It never fails: what is wrong is left out, and listed. */
export function readProject<File extends ProjectSource>(file: File): Project<File> {
  const { value, problem } = parseFile(file);
  const folder = folderOf(file.path);
  const { findings, ...definitions } = readDefinitions(value, folder);
  const { stamps, findings: ofStamps } = readStamps(value, definitions.catalogue);
  const problems = problem ? [problem] : locate(file.text, [...findings, ...ofStamps]);
  return { ...definitions, file, folder, value, stamps, problems };
}
