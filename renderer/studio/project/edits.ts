// The edits that can be made of parlour.json.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import {
  type Definition,
  namesIn,
  pathOfDefinition,
  usesOf,
  usesText,
} from '../../../core/project/edits/definitions';
import {
  removedFrom,
  renameClashes,
  renamedIn,
  withoutAt,
  withValuesReplaced,
} from '../../../core/project/edits/level-edits';
import { removedFromStamps, stampsUsing, usesInStamps } from '../../../core/project/edits/stamp-edits';
import { patchText } from '../../../core/json/patch';
import { withKeysRenamed } from '../../../core/json/text-edits';
import {
  isList,
  isObject,
  type JsonObject,
  type JsonPath,
  pathName,
  valueAt,
  withValue,
} from '../../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { TERRAINS } from '../../../core/level/layout';
import { someNames } from '../../../core/wording';
import { type LevelChange, placeOf } from '../files/write-many';

export interface ProjectEdit {
  /** A verb and its object, such as "Remove coat-rack". */
  label: string;
  /** `value` is what `text` parses to. It throws to refuse the edit. */
  changeFile: (text: string, value: JsonObject) => string;
  /** What the edit does to a level of the project. */
  changeLevel?: (level: CampaignLevel) => LevelChange | undefined;
  /** Said above the list of the levels that it touches. */
  warning?: string;
  /** What it takes from the project's stamps, if anything. The designer is then asked even if no level is touched. */
  stampWarning?: (value: JsonObject) => string | undefined;
  /** What the notice with the Undo button says. Without it there is none. */
  report?: string;
  /** Undo reaches it while a level is on show too. */
  isUndoneInLevels?: boolean;
  /** Marks the edit as a rename, and gives the rename that undoes it. */
  renameBack?: () => ProjectEdit;
  /** An undo or a redo, which is not refused for bringing back a bad definition. */
  isUndo?: boolean;
}

const isBuiltIn = ({ what, name }: Definition): boolean => what === 'type' && BUILT_IN_CATALOGUE.has(name);

/** Like `withValue`, but it refuses to overwrite a value on the path that is not an object. */
export function withValueAt(project: JsonObject, path: JsonPath, value: unknown): unknown {
  const outers = path.map((_, depth) => path.slice(0, depth));
  const odd = outers.find(
    (outer) => valueAt(project, outer) !== undefined && !isObject(valueAt(project, outer)),
  );
  if (odd)
    throw new Error(`Nothing was written, since ${pathName(odd)} is not a JSON object. First mend it.`);
  return withValue(project, path, value);
}

function requireDefined(project: JsonObject, definition: Definition): void {
  if (valueAt(project, pathOfDefinition(definition)) === undefined && !isBuiltIn(definition))
    throw new Error(`Nothing was changed, since ${definition.name} is not defined any more.`);
}

/** A name that is defined already keeps its definition. */
export function addDefinitions(all: readonly (readonly [Definition, JsonObject])[]): ProjectEdit {
  return {
    label: `Add ${all.map(([{ name }]) => name).join(', ')}`,
    changeFile(text, project) {
      const added = all.reduce((file, [definition, value]) => {
        const [path, { type }] = [pathOfDefinition(definition), definition];
        if (type !== undefined) requireDefined(file, { what: 'type', name: type });
        return valueAt(file, path) === undefined ? (withValueAt(file, path, value) as JsonObject) : file;
      }, project);
      return patchText(text, project, added);
    },
  };
}

/** `change` is given the definition as it is when the edit's turn comes, and gives the keys to set; `undefined` removes one. */
export function changeDefinition(
  definition: Definition,
  what: string,
  change: (written: JsonObject) => JsonObject,
): ProjectEdit {
  const path = pathOfDefinition(definition);
  return {
    label: `Change the ${what} of ${definition.name}`,
    changeFile(text, project) {
      requireDefined(project, definition);
      const written = valueAt(project, path);
      const before = isObject(written) ? written : {};
      const after = Object.entries(change(before)).reduce<unknown>(
        (each, [key, value]) => withValue(each, [key], value),
        before,
      );
      const isNeedless = isBuiltIn(definition) && Object.keys(after as JsonObject).length === 0;
      return patchText(text, project, withValueAt(project, path, isNeedless ? undefined : after));
    },
  };
}

/** A level that does not parse cannot be changed, so it stops the whole change if it may hold the name. */
function requireParsed(level: CampaignLevel, { name }: Definition): CampaignLevel {
  const { path, checked } = level;
  if (checked.unparsed && checked.text.includes(JSON.stringify(name)))
    throw new Error(`Nothing was changed. First mend the JSON of ${path}, which holds "${name}".`);
  return level;
}

function changeUses(
  definition: Definition,
  change: (level: CampaignLevel) => string,
): (level: CampaignLevel) => LevelChange | undefined {
  return (level) => {
    const { checked } = requireParsed(level, definition);
    const uses = usesOf(definition, checked);
    return uses.length > 0 ? { text: change(level), note: usesText(definition, uses) } : undefined;
  };
}

/** Where parlour.json itself names a type: in the references to it, and in the mapping of imports. */
function mentionsOf(project: unknown, { what, name }: Definition): JsonPath[] {
  if (what !== 'type') return [];
  const mapped = ['classes', 'names'].flatMap((part) =>
    Object.keys(valueAt(project, ['imports', part]) ?? {}).map((key) => ['imports', part, key]),
  );
  return [undefined, ...namesIn(project, { what: 'type' })]
    .flatMap((type) =>
      namesIn(project, { what: 'field', type }).map((each) =>
        pathOfDefinition({ what: 'field', type, name: each }),
      ),
    )
    .flatMap((field) => [
      [...field, 'to'],
      [...field, 'items', 'to'],
    ])
    .concat(mapped)
    .filter((path) => valueAt(project, path) === name);
}

const RENAMED = 'These levels are changed with it. A game that reads them will need the new name.';

export function renameDefinition(definition: Definition, to: string): ProjectEdit {
  const [path, renamed] = [pathOfDefinition(definition), { ...definition, name: to }];
  return {
    label: `Rename ${definition.name} to ${to}`,
    warning: RENAMED,
    renameBack: () => renameDefinition(renamed, definition.name),
    changeFile(text, project) {
      requireDefined(project, definition);
      if (valueAt(project, pathOfDefinition(renamed)) !== undefined)
        throw new Error(`Nothing was changed, since the name ${to} is taken.`);
      const inStamps = usesInStamps(project, definition);
      const [keys, values] = definition.what === 'field' ? [inStamps, []] : [[], inStamps];
      const clash = keys.find((key) => valueAt(project, key.with(-1, to)) !== undefined);
      if (clash)
        throw new Error(
          `Nothing was changed, since the stamp "${clash[1]}" has a key of your own named "${to}" beside it.`,
        );
      const replaced = withValuesReplaced(text, [...mentionsOf(project, definition), ...values], to);
      return withKeysRenamed(replaced, [path, ...keys], to);
    },
    changeLevel: changeUses(definition, (level) => {
      const { checked } = level;
      if (renameClashes(checked, definition, to))
        throw new Error(
          `Nothing was changed, since ${placeOf(level)} has a key of your own named "${to}" beside it.`,
        );
      return renamedIn(checked, definition, to);
    }),
  };
}

/** The path itself or, where a list stands there, those of its entries. */
function valuePaths(root: unknown, path: JsonPath): JsonPath[] {
  const value = valueAt(root, path);
  return isList(value) ? value.map((_, index) => [...path, index]) : [path];
}

/** The texts that these levels hold in a field, each once. */
export function textsInUse(field: Definition, levels: readonly CampaignLevel[]): string[] {
  const values = levels.flatMap(({ checked }) =>
    usesOf(field, checked).flatMap((path) => valueAt(checked.value, path)),
  );
  return [...new Set(values)].filter((value): value is string => typeof value === 'string' && value !== '');
}

/** Renames one of a field's choices: in its list, in its default and in the levels. */
export function renameChoice(field: Definition, from: string | number, to: string | number): ProjectEdit {
  const holding = (root: unknown, paths: readonly JsonPath[], choice = from): JsonPath[] =>
    paths.flatMap((path) => valuePaths(root, path)).filter((path) => valueAt(root, path) === choice);
  return {
    label: `Rename ${from} to ${to}`,
    warning: RENAMED,
    renameBack: () => renameChoice(field, to, from),
    changeFile(text, project) {
      const at = pathOfDefinition(field);
      const lists = [
        [...at, 'enum'],
        [...at, 'items', 'enum'],
      ];
      if (holding(project, lists).length === 0)
        throw new Error(`Nothing was changed, since ${from} is no longer a choice of ${field.name}.`);
      if (holding(project, lists, to).length > 0) throw new Error(`${to} is a choice already.`);
      const holders = [...lists, [...at, 'default'], ...usesInStamps(project, field)];
      return withValuesReplaced(text, holding(project, holders), to);
    },
    changeLevel(level) {
      const { checked } = requireParsed(level, field);
      const uses = usesOf(field, checked).filter((path) => holding(checked.value, [path]).length > 0);
      if (uses.length === 0) return undefined;
      const text = withValuesReplaced(checked.text, holding(checked.value, uses), to);
      return { text, note: usesText(field, uses) };
    },
  };
}

const REMOVED = {
  type: 'Its objects are deleted from these levels.',
  field: 'Its values are deleted from these levels.',
  theme: 'These levels get the default theme in its place.',
};

export function removeDefinition(definition: Definition): ProjectEdit {
  const { what, name, type = '' } = definition;
  return {
    label: `Remove ${name}`,
    warning: `${REMOVED[what]} Undo brings it all back.`,
    stampWarning(project) {
      const names = stampsUsing(project, definition);
      if (names.length === 0) return undefined;
      const stamps = `the stamp${names.length > 1 ? 's' : ''} ${someNames(names)}`;
      return what === 'type'
        ? `Its objects are deleted from ${stamps}. A stamp that holds nothing else is deleted too.`
        : `Its values are deleted from ${stamps}.`;
    },
    changeFile(text, project) {
      requireDefined(project, definition);
      const freed = mentionsOf(project, definition).reduce<unknown>(
        (file, path) => withValue(file, path, undefined),
        removedFromStamps(project, definition),
      );
      // An empty entry is a whole definition of a type of the project's own, but says nothing under a built-in name.
      const depth = BUILT_IN_CATALOGUE.has(type) ? 2 : 1;
      return patchText(text, project, withoutAt(freed, pathOfDefinition(definition), depth));
    },
    // A theme under a built-in name only replaces pictures, so the levels can keep it.
    changeLevel:
      what === 'theme' && TERRAINS.some((terrain) => terrain === name)
        ? undefined
        : changeUses(definition, ({ checked }) => removedFrom(checked, definition)),
  };
}
