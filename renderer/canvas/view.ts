// Pan and zoom. Each open level keeps its own; one that has none is fitted to the panel.
import { create } from 'zustand';
import { clamp } from '../../core/clamp';
import type { Rect, Size } from '../../core/level/grid';
import type { Point } from '../../core/level/level';
import { activeDocument } from '../state/documents';

/** In CSS pixels, as the designer asked for it. */
interface Camera extends Point {
  zoom: number;
}

/** In whole device pixels, so that every cell is as wide as the next and no edge is blurred. `x` and `y` are the map's top left. */
export interface View extends Point, Size {
  cell: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

interface ViewState {
  panel: Size & { ratio: number };
  cameras: Readonly<Record<number, Camera | undefined>>;
}

/** A cell's side in CSS pixels. */
export const ZOOM = { least: 2, usual: 32, mostFitted: 72, most: 192 } as const;
const MARGIN = 12;
/** So much of the map always stays in the panel. */
const FOOTHOLD = 40;

export const useView = create<ViewState>(() => ({ panel: { width: 0, height: 0, ratio: 1 }, cameras: {} }));

function snapped(zoom: number, ratio: number): number {
  return Math.max(1, Math.round(zoom * ratio)) / ratio;
}

function fitted({ width, height, ratio }: ViewState['panel'], map: Size): Camera {
  const room = Math.min(
    (width - MARGIN * 2) / map.width,
    (height - MARGIN * 2) / map.height,
    ZOOM.mostFitted,
  );
  const zoom = Math.max(1, Math.floor(room * ratio)) / ratio;
  return { zoom, x: (width - map.width * zoom) / 2, y: (height - map.height * zoom) / 2 };
}

function held({ x, y, zoom }: Camera, panel: ViewState['panel'], map: Size): Camera {
  const cell = snapped(zoom, panel.ratio);
  return {
    zoom,
    x: clamp(x, FOOTHOLD - map.width * cell, panel.width - FOOTHOLD),
    y: clamp(y, FOOTHOLD - map.height * cell, panel.height - FOOTHOLD),
  };
}

function cameraOf(panel: ViewState['panel'], camera: Camera | undefined, map: Size): Camera {
  return camera ? held(camera, panel, map) : fitted(panel, map);
}

export function viewOf(panel: ViewState['panel'], chosen: Camera | undefined, map: Size): View {
  const { x, y, zoom } = cameraOf(panel, chosen, map);
  const pixels = (length: number): number => Math.round(length * panel.ratio);
  return {
    x: pixels(x),
    y: pixels(y),
    cell: Math.max(1, pixels(zoom)),
    width: pixels(panel.width),
    height: pixels(panel.height),
    ratio: panel.ratio,
  };
}

/** A place in the panel, in CSS pixels, as cells and fractions of one. */
export function toCells({ x, y, cell, ratio }: View, place: Point): Point {
  return { x: (place.x * ratio - x) / cell, y: (place.y * ratio - y) / cell };
}

/** The cells that are in the panel, wholly or partly, on the map or not. */
export function cellsInView({ x, y, cell, width, height }: View): Rect {
  return {
    x: Math.floor(-x / cell),
    y: Math.floor(-y / cell),
    width: Math.ceil(width / cell) + 1,
    height: Math.ceil(height / cell) + 1,
  };
}

function steer(change: (camera: Camera, panel: ViewState['panel']) => Camera | undefined): void {
  const { key, layout } = activeDocument() ?? {};
  if (key === undefined || !layout) return;
  const { panel, cameras } = useView.getState();
  const before = cameraOf(panel, cameras[key], layout);
  const after = change(before, panel);
  if (after !== before) useView.setState({ cameras: { ...cameras, [key]: after } });
}

export function fitView(): void {
  steer(() => undefined);
}

export function pan(across: number, down: number): void {
  steer(({ x, y, zoom }) => ({ x: x + across, y: y + down, zoom }));
}

/** Keeps what is under `place`, by default the middle of the panel, where it is. */
export function zoomBy(factor: number, place?: Point): void {
  steer((camera, { width, height, ratio }) => {
    const { x, y } = place ?? { x: width / 2, y: height / 2 };
    const zoom = clamp(camera.zoom * factor, Math.min(ZOOM.least, camera.zoom), ZOOM.most);
    const scale = snapped(zoom, ratio) / snapped(camera.zoom, ratio);
    return { zoom, x: x - (x - camera.x) * scale, y: y - (y - camera.y) * scale };
  });
}

/** Pans no further than it takes to show the cell. */
export function bringIntoView(cell: Point): void {
  steer((camera, { width, height, ratio }) => {
    const size = snapped(camera.zoom, ratio);
    const x = clamp(camera.x, MARGIN - cell.x * size, width - MARGIN - (cell.x + 1) * size);
    const y = clamp(camera.y, MARGIN - cell.y * size, height - MARGIN - (cell.y + 1) * size);
    return Math.abs(x - camera.x) + Math.abs(y - camera.y) < 1 ? camera : { ...camera, x, y };
  });
}
