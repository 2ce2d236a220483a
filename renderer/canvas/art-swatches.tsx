// Small pictures of an object type and of a theme.
import { type ReactElement, useCallback } from 'react';
import { drawLevel } from '../../core/art/level';
import type { Pen } from '../../core/art/pen';
import { drawPiece, pieceOf } from '../../core/art/pieces';
import { layoutOf } from '../../core/kinds/kind-of';
import type { Catalogue, ObjectType } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import { usePictures } from '../ui/pictures';
import { Swatch } from './swatch';

export function TypeSwatch({ objectType, size }: { objectType: ObjectType; size: number }): ReactElement {
  const pictures = usePictures();
  const { layer, facing, sprite, size: usual } = objectType;
  // A sprite keeps its proportions. Of the built-in art, a large floor needs more than one cell to show its pattern.
  const side = layer === 'floor' && usual.width > 1 ? 2 : 1;
  const { width, height } = sprite ? usual : { width: side, height: side };
  const cells = Math.max(width, height);
  const draw = useCallback(
    (pen: Pen) => {
      const piece = pieceOf({ cells: [] }, { x: 0, y: 0, width, height, objectType, fields: {} }, pictures);
      pen.translate((cells - width) / 2, (cells - height) / 2);
      // An arrow points right, and all else faces the viewer.
      drawPiece(pen, { ...piece, facing: layer === 'floor' && facing === 'direction' ? 'right' : 'down' });
    },
    [objectType, pictures, width, height, cells, layer, facing],
  );
  return <Swatch size={size} cells={cells} draw={draw} />;
}

interface ThemeSwatchProps {
  size: number;
  catalogue: Catalogue;
  looks: Layout['looks'];
  /** A square map to show the themes on. */
  map?: readonly string[];
}

export function ThemeSwatch({ size, catalogue, looks, map = ['#.', '..'] }: ThemeSwatchProps): ReactElement {
  const pictures = usePictures();
  const sample = layoutOf({ map }, catalogue);
  return (
    <Swatch
      size={size}
      cells={map.length}
      draw={(pen) => sample && drawLevel(pen, { ...sample, looks }, pictures)}
    />
  );
}
