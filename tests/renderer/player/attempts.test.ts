import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { kindOf } from '../../../core/kinds/kind-of';
import { KINDS } from '../../../core/kinds';
import { PLAYER_VIEWS } from '../../../renderer/kinds/player-views';
import { PuzzlePlay } from '../../../renderer/kinds/puzzle/player/puzzle-play';
import { Game } from '../../../renderer/kinds/shift/game/game';
import { keepAttempts } from '../../../renderer/kinds/shift/player/keep-attempts';
import { padListenerOf } from '../../../renderer/kinds/shift/player/pad-controls';
import { program } from '../../core/kinds/puzzle/puzzles';
import { lane, WITH_FOR } from '../../small-levels';
import { quickDiner } from '../kinds/shift/newcomer';
import { openPage } from './driver';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What the designer would find if the page were ended now. */
function replayed(level, { storage }) {
  const { runs } = openPage([level], storage).journal;
  const support = kindOf(level).runs;
  for (const { playHash } of runs) expect(playHash).toBe(support.playHash(level));
  return support
    .replayAll(level, runs)
    .results.map(({ outcome, cycles, fault }) => fault ?? `${outcome} ${cycles}`);
}

test('each kind has a view on the page', () => {
  expect(PLAYER_VIEWS.map(({ kind }) => kind)).toEqual(KINDS.map(({ name }) => name));
});

function playShift(level) {
  const page = openPage([level]);
  const visit = page.visit();
  const game = new Game({ entries: [{ level: visit.level }], skipped: [] });
  const leave = keepAttempts(game, visit);
  onTestFinished(leave);
  game.enter('playing');
  const pass = (cycles) => {
    for (let left = cycles; left > 0; left--) {
      vi.advanceTimersByTime(40);
      game.catchUp(performance.now());
    }
  };
  return { ...page, game, leave, pass, move: () => game.press('key', 'up', performance.now()) };
}

test("a shift's run is kept while it goes on, when it is retried, lost or left, and not before its first move", () => {
  const level = quickDiner();
  const { game, leave, pass, move, ...page } = playShift(level);
  pass(5);
  expect(replayed(level, page)).toEqual([]);
  move();
  pass(30);
  expect(replayed(level, page)).toEqual(['quit 26']);
  game.pause();
  game.retry();
  move();
  pass(260);
  game.retry();
  move();
  pass(3);
  leave();
  expect(replayed(level, page)).toEqual(['quit 31', 'out-of-time 250', 'quit 4']);
  expect(page.journal.runs[1]).toMatchObject({ seed: 1, seconds: 10 });
});

test('a stick moves the player, a shoulder button runs, and Start pauses', () => {
  const { game, gamepads, pass, journal } = playShift(quickDiner());
  gamepads.listen(padListenerOf(game));
  const hold = (axes, ...down) =>
    gamepads.poll([
      null,
      { axes, buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })) },
    ]);
  hold([0.3, 0], 5);
  expect(game.view.started).toBe(false);
  hold([0.9, 0.2], 5);
  pass(5);
  hold([0, 0], 9);
  expect(game.phase).toBe('paused');
  expect(journal.runs[0].solution).toEqual(['R+6']);
});

function playPuzzle(level, storage?) {
  const page = openPage([level], storage);
  const play = new PuzzlePlay(page.visit());
  const leave = play.start();
  onTestFinished(leave);
  const run = (text, ms = 60_000) => {
    play.edit('Edit', program(text));
    play.playback.toggle();
    vi.advanceTimersByTime(ms);
  };
  return { ...page, play, leave, run };
}

test("each run of a puzzle's program is one attempt, and one that is stopped is a quit", () => {
  const level = lane(WITH_FOR);
  const { play, run, leave, ...page } = playPuzzle(level);
  run('F');
  run('F');
  run('F F F F', 1000);
  play.playback.reset();
  run('F F F F');
  play.playback.skipToEnd();
  run('F F F F', 1300);
  leave();
  expect(replayed(level, page)).toEqual([
    'not-reached 1',
    'not-reached 1',
    'quit 2',
    'won 4',
    'won 4',
    'quit 3',
  ]);
  expect(page.player.unwon).toEqual([]);
});

test('a program with an empty loop is an attempt too', () => {
  const level = lane(WITH_FOR);
  const page = playPuzzle(level);
  page.run('for2{}');
  expect(replayed(level, page)[0]).toMatch(/^not-reached/);
});

test('a program that was never run is a quit, is there on the next visit, and hidden time is not counted', () => {
  const level = lane();
  const { play, leave, ...page } = playPuzzle(level);
  play.edit('Add', program('F F'));
  vi.advanceTimersByTime(3000);
  play.setHidden(true);
  vi.advanceTimersByTime(60_000);
  leave();
  expect(replayed(level, page)).toEqual(['quit 0']);
  expect(page.journal.runs[0].seconds).toBe(3);
  expect(playPuzzle(level, page.storage).play.program).toEqual(program('F F'));
});
