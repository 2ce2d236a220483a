// The pictures that a project and a level name.
import common from '../../schemas/common.schema.json';
import { isObject } from '../json/value';
import type { Rect, Size } from './grid';

/** A picture, or a rectangle of one in its pixels. Without a size, it reaches the picture's edges. */
export interface Sprite extends Partial<Rect> {
  /** As the host knows it: from the opened folder, and not from the file that names it. */
  path: string;
}

export interface ProjectTheme {
  title: string;
  ground?: Sprite;
  /** None, one, or 16 to be chosen by the four neighbours. */
  walls: Sprite[];
}

/** The rectangle is in cells. */
export interface Backdrop extends Rect {
  path: string;
  /** From 0 to 1: how strongly the cells other than ground show over the picture. */
  cellOpacity: number;
}

/** Why a path that a file gives does not name a picture below that file's folder. */
export function picturePathFault(image: string): string | undefined {
  if (/^([/\\~]|[a-z][a-z\d+.-]*:)/i.test(image))
    return "must be a path from this file's folder, not an absolute one";
  if (image.split(/[/\\]/).includes('..')) return "must not leave this file's folder";
  if (image.includes('\\')) return 'must be written with /, since \\ works only on Windows';
  if (/\p{Cc}/u.test(image) || image.length > 1000) return 'is not a path';
  return isPictureName(image) ? undefined : 'must name a .png, .jpg or .webp file';
}

export function isPictureName(path: string): boolean {
  return /\.(png|jpe?g|webp)$/i.test(path);
}

/** `path` has no `..`. Parts that say nothing, as in `./art//a.png`, are left out. */
export function joinPath(folder: string, path: string): string {
  return [...folder.split('/'), ...path.split('/')].filter((part) => part !== '' && part !== '.').join('/');
}

/** Undefined unless `written` names a picture. `folder` is the level's. */
export function backdropFrom(written: unknown, folder: string, map: Size): Backdrop | undefined {
  if (!isObject(written) || typeof written.image !== 'string' || picturePathFault(written.image))
    return undefined;
  const number = (value: unknown, usual: number): number => (typeof value === 'number' ? value : usual);
  return {
    path: joinPath(folder, written.image),
    x: number(written.x, 0),
    y: number(written.y, 0),
    width: number(written.width, map.width),
    height: number(written.height, map.height),
    cellOpacity:
      number(written.cellOpacityPercent, common.definitions.backdrop.properties.cellOpacityPercent.default) /
      100,
  };
}
