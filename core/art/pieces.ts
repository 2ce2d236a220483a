// Objects as pictures. A piece stays within its own cells, so equal pieces can share one cached picture.
import type { ObjectType } from '../level/catalogue';
import { isBlocked } from '../level/cell-kinds';
import { DIRECTIONS, type Rect, STEPS } from '../level/grid';
import type { Layout, PlacedObject } from '../level/layout';
import type { Direction } from '../level/level';
import { drawArrow, drawDancefloor, drawEntrance, drawHighlight, drawSpill } from './floor';
import * as furniture from './furniture';
import { at, type Pen, TURN } from './pen';
import { ANGLES, drawPerson, type Role } from './people';
import {
  colourOfName,
  type Cut,
  cutOf,
  drawBlock,
  drawPlaceholder,
  drawSprite,
  NO_PICTURES,
} from './pictures';

/** All that decides how an object looks. */
export interface Piece {
  art: ObjectType['art'];
  width: number;
  height: number;
  facing: Direction;
  /** Which station, snack or marker it is. For a plain block, its layer and its colour. */
  style: string;
  /** The project's picture, which is drawn in place of the art. `style` then says how it is turned. */
  cut?: Cut;
}

type Draw = (pen: Pen, piece: Piece) => void;

function plain(draw: (pen: Pen, width: number, height: number) => void): Draw {
  return (pen, { width, height }) => draw(pen, width, height);
}

/** For art whose front is at the bottom. */
function turned(draw: (pen: Pen, width: number, height: number) => void): Draw {
  return (pen, { width, height, facing }) => {
    const [across, deep] = STEPS[facing].x === 0 ? [width, height] : [height, width];
    at(pen, width / 2, height / 2, ANGLES[facing] - TURN / 4, () => {
      pen.translate(-across / 2, -deep / 2);
      draw(pen, across, deep);
    });
  };
}

function person(role: Role): Draw {
  return (pen, { facing }) => drawPerson(pen, role, { x: 0, y: 0, angle: ANGLES[facing] });
}

const ART: Readonly<Record<Piece['art'], Draw>> = {
  table: plain(furniture.drawTable),
  dancefloor: plain(drawDancefloor),
  dj: turned(furniture.drawDj),
  bar: turned(furniture.drawBar),
  kitchen: turned(furniture.drawKitchen),
  entrance: turned(drawEntrance),
  spill: plain(drawSpill),
  station: (pen, { style }) =>
    style === 'cigar-cutter' ? furniture.drawCigarStation(pen) : furniture.drawCutleryStation(pen),
  snack: (pen, { style }) => furniture.drawSnack(pen, style === 'dessert'),
  marker: (pen, { width, height, facing, style }) =>
    style === 'highlight' ? drawHighlight(pen, width, height) : drawArrow(pen, width, height, ANGLES[facing]),
  boss: person('boss'),
  waiter: person('waiter'),
  dancer: person('dancer'),
  drunk: person('drunk'),
  block: (pen, piece) => {
    const [layer = '', colour = ''] = piece.style.split(';');
    drawBlock(pen, piece, layer, colour);
  },
  placeholder: (pen, { width, height }) => drawPlaceholder(pen, [0, 0, width, height]),
};

/** A sprite of a person or an arrow faces right. One of anything else stands as its type's size does. */
function drawCut(pen: Pen, { cut, width, height, facing, style }: Piece): void {
  const angle = style === 'turns' ? ANGLES[facing] : style === 'on-its-side' ? TURN / 4 : 0;
  const [across, down] = Math.abs(Math.sin(angle)) > 0.5 ? [height, width] : [width, height];
  at(pen, width / 2, height / 2, angle, () => {
    if (style === 'mirrors' && facing === 'left') pen.scale(-1, 1);
    drawSprite(pen, cut, [-across / 2, -down / 2, across, down]);
  });
}

function stanceOf({ layer, facing, size }: ObjectType, { width, height }: Rect): string {
  if (layer === 'person') return 'mirrors';
  if (facing === 'direction') return 'turns';
  return width !== height && width === size.height && height === size.width ? 'on-its-side' : '';
}

/** Draws from the origin. */
export function drawPiece(pen: Pen, piece: Piece): void {
  pen.save();
  (piece.cut ? drawCut : ART[piece.art])(pen, piece);
  pen.restore();
}

/** The long side with the most floor before it, so that a counter turns its back to the wall. */
function openSide({ cells }: Pick<Layout, 'cells'>, { x, y, width, height }: Rect): Direction {
  const floorAlong = (left: number, top: number, across: number, down: number): number => {
    let floor = 0;
    for (let i = 0; i < across * down; i++)
      if (!isBlocked(cells[down > 1 ? top + i : top]?.[down > 1 ? left : left + i] ?? 'wall')) floor++;
    return floor;
  };
  const [above, below] = [floorAlong(x, y - 1, width, 1), floorAlong(x, y + height, width, 1)];
  const [left, right] = [floorAlong(x - 1, y, 1, height), floorAlong(x + width, y, 1, height)];
  const isSideways = width === height ? Math.abs(left - right) > Math.abs(above - below) : height > width;
  return isSideways ? (left > right ? 'left' : 'right') : above > below ? 'up' : 'down';
}

export function pieceOf(
  layout: Pick<Layout, 'cells'>,
  object: Rect & Pick<PlacedObject, 'objectType' | 'fields'>,
  pictures = NO_PICTURES,
): Piece {
  const { objectType, width, height, fields } = object;
  const facing =
    objectType.facing === 'open-floor'
      ? openSide(layout, object)
      : (DIRECTIONS.find((name) => name === fields.direction) ?? 'right');
  const { art, sprite, styleKey, layer, name, color = colourOfName(name) } = objectType;
  if (sprite) {
    const cut = cutOf(sprite, pictures);
    return { art: 'placeholder', width, height, facing, style: stanceOf(objectType, object), cut };
  }
  const style = art === 'block' ? `${layer};${color}` : styleKey && fields[styleKey];
  return { art, width, height, facing, style: typeof style === 'string' ? style : '' };
}
