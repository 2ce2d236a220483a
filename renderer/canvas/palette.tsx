// The kinds of cell, everything that this kind of level can hold, and the project's stamps.
import { Search, Shapes } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Toolbar } from 'radix-ui';
import { memo, type ReactElement, type ReactNode } from 'react';
import { drawFigures, themesOf } from '../../core/art/level';
import type { Pen } from '../../core/art/pen';
import { drawTile } from '../../core/art/tiles';
import type { ObjectType } from '../../core/level/catalogue';
import { CELLS } from '../../core/level/cell-kinds';
import type { Layout } from '../../core/level/layout';
import { objectTypesOf } from '../../core/level/level-kind';
import { capitalised } from '../../core/wording';
import { CommandButton } from '../commands/command-button';
import { ButtonAfterDrawing } from '../ui/first-drawing';
import { usePictures } from '../ui/pictures';
import { chooseCell, chooseType } from './actions';
import { TypeSwatch } from './art-swatches';
import { StampItems } from './stamp-items';
import type { CanvasState } from './state';
import { Swatch } from './swatch';

const SIZE = 26;

const FIGURES = [
  {
    name: 'player',
    description: 'Where the player starts.',
    draw: (pen: Pen) => drawFigures(pen, { player: { x: 0, y: 0, direction: 'right' } }),
  },
  {
    name: 'target',
    description: 'The cell to reach.',
    draw: (pen: Pen) => drawFigures(pen, { target: { x: 0, y: 0 } }),
  },
];

interface ItemProps {
  title: string;
  tip: string;
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Item({ title, tip, isChosen, onChoose, children }: ItemProps): ReactElement {
  return (
    <ButtonAfterDrawing>
      <Toolbar.Button
        className="button quiet"
        aria-label={title}
        title={tip}
        aria-pressed={isChosen}
        onClick={onChoose}
      >
        {children}
      </Toolbar.Button>
    </ButtonAfterDrawing>
  );
}

type TypeItemProps = { canvas: CanvasState; objectType: ObjectType; isChosen: boolean };

/** A project may have hundreds, and choosing one renders only two of them again. */
const TypeItem = memo(function TypeItem({ canvas, objectType, isChosen }: TypeItemProps): ReactElement {
  const { name, title, description } = objectType;
  return (
    <Item
      title={title}
      tip={`${title}: ${description}`}
      isChosen={isChosen}
      onChoose={() => chooseType(canvas, name)}
    >
      <TypeSwatch size={SIZE} objectType={objectType} />
    </Item>
  );
});

/** Each theme is a prop of its own, so that an edit which changes none does not render the palette again. */
type PaletteProps = { canvas: CanvasState } & Pick<Layout, 'kind' | 'catalogue'> & Layout['looks'];

export const Palette = observer(function Palette(props: PaletteProps) {
  const { canvas, kind, catalogue, ...looks } = props;
  const { tool, isPainting, toPaint, toPlace } = canvas.toolbox;
  const themeOf = themesOf(looks, catalogue, usePictures());
  const placing = tool === 'place' ? toPlace.type : undefined;
  const types = objectTypesOf(kind, catalogue);
  const ownTypes = types.filter(({ isOwn }) => isOwn);
  const itemOf = (objectType: ObjectType): ReactElement => (
    <TypeItem key={objectType.name} {...{ canvas, objectType }} isChosen={placing === objectType.name} />
  );
  return (
    <div className="stack palette-column">
      <Toolbar.Root className="grow canvas-palette" aria-label="Palette">
        {CELLS.map((cell, index) => (
          <Item
            key={cell}
            title={capitalised(cell)}
            tip={`${capitalised(cell)} (${index + 1})`}
            isChosen={isPainting && toPaint === cell}
            onChoose={() => chooseCell(canvas, cell)}
          >
            <Swatch
              size={SIZE}
              draw={(pen) => drawTile(pen, { cell, joins: 0, shade: 0, variant: 0 }, themeOf)}
            />
          </Item>
        ))}
        <hr />
        {FIGURES.slice(0, kind.hasTarget ? 2 : 1).map(({ name, description, draw }) => (
          <Item
            key={name}
            title={capitalised(name)}
            tip={`${capitalised(name)}: ${description}`}
            isChosen={placing === name}
            onChoose={() => chooseType(canvas, name)}
          >
            <Swatch size={SIZE} draw={draw} />
          </Item>
        ))}
        {ownTypes.map(itemOf)}
        {ownTypes.length > 0 && <hr />}
        {types.filter(({ isOwn }) => !isOwn).map(itemOf)}
        <StampItems canvas={canvas} />
      </Toolbar.Root>
      <div className="row palette-foot">
        <CommandButton command="place.find" icon={Search} />
        <CommandButton command="project.show" icon={Shapes} />
      </div>
    </div>
  );
});
