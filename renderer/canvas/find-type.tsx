import { objectTypesOf } from '../../core/level/level-kind';
import { showPalette } from '../commands/palette';
import { stampsFor } from '../studio/project/stamps';
import { focusCanvas } from '../ui/canvas-focus';
import { chooseStamp, chooseType } from './actions';
import { TypeSwatch } from './art-swatches';
import { StampPicture } from './stamp-picture';
import type { CanvasState } from './state';

const thenFocus = (choose: () => void) => (): void => {
  choose();
  // The dialog keeps the focus until it has gone.
  setTimeout(focusCanvas);
};

/** Searches the palette's types by title and name, the project's first, and then its stamps. */
export function findTypeToPlace(canvas: CanvasState): Promise<void> {
  const { kind, catalogue } = canvas.session.document.checked;
  const entries = objectTypesOf(kind, catalogue)
    .toSorted((a, b) => Number(!a.isOwn) - Number(!b.isOwn))
    .map((objectType) => ({
      label: objectType.title,
      detail: objectType.layer,
      names: [objectType.name],
      picture: <TypeSwatch size={24} objectType={objectType} />,
      run: thenFocus(() => chooseType(canvas, objectType.name)),
    }));
  const stamps = stampsFor(canvas.session).map((stamp) => ({
    label: stamp.name,
    detail: 'stamp',
    picture: stamp.clip && <StampPicture clip={stamp.clip} width={24} height={24} />,
    run: thenFocus(() => chooseStamp(canvas, stamp)),
  }));
  return showPalette(canvas.session.studio, 'Find an object to place', [...entries, ...stamps]);
}
