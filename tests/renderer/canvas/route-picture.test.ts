import { expect, it } from 'vitest';
import { RoutePicture } from '../../../renderer/canvas/route-picture';

const stop = (x, y) => ({ x, y, isStop: true });
const toAndFro = (times) => [
  { x: 0, y: 0 },
  ...Array.from({ length: times }, () => [stop(6, 0), stop(0, 0)]).flat(),
];

it('draws no more for a hundred trips to and fro than for two', () => {
  expect(new RoutePicture(toAndFro(100)).track).toEqual(new RoutePicture(toAndFro(2)).track);
});

it('keeps the two directions apart, each with its arrows', () => {
  const { arrows } = new RoutePicture(toAndFro(2)).track;
  const [out, back] = [0, Math.PI].map((way) => arrows.find(({ heading }) => heading === way)!);
  expect(out.y).toBeGreaterThan(0.5);
  expect(back.y).toBeLessThan(0.5);
});

it('lists the visits of a stop, and the stops that follow them', () => {
  const picture = new RoutePicture([{ x: 0, y: 0 }, stop(3, 0), stop(3, 2), stop(3, 0), stop(5, 0)]);
  const kitchen = picture.stopAt({ x: 3, y: 0 })!;
  expect(kitchen.numbers).toEqual([1, 3]);
  expect(picture.leaving(kitchen).stops).toEqual([
    { x: 3, y: 2, numbers: [2] },
    { x: 5, y: 0, numbers: [4] },
  ]);
});
