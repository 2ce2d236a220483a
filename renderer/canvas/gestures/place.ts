// Placing a new object, a stamp, a pasted clip, the player or the target.
import { finishEdit } from '../../../core/edit/arrange';
import { centredOn, type Clip, clipOfType, place } from '../../../core/edit/clip';
import { floorAround } from '../../../core/edit/fit';
import { withField, withLevel } from '../../../core/edit/rewrite';
import { onMap, spanning } from '../../../core/edit/shapes';
import { NOTHING, thingsOf } from '../../../core/edit/things';
import { isObject } from '../../../core/json/value';
import { fitsOnMap, type Point, type Rect, rectOf, samePoint, type Size } from '../../../core/level/grid';
import type { Layout } from '../../../core/level/layout';
import type { Dragged, Gesture, Preview } from '../drag';
import { layerOf, type Layers } from '../layers';
import type { CanvasState } from '../state';
import type { Placeable } from '../toolbox';

export function randomIdSuffix(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(4));
  // It starts with a digit, so that Replace can tell it from a word of the designer's.
  return Array.from(bytes, (byte, index) => (byte % (index === 0 ? 10 : 36)).toString(36)).join('');
}

function placeFigure(layout: Layout, type: 'player' | 'target', to: Point): Preview {
  const [selection, frame] = [{ ...NOTHING, [type]: true }, rectOf(to)];
  if (!fitsOnMap(frame, layout)) return { layout, selection, misfit: `the ${type} would be off the map` };
  const fields = layout.value[type];
  const value = withField(layout.value, [type], { ...(isObject(fields) && fields), ...to });
  return { ...finishEdit(withLevel(layout, value), selection), frame };
}

/** The cells of a new object that is dragged out, or of a floor that shrinks to fit between walls. Otherwise undefined. */
function adjustedFrame(layout: Layout, type: string, size: Size, { from, to }: Dragged): Rect | undefined {
  const { resizable, layer, standsInWall } = layout.catalogue.get(type) ?? {};
  if (resizable && !samePoint(from, to)) return onMap(spanning(from, to), layout);
  const shrinks = layer === 'floor' && !standsInWall && size.width * size.height > 1;
  return shrinks ? floorAround(layout, to, size) : undefined;
}

/** What placing would do, and the clip as it would be placed. */
export function previewPlacing(
  layout: Layout,
  { clip, type }: Placeable,
  dragged: Dragged,
): Preview & { clip?: Clip } {
  if (!clip) return placeFigure(layout, type, dragged.to);
  const { width, height } = clip;
  const adjusted = type ? adjustedFrame(layout, type, { width, height }, dragged) : undefined;
  const frame = adjusted ?? { ...centredOn(layout, clip, dragged.to), width, height };
  const isResized = frame.width !== width || frame.height !== height;
  const sized =
    type && isResized
      ? clipOfType(type, layout.catalogue, { width: frame.width, height: frame.height })
      : clip;
  return { ...place(layout, sized, frame, randomIdSuffix), frame, clip: sized };
}

/** Why it cannot be placed anywhere: a layer that it would change is hidden or locked. */
export function whyNotPlaceable({ clip, type }: Placeable, layers: Layers): string | undefined {
  const changed = new Set(clip ? thingsOf(clip).map(layerOf) : [layerOf({ type, layer: 'person' })]);
  if (clip?.cells.some((row) => row.some(Boolean))) changed.add('terrain');
  return [...changed].map((layer) => layers.whyReadOnly(layer)).find(Boolean);
}

export function placeGesture({ toolbox: { toPlace }, layers }: CanvasState): Gesture | string {
  const name = toPlace.stamp ?? toPlace.type;
  const label = name ? `Place ${name}` : 'Paste';
  const edit: Gesture['edit'] = (layout, dragged) => previewPlacing(layout, toPlace, dragged);
  return whyNotPlaceable(toPlace, layers) ?? { label, edit };
}
