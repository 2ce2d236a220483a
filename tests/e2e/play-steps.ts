// Steps for the browser tests of shifts. The page's clock stands still between them, so a busy machine changes nothing.
import { INPUT } from '../../core/shift/inputs';
import { openStudio } from './harness/studio';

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

export async function openShift(options) {
  const studio = await openStudio({ ...options, prepare: (page) => page.clock.install() });
  await studio.page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  return { ...studio, game: studio.page.getByRole('dialog') };
}

export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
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
