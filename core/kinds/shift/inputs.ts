// One cycle's input is a small number; a run's inputs are stored as lines of words such as "R15 D+6 W25".
import { error, type Finding } from '../../level/problem';
import { cyclesOf } from './engine/time';

export type Input = number;

/** A direction is 1 more than its index in `DIRECTIONS`, and `run` may be added to it. */
export const INPUT = { wait: 0, up: 1, right: 2, down: 3, left: 4, fakeWork: 5, risk: 6, run: 8 } as const;

const LETTERS = 'WURDLFX';
const LINE_LENGTH = 90;
const LONGEST_SHIFT_MINUTES = 30;

/** The index in `DIRECTIONS`, or -1. */
export function directionOf(input: Input): number {
  const key = input & 7;
  return key <= 4 ? key - 1 : -1;
}

/** Such as "R+". */
export function spelling(input: Input): string {
  return LETTERS[input & 7] + (input >= INPUT.run && directionOf(input) >= 0 ? '+' : '');
}

/** Waiting before the first move and after the last input is left out, since it changes nothing. */
export function encodeInputs(inputs: readonly Input[]): string[] {
  const first = inputs.findIndex((input) => directionOf(input) >= 0);
  const end = first < 0 ? first : inputs.findLastIndex((input) => (input & 7) !== INPUT.wait) + 1;
  const lines: string[] = [];
  for (let from = first, to = first; from < end; from = to) {
    const key = spelling(inputs[from]!);
    while (to < end && spelling(inputs[to]!) === key) to++;
    const word = `${key}${to - from}`;
    const line = lines.at(-1);
    if (line !== undefined && line.length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Adds a word's inputs, or else says what is wrong with it. */
function addWord(inputs: Input[], word: string): string | undefined {
  if (!/^(?:[URDL]\+?|[WFX])\d+$/.test(word))
    return 'is not a key (U, D, L or R, with + to run; W, F or X) and its cycles, as in R15';
  const runs = word[1] === '+';
  const input = LETTERS.indexOf(word[0]!) + (runs ? INPUT.run : 0);
  const count = Number(word.slice(runs ? 2 : 1));
  if (inputs.length + count > cyclesOf(LONGEST_SHIFT_MINUTES * 60))
    return `goes past the limit of ${LONGEST_SHIFT_MINUTES} minutes`;
  for (let left = count; left > 0; left--) inputs.push(input);
  return undefined;
}

/** One input for each cycle, up to the first word that cannot be read. Case, commas and spacing do not matter. */
export function decodeInputs(lines: readonly string[]): { inputs: Input[]; faults: Finding[] } {
  const inputs: Input[] = [];
  for (const [index, line] of lines.entries()) {
    for (const word of line.match(/[^\s,]+/g) ?? []) {
      const why = addWord(inputs, word.toUpperCase());
      if (why === undefined) continue;
      const message = `"${word.slice(0, 20)}" in line ${index + 1} of the solution ${why}`;
      return { inputs, faults: [error('bad-input', message, ['optimalSolution', index])] };
    }
  }
  return { inputs, faults: [] };
}
