// Steps for the browser tests of shifts. The page's clock stands still between them, so a busy machine changes nothing.
import { expect } from 'vitest';
import { INPUT } from '../../core/kinds/shift/inputs';
import { seriousFaults } from './accessibility';
import { resumeClock, runFrames, stopClock } from './frame-clock';
import { openStudio } from './harness/studio';
import { field } from './studio-driver';

const CYCLE_MS = 40;
/** The game makes up no longer gap between two frames. */
const CYCLES_AT_ONCE = 6;

const KEYS = {
  [INPUT.up]: 'ArrowUp',
  [INPUT.right]: 'ArrowRight',
  [INPUT.down]: 'ArrowDown',
  [INPUT.left]: 'ArrowLeft',
  [INPUT.fakeWork]: 'Space',
  [INPUT.risk]: 'KeyE',
};

/** Opens the studio on the first of a campaign's levels. */
export async function openShifts(levels, options = {}) {
  const files = Object.fromEntries(levels.map((level) => [`Level${level.slug}.json`, level]));
  const named = Object.keys(files)[0];
  const studio = await openStudio({ files, named, jsonPane: false, workers: 'no-par', ...options });
  const { page } = studio;
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  const game = page.getByRole('dialog');
  /** Stops the clock, and goes to the start screen. */
  const play = async () => {
    await stopClock(page);
    await page.keyboard.press('ControlOrMeta+Enter');
    await game.waitFor();
  };
  return { ...studio, game, play, score: page.getByRole('group', { name: 'Score' }) };
}

export async function pass(page, cycles: number) {
  const gaps = [];
  for (let left = cycles; left > 0; left -= CYCLES_AT_ONCE)
    gaps.push(Math.min(left, CYCLES_AT_ONCE) * CYCLE_MS);
  await runFrames(page, gaps);
}

/** Holds each input's key for its cycles. The first cycle is played by the first press itself. */
export async function pressKeys(page, inputs: readonly number[]) {
  for (let from = 0, to = 0; from < inputs.length; from = to) {
    while (inputs[to] === inputs[from]) to++;
    const key = KEYS[inputs[from]];
    if (key) await page.keyboard.down(key);
    await pass(page, to - from - (from === 0 ? 1 : 0));
    if (key) await page.keyboard.up(key);
  }
}

/** Types into a number field of the inspector. */
export async function setRule(page, label: string, value: number) {
  await field(page, label).fill(String(value));
  await field(page, label).press('Enter');
}

/** An audit waits for frames, so the clock runs meanwhile. */
export async function expectAccessible(page, selector: string) {
  await resumeClock(page);
  expect(await seriousFaults(page, selector)).toEqual([]);
  await stopClock(page);
}
