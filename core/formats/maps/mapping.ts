// A mapping says what each part of a foreign map becomes. schemas/mapping.schema.json defines it.
import { isMapping } from '../../../schemas/generated/validators';
import { isObject, valueAt, withValue } from '../../json/value';
import type { Mapping } from '../../level/level';
import { clipped } from '../../wording';
import { fitting, refuse, type SourceFile } from './source-file';

/** The key of parlour.json under which mappings are remembered. */
export const MAPPING_KEY = 'imports';

export const GROUPS = ['layers', 'tiles', 'values', 'classes', 'names'] as const;
export type Group = (typeof GROUPS)[number];

export const IGNORE = 'ignore';
/** For a layer whose tiles or values each have a rule of their own. */
export const BY_TILE = 'tiles';

export type Figure = 'player' | 'target';

export function isFigure(use: string | undefined): use is Figure {
  return use === 'player' || use === 'target';
}

export function ruleFor(mapping: Mapping, group: Group, key: string): string | undefined {
  return valueAt(mapping, [group, key]) as string | undefined;
}

/** The key of a rule for this map's layer alone. It counts before the rule for all layers of that name. */
export function layerKey(map: { name: string }, layer: { name: string }): string {
  return `${map.name}/${layer.name}`;
}

export function withRule(mapping: Mapping, group: Group, key: string, use: string): Mapping {
  return withValue(mapping, [group, key], use) as Mapping;
}

/** The rules of both. Where both have one, `over` counts. */
export function overlaid(under: Mapping, over: Mapping): Mapping {
  const groups = GROUPS.flatMap((group) =>
    over[group] ? [[group, { ...under[group], ...over[group] }] as const] : [],
  );
  return { ...under, ...over, ...Object.fromEntries(groups) };
}

/** What a project remembers. A wrong rule, which the project's own problems list, is left out. */
export function rememberedIn(project: unknown): Mapping {
  const written = valueAt(project, [MAPPING_KEY]);
  const groups = GROUPS.map((group) => {
    const rules = valueAt(written, [group]);
    const entries = Object.entries(isObject(rules) ? rules : {});
    return [
      group,
      Object.fromEntries(entries.filter(([key, use]) => isMapping({ [group]: { [key]: use } }))),
    ] as const;
  });
  const empty = { empty: valueAt(written, ['empty']) };
  return {
    ...Object.fromEntries(groups),
    ...(empty.empty !== undefined && isMapping(empty) && (empty as Mapping)),
  };
}

/** The file holds a mapping, all that `import --json` printed, or a project. */
export function readMapping(file: SourceFile): Mapping {
  const key = ['mapping', MAPPING_KEY].find((name) => valueAt(file.value, [name]) !== undefined);
  const path = key ? [key] : [];
  const mapping = fitting(isMapping, valueAt(file.value, path), { file, path });
  const keys: readonly string[] = [...GROUPS, 'empty'];
  const stray = Object.keys(mapping).find((name) => name !== '$schema' && !keys.includes(name));
  if (stray)
    refuse('schema', `a mapping has no key "${clipped(stray)}"; its keys are ${keys.join(', ')}`, {
      file,
      path: [...path, stray],
    });
  return mapping;
}
