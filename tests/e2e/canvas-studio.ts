// Opens one level for the canvas's tests, and reads back what the edits have made of it.
import { expect } from 'vitest';
import { rowsOf } from '../core/edit/levels';
import { canvasOf } from './canvas-driver';
import { openStudio } from './harness/studio';

export const HALL = ['#########', '#.......#', '#.......#', '#.......#', '#.......#', '#########'];
export const START = { player: { x: 1, y: 1 } };

export async function openLevel(level, { files = {}, ...options } = {}) {
  const studio = await openStudio({
    files: { 'Level1.json': level, ...files },
    named: 'Level1.json',
    jsonPane: false,
    ...options,
  });
  const { page } = studio;
  const canvas = canvasOf(page);
  await canvas.surface.locator('canvas').first().waitFor();

  /** Saves, and waits until the file has what `expected` describes. `rows` is the map in a shift's spelling. */
  async function expectSaved(expected, file = 'Level1.json') {
    const saved = () => {
      const value = JSON.parse(studio.read(file));
      return { ...value, rows: rowsOf(value) };
    };
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(saved).toMatchObject(expected);
    await page.locator('.unsaved-mark').first().waitFor({ state: 'detached' });
    return saved();
  }

  return {
    ...studio,
    canvas,
    expectSaved,
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    expectStatus: (text) => expect.poll(() => canvas.statusBar.innerText()).toContain(text),
    expectSpoken: (text) => expect.poll(() => canvas.spoken.textContent()).toContain(text),
    /** Holds a key down during an action. */
    holding: async (key, action) => {
      await page.keyboard.down(key);
      await action();
      await page.keyboard.up(key);
    },
  };
}
