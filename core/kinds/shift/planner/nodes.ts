import { copyRun } from '../engine/copy-run';
import type { Run } from '../engine/run';
import { type SavedRun, saveRun } from '../engine/saved-run';
import type { Input } from '../inputs';

/** A run, and how it came about. `presses` lists the inputs since the parent, each followed by the cycle at which it ends. */
export interface Node {
  run: Run;
  presses: number[];
  parent: Trail | undefined;
  /** Plays the other ways of making the trip that led here, and adds their runs to a list. Most runs rank too low for that to be worth the work. */
  otherWays: ((others: Node[]) => void) | undefined;
}

/** A node without its run, so that a long line of ancestors takes little memory. */
type Trail = Pick<Node, 'presses' | 'parent'>;

export interface SavedNode {
  run: SavedRun;
  presses: Int32Array;
}

export function nodeOf(run: Run, presses: number[] = [], parent?: Trail): Node {
  return { run, presses, parent, otherWays: undefined };
}

/** A node that goes on from another, with a copy of its run. */
export function childOf({ run, presses, parent }: Node): Node {
  return nodeOf(copyRun(run), [], { presses, parent });
}

/** Notes that an input was held up to the run's present cycle. */
export function record({ run, presses }: Node, input: Input): void {
  if (presses.length > 0 && presses[presses.length - 2] === input) presses[presses.length - 1] = run.cycle;
  else presses.push(input, run.cycle);
}

function allPresses(trail: Trail): number[] {
  const stretches: number[][] = [];
  for (let each: Trail | undefined = trail; each; each = each.parent) stretches.push(each.presses);
  const all: number[] = [];
  for (const presses of stretches.reverse()) for (const value of presses) all.push(value);
  return all;
}

/** One input for each cycle. */
export function inputsOf(trail: Trail): Uint8Array {
  const presses = allPresses(trail);
  const inputs = new Uint8Array(presses.at(-1) ?? 0);
  for (let index = 0; index < presses.length; index += 2)
    inputs.fill(presses[index]!, presses[index - 1] ?? 0, presses[index + 1]);
  return inputs;
}

export function saveNode(node: Node): SavedNode {
  return { run: saveRun(node.run), presses: Int32Array.from(allPresses(node)) };
}

/** The node shares its guest list and its map of who stands where with `start`, as a copy of that run would. */
export function restoreNode(start: Run, { run, presses }: SavedNode): Node {
  const people = run.people.map((person, index) => ({ ...person, spec: start.people[index]!.spec }));
  const { hall, guests, occupancy } = start;
  const whole = { ...run, hall, guests, occupancy, people, log: undefined, heat: undefined };
  return nodeOf(copyRun(whole), Array.from(presses));
}
