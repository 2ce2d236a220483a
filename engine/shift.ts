import { decodeInputs, INPUT, type Input, spelling } from '../core/kinds/shift/inputs';
import { Play, type ShiftEvent } from '../core/kinds/shift/play';
import type { ShiftView } from '../core/kinds/shift/view';
import type { InputScript, StoredRun } from '../core/level/level';
import { assertLevel, assertOptions, assertSolution } from './arguments';
import type { Level } from './level';
import { played } from './project';

/** An input as solutions and traces spell it. */
export type InputKey = 'U' | 'R' | 'D' | 'L' | 'U+' | 'R+' | 'D+' | 'L+' | 'W' | 'F' | 'X';

export interface ShiftRun {
  /** Plays one cycle, of which there are 25 a second. Nothing happens before the first move or after the ending. */
  step(input?: Input | InputKey): void;
  /** All that there is to draw now. */
  view(): ShiftView;
  /** What has happened so far. The list grows in place. */
  readonly events: readonly ShiftEvent[];
  readonly isOver: boolean;
  /** False in the middle of a step, when the input is ignored. */
  readonly isListening: boolean;
  /** The run so far, for `writeRuns`. One that has not ended counts as quit. */
  record(): StoredRun;
}

const RUNNING = [INPUT.up, INPUT.right, INPUT.down, INPUT.left].map((walk) => walk + INPUT.run);
const INPUTS = [...Object.values(INPUT), ...RUNNING];

export function startShift(level: Level, options: { seed?: number } = {}): ShiftRun {
  assertLevel(level);
  if (level.kind !== 'shift') throw new TypeError('This level is a puzzle: start it with startPuzzle.');
  assertOptions(options);
  const play = new Play(played(level), options.seed);
  return {
    step(given = INPUT.wait) {
      const input = INPUTS.find((each) => each === given || spelling(each) === given);
      if (input === undefined)
        throw new TypeError(
          `${JSON.stringify(given)} is no input. Use one of INPUT, with INPUT.run added to a direction to run; or a key of a solution: U, R, D or L, with + to run; W, F or X.`,
        );
      play.step(input);
    },
    view: () => play.view(),
    record: () => play.record(),
    get events() {
      return play.events;
    },
    get isOver() {
      return play.isOver;
    },
    get isListening() {
      return play.isListening;
    },
  };
}

/** The input for each cycle of a shift's solution, such as its `optimalSolution`. After them, the player waits. */
export function inputsOf(solution: InputScript): Input[] {
  assertSolution(solution);
  const { inputs, faults } = decodeInputs(solution);
  if (faults[0]) throw new Error(faults[0].message);
  return inputs;
}
