import { folderOf } from '../../../core/campaign/paths';
import { withField } from '../../../core/edit/rewrite';
import { isObject, without } from '../../../core/json/value';
import type { Size } from '../../../core/level/grid';
import type { Session } from '../session';
import { addPicture, type GivenFile } from './add-picture';

/** A backdrop covers the map unless it says otherwise, which would stretch a picture of other proportions. */
function sizeWithin(map: Size, picture: Size): Partial<Size> {
  const scale = Math.min(map.width / picture.width, map.height / picture.height);
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(0.01, Number((side * scale).toFixed(2))),
  );
  return width === map.width && height === map.height ? {} : { width, height };
}

/** Copies the picture below the level's folder, and lays it under the map. */
export async function setBackdrop({ studio, document }: Session, file: GivenFile): Promise<void> {
  const mapNow = (): Size => {
    const { layout } = document.checked;
    if (!layout) throw new Error(`No backdrop was set. First mend the JSON of ${document.path}.`);
    return layout;
  };
  mapNow();
  const { image, ...picture } = await addPicture(studio, folderOf(document.path), file);
  const size = sizeWithin(mapNow(), picture);
  document.edit('Set backdrop', (level) => {
    const kept = without(isObject(level.backdrop) ? level.backdrop : {}, [
      'image',
      'x',
      'y',
      'width',
      'height',
    ]);
    return withField(level, ['backdrop'], { image, ...size, ...kept });
  });
}
