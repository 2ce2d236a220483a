// Steps for the browser tests of shifts. The page's clock stands still between them, so a busy machine changes nothing.
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import { INPUT } from '../../core/kinds/shift/inputs';
import { openStudio } from './harness/studio';
import { field, seriousFaults } from './studio-driver';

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

async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Opens the studio on the first of a campaign's levels. */
export async function openShifts(levels, options = {}) {
  const files = Object.fromEntries(levels.map((level) => [`Level${level.slug}.json`, level]));
  const named = Object.keys(files)[0];
  const studio = await openStudio({ files, named, prepare: (page) => page.clock.install(), ...options });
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
  for (let left = cycles; left > 0; left -= CYCLES_AT_ONCE)
    await page.clock.fastForward(Math.min(left, CYCLES_AT_ONCE) * CYCLE_MS);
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

/** axe needs timers, so the clock runs meanwhile. */
export async function expectAccessible(page, selector: string) {
  await page.clock.resume();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFaults(new AxeBuilder({ page }).include(selector).setLegacyMode())).toEqual([]);
  }
  await stopClock(page);
}
