// The two maps share one frame of cells and one camera, so that what lies at a spot of one lies at the same spot of the other.
import { shifted } from '../../core/compare/cell-differences';
import type { LevelDifferences } from '../../core/compare/compare-levels';
import type { Difference } from '../../core/compare/difference';
import { boundsOf } from '../../core/edit/shapes';
import { type Point, type Rect, wholeMap } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { Camera, ZOOM } from '../canvas/camera';
import type { LevelDocument } from '../studio/document';
import { makeState } from '../studio/observable';
import type { DrawnMark } from './draw-marks';

export type Side = 'before' | 'after';

/** With cells of fewer CSS pixels than this, one thing cannot be told from another. */
const READABLE_CELL = 8;
/** Cells that are shown around a difference. */
const SURROUNDINGS = 2;

export class MapFrame {
  readonly camera: Camera;
  /** Where each map's top left lies in the frame. */
  readonly origins: Record<Side, Point>;
  /** The difference that the designer has clicked in the list. */
  picked?: Difference = undefined;

  constructor(
    document: LevelDocument,
    readonly layouts: Record<Side, Layout | undefined>,
    private readonly result?: LevelDifferences,
  ) {
    const { offset = { x: 0, y: 0 } } = result ?? {};
    const after = { x: Math.max(0, -offset.x), y: Math.max(0, -offset.y) };
    this.origins = { before: shifted(after, offset), after };
    this.camera = new Camera(document);
    this.camera.frame(
      this.boundsOf({
        before: layouts.before && wholeMap(layouts.before),
        after: layouts.after && wholeMap(layouts.after),
      }),
    );
    makeState(this);
  }

  marksOn(side: Side): DrawnMark[] {
    const { differences = [], offset = { x: 0, y: 0 } } = this.result ?? {};
    return differences.flatMap((difference) => {
      const { change, before, [side]: mark } = difference;
      const from =
        side === 'after' && change === 'moved' && before
          ? { ...before, ...shifted(before, offset) }
          : undefined;
      return mark ? { change, mark, from, isPicked: difference === this.picked } : [];
    });
  }

  /** Shows both maps whole or, where that is too small to read, the part of them that differs. */
  showAll(): void {
    this.picked = undefined;
    this.approach(this.boundsOf(...(this.result?.differences ?? [])));
  }

  /** A second click on the same difference shows them all again. */
  pick(difference: Difference): void {
    if (difference === this.picked) return this.showAll();
    this.picked = difference;
    this.approach(this.boundsOf(difference));
  }

  private boundsOf(...parts: readonly Partial<Record<Side, Rect>>[]): Rect | undefined {
    const rects = (['before', 'after'] as const).flatMap((side) =>
      parts.flatMap(({ [side]: rect }) => (rect ? { ...rect, ...shifted(rect, this.origins[side]) } : [])),
    );
    return boundsOf(rects);
  }

  private approach(area: Rect | undefined): void {
    const { camera } = this;
    camera.fit();
    const { cellSize, width, height, ratio } = camera.view;
    const room = (pixels: number, cells: number): number => Math.floor(pixels / (cells + 2 * SURROUNDINGS));
    const wanted = area && Math.min(room(width, area.width), room(height, area.height), ZOOM.usual * ratio);
    if (!wanted || wanted <= cellSize || cellSize >= READABLE_CELL * ratio) return;
    camera.zoomBy(wanted / cellSize);
    const { x, y, cellSize: size } = camera.view;
    camera.pan({
      x: (width / 2 - x - (area.x + area.width / 2) * size) / ratio,
      y: (height / 2 - y - (area.y + area.height / 2) * size) / ratio,
    });
  }
}
