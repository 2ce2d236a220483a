import { objectTypesOf } from '../../core/level/level-kind';
import { showPalette } from '../commands/palette';
import { focusCanvas } from '../ui/canvas-focus';
import { chooseType } from './actions';
import { TypeSwatch } from './art-swatches';
import type { CanvasState } from './state';

/** Searches the palette's types by title and name, the project's first. */
export function findTypeToPlace(canvas: CanvasState): Promise<void> {
  const { kind, catalogue } = canvas.session.document.checked;
  const entries = objectTypesOf(kind, catalogue)
    .toSorted((a, b) => Number(!a.isOwn) - Number(!b.isOwn))
    .map((objectType) => ({
      label: objectType.title,
      detail: objectType.layer,
      names: [objectType.name],
      picture: <TypeSwatch size={24} objectType={objectType} />,
      run() {
        chooseType(canvas, objectType.name);
        // The dialog keeps the focus until it has gone.
        setTimeout(focusCanvas);
      },
    }));
  return showPalette(canvas.session.studio, 'Find an object to place', entries);
}
