// Sprites as parlour.json writes them: a picture's path, or a rectangle of one.
import { namesIn } from '../../core/project/edits/definitions';
import { isObject, valueAt } from '../../core/json/value';
import type { Rect, Size } from '../../core/level/grid';
import { picturePathFault } from '../../core/level/sprite';

export type WrittenSprite = string | (Rect & { image: string });

/** Undefined where the value is no sprite. Without `rect` it is the whole picture. */
export function readSprite(value: unknown): { image: string; rect?: Rect } | undefined {
  if (typeof value === 'string') return { image: value };
  if (!isObject(value) || typeof value.image !== 'string') return undefined;
  const { image, x = 0, y = 0, width, height } = value;
  const rect = { x, y, width, height };
  return { image, rect: Object.values(rect).every(Number.isInteger) ? (rect as Rect) : undefined };
}

export function writeSprite(image: string, rect: Rect, picture: Size): WrittenSprite {
  return rect.width === picture.width && rect.height === picture.height ? image : { image, ...rect };
}

/** The pictures that the project's sprites are taken from: first the sheets, of which a sprite takes only a part. */
export function picturesIn(project: unknown): string[] {
  const sprites = [
    ...namesIn(project, { what: 'type' }).map((name) => valueAt(project, ['objectTypes', name, 'sprite'])),
    ...namesIn(project, { what: 'theme' }).flatMap((name) =>
      ['ground', 'wall'].map((cell) => valueAt(project, ['themes', name, cell])),
    ),
  ];
  const images = sprites
    .flat()
    .flatMap((each) => readSprite(each) ?? [])
    .sort((a, b) => Number(!a.rect) - Number(!b.rect) || a.image.localeCompare(b.image))
    .map(({ image }) => image);
  return [...new Set(images)].filter((image) => !picturePathFault(image));
}

const MOST_GUESSED_CELLS = 4;

/** The cells that suit a sprite: one for each of its tiles or else, by its proportions, such as 1 by 2 for 16 by 32 pixels. */
export function cellsFor({ width, height }: Size, tile?: Size): [width: number, height: number] {
  const side = Math.min(width, height);
  const [across, down] = [
    Math.round(width / (tile?.width ?? side)),
    Math.round(height / (tile?.height ?? side)),
  ];
  if (Math.min(across, down) >= 1 && Math.max(across, down) <= MOST_GUESSED_CELLS) return [across, down];
  return tile ? cellsFor({ width, height }) : [1, 1];
}
