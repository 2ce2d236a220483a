import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeInputs, INPUT } from '../../../../core/kinds/shift/inputs';
import { Play } from '../../../../core/kinds/shift/play';
import { Replay } from '../../../../renderer/kinds/shift/replay/replay';
import { followGuide, quickDiner, sample } from './newcomer';

test.each(['diner/Level3', 'banquet/Level1', 'banquet/Level4'])(
  'scrubbing %s in any order shows what was played, and plays on to the same ending',
  (name) => {
    const level = sample(name);
    const played = followGuide(level);
    const again = new Play(level);
    const views = [again.view(), ...played.inputs.map((input) => (again.step(input), again.view()))];
    const replay = new Replay(level, encodeInputs(played.inputs));
    expect(replay.events).toEqual(played.events);
    fc.assert(
      fc.property(fc.nat(played.cycle), (cycle) => {
        replay.goTo(cycle);
        expect(replay.run.frame.recent).toEqual(views.slice(Math.max(0, cycle - 30), cycle + 1));
      }),
      { seed: 7, numRuns: 15 },
    );
    replay.goTo(played.cycle - 300);
    replay.setSpeed(16);
    replay.toggle();
    for (let now = 0; replay.isPlaying; now += 100) replay.catchUp(now);
    expect(replay.run.view).toEqual(played.view());
    expect(replay.run.play.events).toEqual(played.events);
  },
);

test('speed multiplies the cycles played, and playing from the ending starts again', () => {
  const replay = new Replay(quickDiner(), ['W40 R5']);
  replay.setSpeed(4);
  for (let now = 0; now <= 1000; now += 20) replay.catchUp(now);
  expect(replay.run.view.cycle).toBe(101);
  replay.goTo(1e9);
  expect(replay.run.view.ending?.outcome).toBe('out-of-time');
  replay.toggle();
  expect(replay).toMatchObject({ isPlaying: true, view: { cycle: 0 } });
});

test('another seed makes another run', () => {
  const level = sample('banquet/Level4');
  const solution = encodeInputs([INPUT.down]);
  expect(new Replay(level, solution, 99).events).not.toEqual(new Replay(level, solution).events);
});

test('a run without a move stands still', () => {
  const replay = new Replay(quickDiner(), ['W25']);
  replay.toggle();
  expect(replay.isPlaying).toBe(false);
});
