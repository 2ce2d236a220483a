import type { Block, ForBlock, StepBlock, WhileBlock } from '../../level/level';
import type { Counts } from '../../level/solution';
import { BLOCKED, type Board, type Pose, poseOf, turnedLeft, turnedRight } from './board';
import { armTaken, bodiesOf, countActions } from './program';

type Failure = 'blocked' | 'trapped' | 'infinite-loop';

export type Outcome = 'won' | 'not-reached' | Failure;

export interface Run extends Counts {
  outcome: Outcome;
  /** Where the player ends. */
  pose: Pose;
}

/** What running some blocks from one pose comes to. */
interface Effect {
  pose: number;
  cycles: number;
  failure?: Failure | undefined;
}

export function stepEffect(board: Board, action: StepBlock['action'], pose: number): Effect {
  if (pose >> 2 === board.targetCell) return { pose, cycles: 1 };
  if (action === 'turn-left') return { pose: turnedLeft(pose), cycles: 1 };
  if (action === 'turn-right') return { pose: turnedRight(pose), cycles: 1 };
  const landing = board.landing[pose]!;
  if (landing === BLOCKED) return { pose, cycles: 1, failure: 'blocked' };
  return { pose: landing, cycles: 1, failure: board.traps[landing >> 2] ? 'trapped' : undefined };
}

/** Detects an endless `while`. The function is given the pose before each pass, and returns true the third time that it sees one. */
export function loopWatch(): (pose: number) => boolean {
  const sights = new Map<number, number>();
  return (pose) => {
    const count = (sights.get(pose) ?? 0) + 1;
    sights.set(pose, count);
    return count === 3;
  };
}

/**
 * What a block does depends on the pose alone, since being on the target is having won.
 * So each `for` is run once from each pose, and its passes only until a pose comes round again.
 */
class Simulator {
  private readonly known = new Map<ForBlock, Map<number, Effect>>();

  constructor(private readonly board: Board) {}

  list(blocks: readonly Block[], from: number): Effect {
    let pose = from;
    let cycles = 0;
    for (const block of blocks) {
      const effect = this.block(block, pose);
      pose = effect.pose;
      cycles += effect.cycles;
      if (effect.failure) return { ...effect, cycles };
    }
    return { pose, cycles };
  }

  private block(block: Block, pose: number): Effect {
    switch (block.action) {
      case 'for': {
        const byPose = this.known.get(block) ?? new Map<number, Effect>();
        const effect = byPose.get(pose) ?? this.repeat(block, pose);
        this.known.set(block, byPose.set(pose, effect));
        return effect;
      }
      case 'while':
        return this.untilWon(block, pose);
      case 'if':
      case 'switch': {
        const arm = bodiesOf(block)[armTaken(block, this.board.readings[pose]!)];
        const effect = this.list(arm?.blocks ?? [], pose);
        return { ...effect, cycles: 1 + effect.cycles };
      }
      default:
        return stepEffect(this.board, block.action, pose);
    }
  }

  private repeat({ count, children }: ForBlock, from: number): Effect {
    // Where each pass starts, and the cycles before it.
    const poses = [from];
    const before = [1];
    for (let done = 1; done <= count; done++) {
      const pass = this.list(children, poses.at(-1)!);
      const cycles = before.at(-1)! + 1 + pass.cycles;
      if (pass.failure) return { ...pass, cycles };
      const first = poses.indexOf(pass.pose);
      poses.push(pass.pose);
      before.push(cycles + 1);
      if (first < 0) continue;
      const period = done - first;
      const last = first + ((count - first) % period);
      const laps = (count - last) / period;
      return { pose: poses[last]!, cycles: before[last]! + laps * (before[done]! - before[first]!) + 1 };
    }
    return { pose: poses.at(-1)!, cycles: before.at(-1)! + 1 };
  }

  private untilWon({ children }: WhileBlock, from: number): Effect {
    const isThirdSight = loopWatch();
    let pose = from;
    let cycles = 1;
    while (pose >> 2 !== this.board.targetCell) {
      if (isThirdSight(pose)) return { pose, cycles, failure: 'infinite-loop' };
      const pass = this.list(children, pose);
      pose = pass.pose;
      cycles += 1 + pass.cycles;
      if (pass.failure) return { ...pass, cycles };
    }
    return { pose, cycles };
  }
}

/** Runs blocks from any pose. */
export function effectOf(board: Board, blocks: readonly Block[], from: number): Effect {
  return new Simulator(board).list(blocks, from);
}

/** Runs a program from the start. Cycles are exact up to 2^53, far past what a file can store. */
export function simulate(board: Board, program: readonly Block[]): Run {
  const { pose, cycles, failure } = effectOf(board, program, board.start);
  const outcome = failure ?? (pose >> 2 === board.targetCell ? 'won' : 'not-reached');
  return { outcome, actions: countActions(program), cycles, pose: poseOf(board, pose) };
}
