import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeInputs, encodeInputs, INPUT } from '../../../../core/kinds/shift/inputs';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { Controls, Play } from '../../../../core/kinds/shift/play';
import { banquet, inputsOf, sample } from './halls';

describe('inputs as text', () => {
  test('come back as they went', () => {
    const inputs = fc.array(fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 12), {
      maxLength: 300,
      size: 'max',
    });
    fc.assert(
      fc.property(inputs, (middle) => {
        const all = [INPUT.up, ...middle, INPUT.risk];
        expect(decodeInputs(encodeInputs([0, INPUT.fakeWork, ...all, 0]))).toEqual({
          inputs: all,
          faults: [],
        });
      }),
      { seed: 1 },
    );
  });

  test('are compact, and read alike however they are typed', () => {
    expect(encodeInputs(inputsOf([' r10, R5\td+6', '', 'w25 x1']))).toEqual(['R15 D+6 W25 X1']);
    expect(encodeInputs([0, 0])).toEqual([]);
  });

  test.each([
    ['R5 Q3', '"Q3" in line 2 of the solution is not a key'],
    ['W+3', '"W+3" in line 2'],
    ['R', '"R" in line 2'],
    ['W99999999999', 'goes past the limit of 30 minutes'],
  ])('are a fault at their line when malformed: %s', (line, message) => {
    const { faults } = shiftKind.replay({ ...sample('diner 1'), optimalSolution: ['R5', line] });
    expect(faults).toMatchObject([
      { path: ['optimalSolution', 1], message: expect.stringContaining(message) },
    ]);
  });
});

test('a solution without a move never starts the clock', () => {
  expect(shiftKind.replay({ ...sample('diner 1'), optimalSolution: ['W50'] })).toMatchObject({
    outcome: 'not-started',
    cycles: 0,
  });
});

test('a replay can be scrubbed both ways', () => {
  const level = sample('banquet 4');
  const inputs = inputsOf(level.optimalSolution);
  const play = new Play(level);
  play.seek(inputs, 700);
  const [view, events] = [play.view(), [...play.events]];
  play.seek(inputs);
  expect(play.view()).toMatchObject({ ending: { outcome: 'won' }, hud: { goalAt: level.optimalIterations } });
  play.seek(inputs, 700);
  expect([play.view(), play.events, play.inputs]).toEqual([view, events, inputs.slice(0, 700)]);
});

describe('the keyboard', () => {
  function keyboard() {
    const play = new Play(banquet('P.....K ....... ......T'));
    const controls = new Controls();
    const wait = (cycles) => {
      for (let left = cycles; left > 0; left--) play.step(controls.next(play));
      return play.view().player.to;
    };
    return { controls, wait };
  }

  test('keeps taps made in the middle of a step, and takes one step for each', () => {
    const { controls, wait } = keyboard();
    for (const key of ['right', 'down', 'right']) {
      controls.press(key);
      controls.release(key);
      wait(1);
    }
    expect(wait(30)).toEqual({ x: 2, y: 1 });
  });

  test('follows the last key down, and goes back to the one still held', () => {
    const { controls, wait } = keyboard();
    controls.press('right');
    wait(5);
    controls.press('down');
    expect(wait(5)).toEqual({ x: 1, y: 1 });
    controls.release('down');
    controls.press('run');
    expect(wait(9)).toEqual({ x: 4, y: 1 });
  });
});
