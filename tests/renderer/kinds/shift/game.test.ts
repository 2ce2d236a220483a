import { expect, test, vi } from 'vitest';
import { choiceFor } from '../../../../renderer/kinds/shift/game/choices';
import { playerPose } from '../../../../renderer/kinds/shift/art/poses';
import { Game } from '../../../../renderer/kinds/shift/game/game';
import { quickDiner } from './newcomer';

const OPEN_FLOOR = {
  ...quickDiner(),
  width: 30,
  height: 30,
  map: Array(30).fill('.'.repeat(30)),
  player: { x: 10, y: 10 },
};

function startGame(level = OPEN_FLOOR) {
  const onEnding = vi.fn();
  const game = new Game(
    { entries: [{ path: 'a.json', name: 'A', level, skipped: [] }], skipped: [] },
    onEnding,
  );
  game.enter('playing');
  const frames = (from, to, gap = 16) => {
    for (let now = from; now < to; now += gap) game.catchUp(now);
    game.catchUp(to);
  };
  return { game, frames, onEnding, cell: () => game.run.view.player.to };
}

test('the clock starts at the first move', () => {
  const { game, frames } = startGame();
  game.press('Space', 'fakeWork', 0);
  frames(0, 5000);
  game.release('Space', 5000);
  expect(game.run.view.cycle).toBe(0);
  game.press('KeyD', 'right', 5000);
  expect(game.run.view.cycle).toBe(1);
});

test('the same keys at the same times make the same run at any frame rate, 25 cycles a second', () => {
  const runs = [4, 1000 / 60, 33, 100, 240].map((gap) => {
    const { game, frames } = startGame();
    game.press('KeyD', 'right', 0);
    frames(0, 690, gap);
    game.press('KeyS', 'down', 710);
    frames(710, 1250, gap);
    game.release('KeyS', 1290);
    frames(1290, 2010, gap);
    return game.run.play.inputs;
  });
  expect(runs[0]).toHaveLength(51);
  for (const run of runs) expect(run).toEqual(runs[0]);
});

test('a stall of the computer costs a quarter of a second at most', () => {
  const { game } = startGame();
  game.press('KeyD', 'right', 0);
  game.catchUp(5000);
  expect(game.run.view.cycle).toBe(7);
});

test('a walk is drawn at an even pace, across cells too', () => {
  const { game } = startGame();
  game.press('KeyD', 'right', 0);
  for (let now = 0; now < 1000; now += 7) {
    game.catchUp(now);
    expect(playerPose(game.run.frame).x).toBeCloseTo(10 + now / 200);
  }
});

test('taps shorter than a cycle, in the middle of a step, each make a step', () => {
  const { game, frames, cell } = startGame();
  for (const [index, direction] of (['right', 'down', 'down', 'right'] as const).entries()) {
    game.press(direction, direction, index * 30);
    game.release(direction, index * 30 + 5);
  }
  frames(100, 2000);
  expect(cell()).toEqual({ x: 12, y: 12 });
});

test('the newest held direction wins, and the older one takes over when it is let go', () => {
  const { game, frames, cell } = startGame();
  game.press('KeyD', 'right', 0);
  game.press('KeyS', 'down', 100);
  frames(100, 500);
  expect(cell()).toEqual({ x: 11, y: 12 });
  game.release('KeyS', 500);
  frames(500, 900);
  expect(cell()).toEqual({ x: 13, y: 12 });
});

test('a direction held by two keys lasts until both are up', () => {
  const { game, frames, cell } = startGame();
  game.press('KeyD', 'right', 0);
  game.press('ArrowRight', 'right', 10);
  game.release('KeyD', 20);
  frames(20, 900);
  expect(cell().x).toBe(15);
});

test('a pause stops the clock and lets go of the keys', () => {
  const { game, frames, cell } = startGame();
  game.press('KeyD', 'right', 0);
  game.pause();
  frames(0, 3000);
  expect(game.run.view.cycle).toBe(1);
  game.enter('playing');
  frames(3000, 4000);
  expect(cell().x).toBe(11);
  expect(game.run.view.cycle).toBe(27);
});

test.each([
  ['held through Retry', (game) => [game.press('ShiftLeft', 'run', 0), game.pause()], true],
  ['pressed on a card', (game) => [game.pause(), game.press('ShiftLeft', 'run', 0)], true],
  [
    'let go on a card',
    (game) => [game.press('ShiftLeft', 'run', 0), game.pause(), game.release('ShiftLeft', 0)],
    false,
  ],
  ['held as the window is left', (game) => [game.press('ShiftLeft', 'run', 0), game.loseKeyboard()], false],
])('Shift that is %s counts for as long as it is known to be down', (_, before, runs) => {
  const { game } = startGame();
  before(game);
  game.retry();
  game.press('KeyD', 'right', 0);
  expect(game.run.view.player.activity === 'running').toBe(runs);
});

test('an ending is reported once', () => {
  const { game, frames, onEnding } = startGame();
  game.press('KeyD', 'right', 0);
  game.release('KeyD', 1);
  frames(0, 12_000);
  expect(game.phase).toBe('failed');
  expect(onEnding).toHaveBeenCalledExactlyOnceWith(
    OPEN_FLOOR,
    ['R1'],
    expect.objectContaining({ outcome: 'out-of-time' }),
  );
});

test.each([
  ['QWERTY', { key: 'q', code: 'KeyQ' }],
  ['Cyrillic', { key: 'й', code: 'KeyQ' }],
  ['AZERTY, by its letter', { key: 'q', code: 'KeyA' }],
])('Q quits on %s', (_, press) => {
  const { game } = startGame();
  game.pause();
  expect(choiceFor(game, { quit() {}, watch() {} }, press)?.label).toBe('Quit');
});
