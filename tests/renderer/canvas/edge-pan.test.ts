import { expect, it } from 'vitest';
import { EdgePan } from '../../../renderer/canvas/edge-pan';
import { lane } from '../../small-levels';
import { openCanvasOn } from './driver';

/** A drag in a panel of 400 x 300 pixels, which the map overflows unless it is fitted. */
async function dragFrom(x, { isFitted = false } = {}) {
  const { canvas, hold } = await openCanvasOn(lane());
  canvas.camera.setPanel({ width: 400, height: 300 }, 1);
  if (!isFitted) canvas.camera.zoomBy(3);
  hold([[3, 2]]);
  const pan = new EdgePan(canvas, { x, y: 150 });
  /** How far the map moves to the left in a frame. */
  const frameAt = (to) => {
    const before = canvas.camera.view.x;
    pan.moveTo({ x: to, y: 150 });
    pan.step(0.02);
    return before - canvas.camera.view.x;
  };
  return { canvas, pan, frameAt };
}

it('a drag pans faster nearer the edge, goes on while it rests, and stops at the end of the map or of the drag', async () => {
  const { canvas, pan, frameAt } = await dragFrom(200);
  const [inside, near, nearer, beyond] = [350, 375, 395, 450].map(frameAt);
  expect([inside, near > 0, nearer > near, beyond > nearer]).toEqual([0, true, true, true]);
  while (pan.step(0.02));
  const { x, cellSize } = canvas.camera.view;
  expect(x + 7 * cellSize).toBe(400 - 12);
  expect(frameAt(5)).toBeLessThan(0);
  canvas.cancelDrag();
  expect(frameAt(5)).toBe(0);
});

it('a drag that begins near the edge pans only once it goes nearer, or comes back to it', async () => {
  const { frameAt } = await dragFrom(385);
  expect([385, 389, 380].map(frameAt)).toEqual([0, 0, 0]);
  expect(frameAt(399)).toBeGreaterThan(0);
  frameAt(200);
  expect(frameAt(385)).toBeGreaterThan(0);
});

it('a map that is wholly in view stays where it is, and stays fitted', async () => {
  const { canvas, frameAt } = await dragFrom(200, { isFitted: true });
  expect([-50, 450].map(frameAt)).toEqual([0, 0]);
  canvas.camera.setPanel({ width: 200, height: 300 }, 1);
  expect(canvas.camera.view.cellSize).toBe(25);
});
