// The five cells, and everything that this kind of level can hold.
import { Toolbar } from 'radix-ui';
import { memo, type ReactElement, type ReactNode } from 'react';
import { drawFigures, themesOf } from '../../core/art/level';
import type { Pen } from '../../core/art/pen';
import { drawPiece } from '../../core/art/pieces';
import { drawTile } from '../../core/art/tiles';
import type { Thing } from '../../core/edit/things';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { CELLS } from '../../core/level/cell-kinds';
import type { Layout } from '../../core/level/layout';
import { type LevelKind, objectTypesOf } from '../../core/level/level-kind';
import { memoizeWeak } from '../../core/memoize';
import { capitalised } from '../../core/wording';
import { chooseInk, chooseType, PAINTING_TOOLS } from './actions';
import { useCanvas } from './state';
import { Swatch } from './swatch';

const SWATCH = 26;
const ORIGIN = { x: 0, y: 0 };

interface Entry {
  type: Thing['type'];
  title: string;
  description: string;
  cells: number;
  draw: (pen: Pen) => void;
}

function entriesOf(kind: LevelKind): Entry[] {
  const objects = objectTypesOf(kind, BUILT_IN_CATALOGUE).map(
    ({ name: type, art, title, description }): Entry => {
      const cells = type === 'dancefloor' ? 2 : 1;
      const facing = type === 'marker' ? 'right' : 'down';
      return {
        type,
        title,
        description,
        cells,
        draw: (pen) => drawPiece(pen, { art, width: cells, height: cells, facing, style: '' }),
      };
    },
  );
  const figures: Entry[] = [
    {
      type: 'player',
      title: 'Player',
      description: 'Where the player starts.',
      cells: 1,
      draw: (pen) => drawFigures(pen, { player: { ...ORIGIN, direction: 'right' } }),
    },
    {
      type: 'target',
      title: 'Target',
      description: 'The cell to reach.',
      cells: 1,
      draw: (pen) => drawFigures(pen, { target: ORIGIN }),
    },
  ];
  return [...figures.slice(0, kind.hasTarget ? 2 : 1), ...objects];
}

const entriesFor = memoizeWeak(entriesOf);

function Item({
  name,
  tip,
  chosen,
  onChoose,
  children,
}: {
  name: string;
  tip: string;
  chosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Toolbar.Button
      className="palette-item"
      aria-label={name}
      title={tip}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      {children}
    </Toolbar.Button>
  );
}

type PaletteProps = { kind: LevelKind } & Pick<Layout['looks'], 'ground' | 'wall' | 'ice'>;

export const Palette = memo(function Palette({ kind, ...looks }: PaletteProps): ReactElement {
  const chosen = useCanvas(({ tool, ink, hand }): string | undefined =>
    PAINTING_TOOLS.includes(tool) ? ink : tool === 'place' ? hand.type : undefined,
  );
  return (
    <Toolbar.Root className="canvas-palette" aria-label="Palette">
      {CELLS.map((cell, index) => (
        <Item
          key={cell}
          name={capitalised(cell)}
          tip={`${capitalised(cell)} (${index + 1})`}
          chosen={chosen === cell}
          onChoose={() => chooseInk(cell)}
        >
          <Swatch
            size={SWATCH}
            draw={(pen) => drawTile(pen, { cell, joins: 0, shade: 0, variant: 0 }, themesOf(looks))}
          />
        </Item>
      ))}
      <hr />
      {entriesFor(kind).map(({ type, title, description, cells, draw }) => (
        <Item
          key={type}
          name={title}
          tip={`${title}: ${description}`}
          chosen={chosen === type}
          onChoose={() => chooseType(type)}
        >
          <Swatch size={SWATCH} cells={cells} draw={draw} />
        </Item>
      ))}
    </Toolbar.Root>
  );
});
