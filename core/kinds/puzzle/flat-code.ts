// A program as flat instructions. Repair and generation run the same few programs on millions of maps.
import type { Block, BranchCondition } from '../../level/level';
import { bodiesOf, STEP_ACTIONS } from './program';

// The first three index STEP_ACTIONS. Each instruction is three numbers: one of these, a value, and where it may jump to.
export const MOVE = 0;
export const LEFT = 1;
export const RIGHT = 2;
/** Costs a conditional's cycle. */
export const CHOOSE = 3;
/** Jumps unless there is path on the side that is `value` right turns from ahead. */
export const UNLESS = 4;
export const JUMP = 5;
/** Sets the passes left, which are kept by the address of the loop's body, to `value`. */
export const FOR = 6;
export const NEXT = 7;
export const WHILE = 8;
/** Begins a pass of a `while`, or jumps past it after the win. */
export const PASS = 9;
export const END = 10;

export const WIDTH = 3;

const SIDES: Readonly<Record<Exclude<BranchCondition, 'default'>, number>> = {
  'path-ahead': 0,
  'path-right': 1,
  'path-left': 3,
};

export type Code = Int32Array;

export function compile(program: readonly Block[]): Code {
  const code: number[] = [];
  const emit = (op: number, value = 0, to = 0): number => code.push(op, value, to) - WIDTH;
  const land = (jump: number): void => void (code[jump + 2] = code.length);

  function conditional(block: Block, conditions: readonly BranchCondition[]): void {
    emit(CHOOSE);
    const exits = bodiesOf(block).map(({ blocks }, arm) => {
      const condition = conditions[arm]!;
      const test = condition === 'default' ? undefined : emit(UNLESS, SIDES[condition]);
      blocks.forEach(write);
      const exit = emit(JUMP);
      if (test !== undefined) land(test);
      return exit;
    });
    exits.forEach(land);
  }

  function write(block: Block): void {
    if (block.action === 'if') conditional(block, [block.condition, 'default']);
    else if (block.action === 'switch')
      conditional(
        block,
        block.branches.map(({ condition }) => condition),
      );
    else if (block.action === 'for') {
      const body = emit(FOR, block.count) + WIDTH;
      block.children.forEach(write);
      emit(NEXT, 0, body);
    } else if (block.action === 'while') {
      emit(WHILE);
      const pass = emit(PASS);
      block.children.forEach(write);
      emit(JUMP, 0, pass);
      land(pass);
    } else emit(STEP_ACTIONS.indexOf(block.action));
  }

  program.forEach(write);
  emit(END);
  return Int32Array.from(code);
}
