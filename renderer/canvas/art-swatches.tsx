// Small pictures of an object type and of a theme.
import { type ReactElement, useCallback } from 'react';
import { drawLevel } from '../../core/art/level';
import { INK } from '../../core/art/paint';
import type { Pen } from '../../core/art/pen';
import { colourOfName, cutOf } from '../../core/art/pictures';
import { drawPiece, pieceOf } from '../../core/art/pieces';
import { layoutOf } from '../../core/kinds/kind-of';
import type { Catalogue, ObjectType } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import { usePictures } from '../ui/pictures';
import { Swatch } from './swatch';

/** "Coat rack" is "CR", and "Trigger" is "Tr". */
export function initialsOf(title: string): string {
  const [first = [], second] = (title.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => Array.from(word));
  return [first[0]?.toUpperCase(), second?.[0]?.toUpperCase() ?? first[1]].join('');
}

/** Stands for a type that has no sprite, or whose picture is missing. Its colour alone would not tell it from the others. */
function drawInitials(pen: CanvasRenderingContext2D, { name, title, color }: ObjectType): void {
  pen.fillStyle = color ?? colourOfName(name);
  pen.fillRect(0, 0, 1, 1);
  // Browsers round a font's size up to a few pixels, so the text is drawn large and scaled down.
  pen.scale(1 / 32, 1 / 32);
  Object.assign(pen, { font: 'bold 16px system-ui', textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { strokeStyle: INK, lineWidth: 4, lineJoin: 'round', fillStyle: '#ffffff' });
  pen.strokeText(initialsOf(title), 16, 17, 27);
  pen.fillText(initialsOf(title), 16, 17, 27);
}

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
  const hasArt = sprite ? cutOf(sprite, pictures) !== undefined : objectType.art !== 'block';
  if (!hasArt) return <Swatch size={size} draw={(pen) => drawInitials(pen, objectType)} />;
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
