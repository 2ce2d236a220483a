import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraOn } from '../../../../renderer/kinds/shift/game/camera';

test('a hall that fits is centred, wherever the player is', () => {
  const [hall, screen] = [
    { width: 20, height: 10 },
    { width: 1280, height: 600 },
  ];
  for (const x of [0, 19]) expect(cameraOn(hall, { x, y: 3 }, screen, 1)).toEqual({ cell: 60, x: 40, y: 0 });
});

test('in any hall and at any display scale, the player is on screen and cells are whole pixels', () => {
  const side = fc.integer({ min: 1, max: 128 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(), fc.constantFrom(1, 1.5, 2), (width, height, a, b, ratio) => {
      const player = { x: a % width, y: b % height };
      const screen = { width: 1280 * ratio, height: 600 * ratio };
      const { cell, x, y } = cameraOn({ width, height }, player, screen, ratio);
      expect([cell, x, y].every(Number.isInteger)).toBe(true);
      expect(cell / ratio).toBeGreaterThanOrEqual(34);
      expect(Math.min(x + player.x * cell, y + player.y * cell)).toBeGreaterThanOrEqual(0);
      expect(x + (player.x + 1) * cell).toBeLessThanOrEqual(screen.width);
      expect(y + (player.y + 1) * cell).toBeLessThanOrEqual(screen.height);
    }),
    { seed: 3 },
  );
});
