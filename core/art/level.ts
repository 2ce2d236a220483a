// A whole level. The canvas, thumbnails, play and PNG export all draw with this.
import { OBJECT_LAYERS, type ObjectLayer } from '../level/catalogue';
import type { DrawnLayout, Layout, PlacedObject } from '../level/layout';
import type { Cell } from '../level/level';
import { drawTarget } from './floor';
import { scatter } from './paint';
import { at, type Pen } from './pen';
import { ANGLES, drawPerson } from './people';
import { drawPiece, pieceOf } from './pieces';
import { type Theme, THEMES } from './themes';
import { drawTile, NEIGHBOURS, SHADING, type Tile, TILE_ART } from './tiles';

/** The map as it is drawn: the walls that only stand in for furniture are floor. */
export function visibleCells({ kind, cells, objects }: DrawnLayout): Layout['cells'] {
  if (!kind.map.furnitureOnWall) return cells;
  const visible = cells.map((row) => [...row]);
  for (const { x, y, width, height } of stacked(objects, ['furniture']))
    for (const row of visible.slice(y, y + height))
      for (let column = x; column < x + width; column++) if (row[column] === 'wall') row[column] = 'ground';
  return visible;
}

export function tileAt(cells: Layout['cells'], x: number, y: number): Tile {
  const cell = cells[y]?.[x];
  let [joins, shade] = [0, 0];
  NEIGHBOURS.forEach(([dx, dy], side) => {
    const row = cells[y + dy];
    const offMap = !row || x + dx < 0 || x + dx >= row.length;
    if (offMap ? cell === 'wall' : row[x + dx] === cell) joins |= 1 << side;
    if (row?.[x + dx] === 'wall') shade |= 1 << side;
  });
  return {
    cell,
    joins: cell && !TILE_ART[cell].merges ? 0 : joins,
    shade: cell === 'wall' ? 0 : shade & SHADING,
    variant: ((x + y) % 2) + (scatter(x, y) < 0.5 ? 0 : 2),
  };
}

export function themesOf(looks: Layout['looks']): (cell: Cell) => Theme {
  return (cell) => THEMES[looks[cell] ?? 'default'];
}

/** Tiles meet without a seam when a cell is a whole number of pixels. */
export function drawTerrain(pen: Pen, layout: Layout): void {
  const [cells, themeOf] = [visibleCells(layout), themesOf(layout.looks)];
  for (let y = 0; y < layout.height; y++)
    for (let x = 0; x < layout.width; x++)
      at(pen, x, y, 0, () => drawTile(pen, tileAt(cells, x, y), themeOf));
}

/** The objects of the given layers, lowest first. */
export function stacked(
  objects: readonly PlacedObject[],
  layers: readonly ObjectLayer[] = OBJECT_LAYERS,
): PlacedObject[] {
  return layers.flatMap((layer) => objects.filter(({ objectType }) => objectType.layer === layer));
}

export function drawObjects(pen: Pen, layout: Layout, layers?: readonly ObjectLayer[]): void {
  for (const object of stacked(layout.objects, layers))
    at(pen, object.x, object.y, 0, () => drawPiece(pen, pieceOf(layout, object)));
}

export function drawFigures(pen: Pen, { player, target }: Pick<Layout, 'player' | 'target'>): void {
  if (target) at(pen, target.x, target.y, 0, () => drawTarget(pen, target.color));
  if (player) drawPerson(pen, 'player', { ...player, angle: ANGLES[player.direction], colour: player.color });
}

/** Draws from the origin, a unit to a cell: scale the pen by the pixels wanted for each. */
export function drawLevel(pen: Pen, layout: Layout): void {
  drawTerrain(pen, layout);
  drawObjects(pen, layout);
  drawFigures(pen, layout);
}
