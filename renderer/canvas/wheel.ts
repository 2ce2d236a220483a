import { clamp } from '../../core/clamp';
import type { Camera } from './camera';
import type { PixelPoint } from './pixels';

const PIXELS_PER_WHEEL_LINE = 16;

/** The wheel pans, and with Ctrl zooms about `pointer`. */
export function followWheel(camera: Camera, event: WheelEvent, pointer: PixelPoint): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
  const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
  // A trackpad's pinch arrives as small steps with Ctrl down; a mouse wheel's notch is far larger, and is capped.
  if (event.ctrlKey || event.metaKey) camera.zoomBy(Math.exp(clamp(y, -22, 22) / 100), pointer);
  else camera.pan(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y });
}
