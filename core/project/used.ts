// The part of a project that some levels use. Exports carry only that.
import { isObject, isWithin, type JsonPath, valueAt, withValue } from '../json/value';
import { CELLS } from '../level/cell-kinds';
import type { Level, ProjectFile } from '../level/level';
import type { Problem } from '../level/problem';
import type { Project } from './read';
import type { NamedSprite } from './reader';

export interface UsedPart {
  /** As they are written, and in the file's order. Undefined where nothing is used. */
  definitions?: ProjectFile;
  sprites: NamedSprite[];
  /** Those of the definitions, and of the file as a whole. */
  problems: Problem[];
}

/** A cell with no look of its own has the default theme, which a project may have redrawn. */
function themesIn({ looks }: Level): string[] {
  const named = CELLS.flatMap((cell) => looks?.[cell]?.terrain ?? []);
  return looks?.ground?.terrain && looks.wall?.terrain ? named : [...named, 'default'];
}

/** Every level field counts as used, since its default holds for each level. */
export function usedPart({ value, sprites, problems }: Project, levels: readonly Level[]): UsedPart {
  const types = new Set(levels.flatMap(({ objects = [] }) => objects.map(({ type }) => type)));
  const themes = new Set(levels.flatMap(themesIn));
  const entries = (section: string, isUsed: (name: string) => boolean): JsonPath[] => {
    const written = valueAt(value, [section]);
    return Object.keys(isObject(written) ? written : {}).flatMap((name) =>
      isUsed(name) ? [[section, name]] : [],
    );
  };
  const paths = [
    ...entries('objectTypes', (name) => types.has(name)),
    ...entries('levelFields', () => true),
    ...entries('themes', (name) => themes.has(name)),
  ];
  const isUsed = (path: JsonPath): boolean => paths.some((outer) => isWithin(path, outer));
  return {
    definitions: paths.reduce<unknown>(
      (part, path) => withValue(part, path, valueAt(value, path)),
      undefined,
    ) as ProjectFile | undefined,
    sprites: sprites.filter(({ at }) => isUsed(at)),
    problems: problems.filter(
      ({ path, code }) => (path.length < 2 && code !== 'limit' && path[0] !== 'stamps') || isUsed(path),
    ),
  };
}
