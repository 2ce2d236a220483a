// The designer's own types and pictures, as a bundle carries them.
import { valueAt } from '../core/json/value';
import { asPlayed, plainTypeName } from '../core/level/as-played';
import { BUILT_IN_CATALOGUE } from '../core/level/catalogue';
import type { Rect } from '../core/level/grid';
import type { ProjectFile, Puzzle, Shift, SpriteDefinition, TypeDefinition } from '../core/level/level';
import { backdropFrom, joinPath } from '../core/level/sprite';
import { versionOf } from '../core/level/versions';

/** A picture, or a rectangle of one in its pixels. Without a size, it reaches the picture's edges. */
export interface Picture {
  /** A `data:` URL, for an `Image` or an engine's loader. */
  url: string;
  x: number;
  y: number;
  width?: number;
  height?: number;
}

/** Each key is absent where the levels use nothing of the sort. */
export interface BundleArt {
  /** What the levels use of parlour.json, as it is written there. */
  project?: ProjectFile;
  /** `data:` URLs, by their paths. */
  pictures?: Record<string, string>;
  backdrops?: Record<string, string>;
}

function urlIn(files: BundleArt['pictures'], path: string): string | undefined {
  return valueAt(files, [joinPath('', path)]) as string | undefined;
}

/** Undefined for a built-in type that the project leaves as it is. */
export function definitionOf({ project }: BundleArt, { type }: { type: string }): TypeDefinition | undefined {
  return valueAt(project, ['objectTypes', type]) as TypeDefinition | undefined;
}

/** Of an object, or of a sprite in `bundle.project`, such as a theme's. */
export function pictureOf(
  bundle: BundleArt,
  thing: { type: string } | SpriteDefinition | undefined,
): Picture | undefined {
  const sprite = typeof thing === 'object' && 'type' in thing ? definitionOf(bundle, thing)?.sprite : thing;
  if (sprite === undefined) return undefined;
  const { image, ...rectangle } = typeof sprite === 'string' ? { image: sprite } : sprite;
  const url = urlIn(bundle.pictures, image);
  return url === undefined ? undefined : { url, x: 0, y: 0, ...rectangle };
}

/** The level's backdrop, with the cells that it covers. */
export function backdropOf(
  { backdrops }: BundleArt,
  level: Puzzle | Shift,
): (Rect & { url: string }) | undefined {
  const backdrop = versionOf(level) > 1 ? backdropFrom(level.backdrop, '', level) : undefined;
  const url = backdrop && urlIn(backdrops, backdrop.path);
  if (!backdrop || url === undefined) return undefined;
  const { x, y, width, height } = backdrop;
  return { url, x, y, width, height };
}

/** A level that has a project's types says here what each plays as, so that it can be copied or sent to a worker by itself. */
const PLAYS_AS = 'parlour:playsAs';

export function withRules<Level extends Puzzle | Shift>(level: Level, bundle: BundleArt): Level {
  const own = (level.objects ?? []).flatMap((object) => {
    if (BUILT_IN_CATALOGUE.has(object.type)) return [];
    const definition = definitionOf(bundle, object);
    if (!definition)
      throw new Error(`The bundle does not define the type "${object.type}". Export it again.`);
    return [[object.type, definition.like ?? plainTypeName(definition.layer ?? 'furniture')] as const];
  });
  return own.length > 0 ? { ...level, [PLAYS_AS]: Object.fromEntries(own) } : level;
}

export function played(level: Shift): Shift {
  const rules = Object.entries((valueAt(level, [PLAYS_AS]) ?? {}) as Record<string, string>);
  return asPlayed(level, new Map(rules.map(([type, playsAs]) => [type, { playsAs }])));
}
