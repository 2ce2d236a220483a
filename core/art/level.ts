// A whole level. The canvas, thumbnails, play and PNG export all draw with this.
import { type Catalogue, OBJECT_LAYERS, type ObjectLayer } from '../level/catalogue';
import { CELLS } from '../level/cell-kinds';
import { type Point, pointsIn, wholeMap } from '../level/grid';
import { type DrawnLayout, type Layout, type PlacedObject, TERRAINS } from '../level/layout';
import type { Cell } from '../level/level';
import { drawBackdrop, loadedBackdrop } from './backdrop';
import { drawTarget } from './floor';
import { scatter } from './paint';
import { at, type Pen } from './pen';
import { ANGLES, drawPerson } from './people';
import { cutOf, NO_PICTURES, type Pictures } from './pictures';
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

/** A project's theme is drawn as the built-in one of its name, or the default, wherever it lacks a picture. */
export function themeNamed(name: string, catalogue?: Catalogue, pictures = NO_PICTURES): Theme {
  const theme = THEMES[TERRAINS.find((terrain) => terrain === name) ?? 'default'];
  const own = catalogue?.project?.themes.get(name);
  if (!own) return theme;
  const wallCuts = own.walls.map((sprite) => cutOf(sprite, pictures));
  return {
    ...theme,
    title: own.title,
    groundCut: cutOf(own.ground, pictures),
    ...(wallCuts.some(Boolean) && { wallCuts }),
  };
}

export function themesOf(
  looks: Layout['looks'],
  catalogue?: Catalogue,
  pictures?: Pictures,
): (cell: Cell) => Theme {
  const themes = new Map(
    CELLS.map((cell) => [cell, themeNamed(looks[cell] ?? 'default', catalogue, pictures)]),
  );
  return (cell) => themes.get(cell)!;
}

/** Tiles meet without a seam when a cell is a whole number of pixels. */
export function drawTerrain(pen: Pen, layout: Layout, pictures = NO_PICTURES): void {
  const [cells, themeOf] = [visibleCells(layout), themesOf(layout.looks, layout.catalogue, pictures)];
  const drawCells = (points: readonly Point[]): void => {
    for (const { x, y } of points) at(pen, x, y, 0, () => drawTile(pen, tileAt(cells, x, y), themeOf));
  };
  const points = pointsIn(wholeMap(layout));
  drawCells(points);
  const backdrop = loadedBackdrop(layout.backdrop, pictures);
  if (!backdrop) return;
  drawBackdrop(pen, backdrop, wholeMap(layout));
  pen.save();
  pen.globalAlpha *= backdrop.cellOpacity;
  drawCells(points.filter(({ x, y }) => cells[y]?.[x] !== 'ground'));
  pen.restore();
}

/** The objects of the given layers, lowest first. */
export function stacked(
  objects: readonly PlacedObject[],
  layers: readonly ObjectLayer[] = OBJECT_LAYERS,
): PlacedObject[] {
  return layers.flatMap((layer) => objects.filter(({ objectType }) => objectType.layer === layer));
}

export function drawObjects(
  pen: Pen,
  layout: Layout,
  layers?: readonly ObjectLayer[],
  pictures?: Pictures,
): void {
  for (const object of stacked(layout.objects, layers))
    at(pen, object.x, object.y, 0, () => drawPiece(pen, pieceOf(layout, object, pictures)));
}

export function drawFigures(pen: Pen, { player, target }: Pick<Layout, 'player' | 'target'>): void {
  if (target) at(pen, target.x, target.y, 0, () => drawTarget(pen, target.color));
  if (player) drawPerson(pen, 'player', { ...player, angle: ANGLES[player.direction], colour: player.color });
}

/** Draws from the origin, a unit to a cell: scale the pen by the pixels wanted for each. */
export function drawLevel(pen: Pen, layout: Layout, pictures?: Pictures): void {
  drawTerrain(pen, layout, pictures);
  drawObjects(pen, layout, OBJECT_LAYERS, pictures);
  drawFigures(pen, layout);
}
