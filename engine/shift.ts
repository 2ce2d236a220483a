import { decodeInputs, INPUT, type Input } from '../core/kinds/shift/inputs';
import { Play, type ShiftEvent } from '../core/kinds/shift/play';
import type { ShiftView } from '../core/kinds/shift/view';
import type { InputScript, StoredRun } from '../core/level/level';
import type { Level } from './level';
import { played } from './project';

export interface ShiftRun {
  /** Plays one cycle, of which there are 25 a second. Nothing happens before the first move or after the ending. */
  step(input?: Input): void;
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
const INPUTS = new Set([...Object.values(INPUT), ...RUNNING]);

export function startShift(level: Level, { seed }: { seed?: number } = {}): ShiftRun {
  if (level.kind !== 'shift') throw new TypeError('This level is a puzzle: start it with startPuzzle.');
  if (seed !== undefined && seed !== seed >>> 0)
    throw new RangeError('A seed is a whole number from 0 to 4294967295.');
  const play = new Play(played(level), seed);
  return {
    step(input = INPUT.wait) {
      if (!INPUTS.has(input))
        throw new TypeError(
          `${String(input)} is no input. Use one of INPUT, and add INPUT.run to a direction to run.`,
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
  const { inputs, faults } = decodeInputs(solution);
  if (faults[0]) throw new Error(faults[0].message);
  return inputs;
}
