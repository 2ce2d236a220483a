// Drives the Playtest tab of a puzzle.
import { replay } from '../../core/kinds/puzzle/replay';
import { program, puzzle } from '../core/kinds/puzzle/puzzles';
import { seriousFaults } from './accessibility';
import { openStudio } from './harness/studio';
import { nextFrames, notices, pressSave, see, unsavedMarks } from './studio-driver';

/** Four cells east, then four south. */
export const CORNER = ['S....', '####.', '####.', '####.', '####T'];

/** A level that stores `solution`, given in shorthand, with its true counts. */
export function solved(rows, solution, extra = {}) {
  const level = puzzle(rows, extra);
  const optimalSolution = program(solution);
  const { actions, cycles } = replay(level, optimalSolution);
  return { ...level, optimalActionCount: actions, optimalIterations: cycles, optimalSolution };
}

/** Runs in the page. */
function clickGetsThrough() {
  let heard = false;
  document.head.addEventListener('click', () => (heard = true), { once: true });
  document.head.dispatchEvent(new MouseEvent('click'));
  return heard;
}

export async function openPlaytest(level, { files = {}, ...options } = {}) {
  const studio = await openStudio({
    files: { 'Level1.json': level, ...files },
    named: 'Level1.json',
    jsonPane: false,
    ...options,
  });
  const { page } = studio;
  const panel = page.locator('.playtest');
  const button = (name) => panel.getByRole('button', { name, exact: true });
  const outcome = panel.getByRole('status', { name: 'Outcome' });
  const speed = panel.getByRole('combobox', { name: 'Speed' });
  await panel.waitFor();
  return {
    ...studio,
    panel,
    button,
    outcome,
    speed,
    notices: notices(page),
    blocks: panel.getByRole('group', { name: 'Blocks', exact: true }),
    cycles: panel.getByRole('group', { name: 'Cycles' }),
    lit: panel.locator('[aria-current=step]'),
    tab: (name) => page.getByRole('tab', { name }),
    show: (name) => page.getByRole('tab', { name }).click(),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },

    run: async () => {
      await speed.selectOption('16');
      await button('Play').click();
    },

    /** The program on show, such as `While(Forward Left)`, with a pair of brackets for each body. */
    outline: () =>
      panel.getByRole('group', { name: 'the program', exact: true }).evaluate((root) => {
        const read = (list) =>
          [...list.querySelectorAll(':scope > .block')]
            .map((block) => {
              const bodies = [...block.querySelectorAll(':scope > .block-arms > .block-arm > .block-list')];
              return (
                block.querySelector('.block-face').textContent +
                bodies.map((body) => `(${read(body)})`).join('')
              );
            })
            .join(' ');
        return read(root);
      }),

    /** Drags to the middle of `to` or, with `across` of 0, to its left edge. */
    drag: async (from, to, across = 0.5) => {
      await from.hover();
      await page.mouse.down();
      const { x, y, width, height } = await to.boundingBox();
      await page.mouse.move(x + width * across, y + height / 2, { steps: 6 });
      await nextFrames(page);
      await page.mouse.up();
      await see(panel.locator('.block-ghost')).toHaveCount(0);
      // dnd-kit swallows all clicks for a moment after a drop.
      await see.poll(() => page.evaluate(clickGetsThrough), { intervals: [20] }).toBe(true);
    },

    save: async () => {
      await pressSave(page);
      await see(unsavedMarks(page)).toHaveCount(0);
      return JSON.parse(studio.read('Level1.json'));
    },

    seriousViolations: () => seriousFaults(page, '.playtest'),
  };
}
