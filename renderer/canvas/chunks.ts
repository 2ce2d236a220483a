// The level as a grid of cached bitmaps. Panning only copies them, and an edit repaints only those that it touches.
import { clamp } from '../../core/clamp';
import { boundsOf, intersection, onMap } from '../../core/edit/shapes';
import { overlaps, pointsIn, type Rect, type Size } from '../../core/level/grid';
import { type BitmapPen, newPen, type PlacedPiece, paintScene, type Scene } from './sprites';
import { cellsInView, type View } from './view';

/** The side that a chunk aims for, in device pixels, and the most cells along it. */
const CHUNK = { pixels: 256, cells: 32 };
const LEAST_GRID_CELL = 10;
const LEAST_OUTLINED_CELL = 6;

function samePiece(a: PlacedPiece | undefined, b: PlacedPiece | undefined): boolean {
  return a === b || (a?.spriteKey === b?.spriteKey && a?.x === b?.x && a?.y === b?.y);
}

/** The areas that look different. A cell also changes how its neighbours join it. */
function changes(before: Scene, after: Scene): Rect[] {
  const areas: Rect[] = [];
  after.cells.forEach((row, y) => {
    const old = before.cells[y] ?? [];
    if (row === old) return;
    for (let x = 0; x < row.length; x++) {
      const start = x;
      while (x < row.length && row[x] !== old[x]) x++;
      if (x > start) areas.push({ x: start - 1, y: y - 1, width: x - start + 2, height: 3 });
    }
  });
  const [was, is] = [before.pieces, after.pieces];
  if (was.length === is.length) {
    is.forEach((piece, i) => samePiece(piece, was[i]) || areas.push(piece, was[i] ?? piece));
    return areas;
  }
  // Where pieces were added or deleted, those that differ lie between the lists' common start and common end.
  const shorter = Math.min(was.length, is.length);
  let [head, tail] = [0, 0];
  while (head < shorter && samePiece(was[head], is[head])) head++;
  while (head + tail < shorter && samePiece(was.at(-1 - tail), is.at(-1 - tail))) tail++;
  return [...areas, ...was.slice(head, was.length - tail), ...is.slice(head, is.length - tail)];
}

/** Edges each area of cells other than ground, in light and dark, so that it can be made out over any backdrop. */
function outlineCells(pen: CanvasRenderingContext2D, { cells }: Scene, area: Rect, size: number): void {
  const line = Math.max(1, Math.round(size / 32));
  for (const [colour, width] of [
    ['#ffffff', line * 2],
    ['#2b1d3d', line],
  ] as const) {
    pen.fillStyle = colour;
    for (const { x, y } of pointsIn(area)) {
      const cell = cells[y]?.[x];
      if (!cell || cell === 'ground') continue;
      const [left, top, inset] = [x * size, y * size, size - width];
      if ((cells[y - 1]?.[x] ?? cell) !== cell) pen.fillRect(left, top, size, width);
      if ((cells[y + 1]?.[x] ?? cell) !== cell) pen.fillRect(left, top + inset, size, width);
      if ((cells[y]?.[x - 1] ?? cell) !== cell) pen.fillRect(left, top, width, size);
      if ((cells[y]?.[x + 1] ?? cell) !== cell) pen.fillRect(left + inset, top, width, size);
    }
  }
}

/** Paints `area` afresh on a chunk's pen, which is in device pixels with the map's top left at the origin. */
function repaint(pen: CanvasRenderingContext2D, scene: Scene, area: Rect, size: number, grid: boolean): void {
  const [left, top, width, height] = [area.x * size, area.y * size, area.width * size, area.height * size];
  pen.save();
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
  pen.clearRect(left, top, width, height);
  paintScene(pen, { ...scene, pieces: [] }, area, size);
  if (grid && size >= LEAST_GRID_CELL) {
    pen.fillStyle = 'rgba(90, 85, 110, 0.22)';
    for (let x = 0; x < width; x += size) pen.fillRect(left + x, top, 1, height);
    for (let y = 0; y < height; y += size) pen.fillRect(left, top + y, width, 1);
  }
  if (scene.backdrop && size >= LEAST_OUTLINED_CELL) outlineCells(pen, scene, area, size);
  paintScene(pen, { ...scene, cells: [], backdrop: undefined }, area, size);
  pen.restore();
}

export class ChunkCache {
  private scene?: Scene;
  /** The zoom, themes and so on, a change in which outdates every chunk. */
  private settings = '';
  private chunks = new Map<string, CanvasRenderingContext2D>();

  /** The pen is in device pixels, with the map's top left at the origin. */
  draw(pen: BitmapPen, scene: Scene, map: Size, view: View, grid: boolean): void {
    const size = view.cellSize;
    const backdrop = { ...scene.backdrop, cut: scene.backdrop?.cut.key };
    const settings = JSON.stringify([
      size,
      map.width,
      map.height,
      scene.palette,
      backdrop,
      scene.cells.length,
      grid,
    ]);
    const stale =
      this.scene && this.scene !== scene && settings === this.settings ? changes(this.scene, scene) : [];
    const known = settings === this.settings ? this.chunks : undefined;
    // Only chunks in view are kept, so memory does not grow with the map.
    this.chunks = new Map();
    [this.scene, this.settings] = [scene, settings];
    const side = clamp(Math.floor(CHUNK.pixels / size), 1, CHUNK.cells);
    const inView = onMap(cellsInView(view), map);
    for (let y = inView.y - (inView.y % side); y < inView.y + inView.height; y += side)
      for (let x = inView.x - (inView.x % side); x < inView.x + inView.width; x += side) {
        const key = `${x} ${y}`;
        const area = onMap({ x, y, width: side, height: side }, map);
        const kept = known?.get(key);
        const chunk = kept ?? newPen(area.width * size, area.height * size);
        chunk.setTransform(1, 0, 0, 1, -x * size, -y * size);
        const outdated = kept ? boundsOf(stale.filter((rect) => overlaps(rect, area))) : area;
        if (outdated) repaint(chunk, scene, intersection(outdated, area), size, grid);
        this.chunks.set(key, chunk);
        pen.drawImage(chunk.canvas, x * size, y * size);
      }
  }
}
