// The kinds of cell, and everything that this kind of level can hold.
import { observer } from 'mobx-react-lite';
import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { drawFigures, themesOf } from '../../core/art/level';
import type { Pen } from '../../core/art/pen';
import { drawPiece } from '../../core/art/pieces';
import { drawTile } from '../../core/art/tiles';
import type { ObjectType } from '../../core/level/catalogue';
import { CELLS } from '../../core/level/cell-kinds';
import type { Layout } from '../../core/level/layout';
import { objectTypesOf } from '../../core/level/level-kind';
import { memoizeWeak } from '../../core/memoize';
import { capitalised } from '../../core/wording';
import { chooseCell, chooseType } from './actions';
import type { CanvasState } from './state';
import { Swatch } from './swatch';

interface Entry extends Pick<ObjectType, 'name' | 'title' | 'description'> {
  /** How many cells fit along a side of its picture. */
  cells?: number;
  draw: (pen: Pen) => void;
}

const PLAYER: Entry = {
  name: 'player',
  title: 'Player',
  description: 'Where the player starts.',
  draw: (pen) => drawFigures(pen, { player: { x: 0, y: 0, direction: 'right' } }),
};
const TARGET: Entry = {
  name: 'target',
  title: 'Target',
  description: 'The cell to reach.',
  draw: (pen) => drawFigures(pen, { target: { x: 0, y: 0 } }),
};

const entryOf = memoizeWeak(({ name, title, description, art, layer, size, facing }: ObjectType): Entry => {
  // A large floor needs more than one cell to show its pattern. An arrow points right, and all else faces the viewer.
  const cells = layer === 'floor' && size.width > 1 ? 2 : 1;
  const front = layer === 'floor' && facing === 'direction' ? 'right' : 'down';
  const piece = { art, width: cells, height: cells, facing: front, style: '' } as const;
  return { name, title, description, cells, draw: (pen) => drawPiece(pen, piece) };
});

interface ItemProps extends Pick<Entry, 'title' | 'cells' | 'draw'> {
  tip: string;
  isChosen: boolean;
  onChoose: () => void;
}

function Item({ title, cells, draw, tip, isChosen, onChoose }: ItemProps): ReactElement {
  return (
    <Toolbar.Button
      className="button quiet"
      aria-label={title}
      title={tip}
      aria-pressed={isChosen}
      onClick={onChoose}
    >
      <Swatch size={26} cells={cells} draw={draw} />
    </Toolbar.Button>
  );
}

/** Each theme is a prop of its own, so that an edit which changes none does not render the palette again. */
type PaletteProps = { canvas: CanvasState } & Pick<Layout, 'kind' | 'catalogue'> & Layout['looks'];

export const Palette = observer(function Palette(props: PaletteProps) {
  const { canvas, kind, catalogue, ...looks } = props;
  const { tool, isPainting, toPaint, toPlace } = canvas.toolbox;
  const figures = kind.hasTarget ? [PLAYER, TARGET] : [PLAYER];
  return (
    <Toolbar.Root className="canvas-palette" aria-label="Palette">
      {CELLS.map((cell, index) => (
        <Item
          key={cell}
          title={capitalised(cell)}
          draw={(pen) => drawTile(pen, { cell, joins: 0, shade: 0, variant: 0 }, themesOf(looks))}
          tip={`${capitalised(cell)} (${index + 1})`}
          isChosen={isPainting && toPaint === cell}
          onChoose={() => chooseCell(canvas, cell)}
        />
      ))}
      <hr />
      {[...figures, ...objectTypesOf(kind, catalogue).map(entryOf)].map((entry) => (
        <Item
          key={entry.name}
          {...entry}
          tip={`${entry.title}: ${entry.description}`}
          isChosen={tool === 'place' && toPlace.type === entry.name}
          onChoose={() => chooseType(canvas, entry.name)}
        />
      ))}
    </Toolbar.Root>
  );
});
