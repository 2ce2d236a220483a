import { clamp } from '../../core/clamp';
import type { Point, Size } from '../../core/level/grid';
import type { LevelDocument } from '../studio/document';
import { makeState } from '../studio/observable';
import type { PixelPoint, PixelSize } from './pixels';
import { sizeInPixels, type View } from './view';

/** The map's top left in the panel, and as `zoom` a cell's side, before they are rounded to device pixels. */
type Framing = PixelPoint & { zoom: number };

export const ZOOM = { least: 2, usual: 32, mostFitted: 72, most: 192 } as const;
const MARGIN = 12;
/** Panning leaves at least this much of the map in the panel. */
const LEAST_VISIBLE = 40;

/** A tab's pan and zoom, in CSS pixels. */
export class Camera {
  private panel: PixelSize = { width: 0, height: 0 };
  private ratio = 1;
  /** Absent while the map is kept fitted to the panel. */
  private chosen?: Framing = undefined;
  private framed?: Size = undefined;

  constructor(private readonly document: LevelDocument) {
    makeState(this);
  }

  get view(): View {
    const { framing, panel, ratio } = this;
    const onDevice = (length: number): number => Math.round(length * ratio);
    return {
      x: onDevice(framing.x),
      y: onDevice(framing.y),
      cellSize: Math.max(1, onDevice(framing.zoom)),
      width: onDevice(panel.width),
      height: onDevice(panel.height),
      ratio,
    };
  }

  setPanel(panel: PixelSize, ratio: number): void {
    this.panel = panel;
    this.ratio = ratio;
  }

  /** Goes by a map of this size in place of the document's. */
  frame(map: Size | undefined): void {
    this.framed = map;
  }

  fit(): void {
    this.chosen = undefined;
  }

  pan(by: PixelPoint): void {
    const { x, y, zoom } = this.framing;
    this.chosen = { x: x + by.x, y: y + by.y, zoom };
  }

  /** Pans no further than it takes to show the map's end. False if that leaves the view as it is. */
  panWithinMap(by: PixelPoint): boolean {
    const { framing, panel } = this;
    const map = sizeInPixels({ width: this.columns, height: this.rows }, this.rounded(framing.zoom));
    const moved = (from: number, step: number, spare: number): number =>
      clamp(from + step, Math.min(from, spare - MARGIN), Math.max(from, MARGIN));
    const x = moved(framing.x, by.x, panel.width - map.width);
    const y = moved(framing.y, by.y, panel.height - map.height);
    if (x === framing.x && y === framing.y) return false;
    this.chosen = { ...framing, x, y };
    return true;
  }

  /** What is under `anchor` stays there. */
  zoomBy(factor: number, anchor: PixelPoint = { x: this.panel.width / 2, y: this.panel.height / 2 }): void {
    const { x, y, zoom: before } = this.framing;
    const zoom = clamp(before * factor, Math.min(ZOOM.least, before), ZOOM.most);
    const scale = this.rounded(zoom) / this.rounded(before);
    this.chosen = { zoom, x: anchor.x - (anchor.x - x) * scale, y: anchor.y - (anchor.y - y) * scale };
  }

  /** Pans no further than it takes to show the cell. */
  bringIntoView(cell: Point): void {
    const { framing, panel } = this;
    const size = this.rounded(framing.zoom);
    const x = clamp(framing.x, MARGIN - cell.x * size, panel.width - MARGIN - (cell.x + 1) * size);
    const y = clamp(framing.y, MARGIN - cell.y * size, panel.height - MARGIN - (cell.y + 1) * size);
    if (Math.abs(x - framing.x) + Math.abs(y - framing.y) >= 1) this.chosen = { ...framing, x, y };
  }

  // The sides are read one by one, so that an edit which keeps the map's size keeps the same `view`.
  private get columns(): number {
    return (this.framed ?? this.document.lastLayout)?.width ?? 1;
  }

  private get rows(): number {
    return (this.framed ?? this.document.lastLayout)?.height ?? 1;
  }

  private get framing(): Framing {
    const { chosen, panel } = this;
    const map: Size = { width: this.columns, height: this.rows };
    const zoom = chosen?.zoom ?? this.zoomToFit(map);
    const { width, height } = sizeInPixels(map, this.rounded(zoom));
    if (!chosen) return { zoom, x: (panel.width - width) / 2, y: (panel.height - height) / 2 };
    return {
      zoom,
      x: clamp(chosen.x, LEAST_VISIBLE - width, panel.width - LEAST_VISIBLE),
      y: clamp(chosen.y, LEAST_VISIBLE - height, panel.height - LEAST_VISIBLE),
    };
  }

  private zoomToFit(map: Size): number {
    const [width, height] = [this.panel.width - MARGIN * 2, this.panel.height - MARGIN * 2];
    const zoom = Math.min(width / map.width, height / map.height, ZOOM.mostFitted);
    return Math.max(1, Math.floor(zoom * this.ratio)) / this.ratio;
  }

  /** The nearest zoom at which a cell is a whole number of device pixels. */
  private rounded(zoom: number): number {
    return Math.max(1, Math.round(zoom * this.ratio)) / this.ratio;
  }
}
