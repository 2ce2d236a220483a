// What is wrong with the picture files that a project or a level names.
import type { CheckedLevel } from '../check/check-level';
import type { StoredPicture } from '../host/host';
import { type JsonPath, valueAt } from '../json/value';
import { nameByPath } from '../level/near-miss';
import { error, type Finding, locate, type Problem } from '../level/problem';
import type { Sprite } from '../level/sprite';
import { clipped } from '../wording';
import type { Project } from './read';
import type { NamedSprite } from './reader';

/** Undefined while a file has not been looked at yet. */
export type LookUpPicture = (path: string) => StoredPicture | undefined;

function whyNot({ x = 0, y = 0, width = 1, height = 1 }: Sprite, picture: StoredPicture): string | undefined {
  if (picture.unreadable !== undefined) return picture.unreadable;
  if (x + width <= picture.width && y + height <= picture.height) return undefined;
  return `its rectangle reaches to (${x + width}, ${y + height}), and the picture is only ${picture.width} x ${picture.height} pixels`;
}

function findingsOf(file: unknown, at: JsonPath, sprite: Sprite, lookUp: LookUpPicture): Finding[] {
  const picture = lookUp(sprite.path);
  const why = picture && whyNot(sprite, picture);
  const image = String(valueAt(file, [...at, 'image']) ?? valueAt(file, at));
  return why ? [error('picture', `${nameByPath(at)} is "${clipped(image, 200)}", but ${why}`, at)] : [];
}

/** Those of all its sprites, or only of `sprites`. */
export function pictureProblems(
  { file, value, sprites: all }: Project,
  lookUp: LookUpPicture,
  sprites: readonly NamedSprite[] = all,
): Problem[] {
  return locate(
    file.text,
    sprites.flatMap(({ sprite, at }) => findingsOf(value, at, sprite, lookUp)),
  );
}

/** The path of a level's backdrop. It reads the layout, which is slow, only of a level that has one. */
export function backdropPath(checked: Pick<CheckedLevel, 'value' | 'layout'>): string | undefined {
  return valueAt(checked.value, ['backdrop']) === undefined ? undefined : checked.layout?.backdrop?.path;
}

export function backdropFindings(checked: CheckedLevel, lookUp: LookUpPicture): Finding[] {
  const path = backdropPath(checked);
  return path === undefined ? [] : findingsOf(checked.value, ['backdrop', 'image'], { path }, lookUp);
}
