// What the statement's new blocks come to so far, kept up as they are written and taken back, so that no test walks them all.
import { afterTurn, ANY_READING } from './branching';
import { type BlockNode, CONDITIONAL, FOR, MOVE, WHILE } from './node';

export class Tally {
  moves = 0;
  /** The loops inside the statement's own block. */
  innerLoops = 0;
  /** The blocks directly in the statement's body that are no moves. Each pass pays a cycle for each. */
  overhead = 0;
  /** How many conditionals begin a body of another conditional. */
  private nested = 0;
  // Stacks, of which `moves` and `nested` are the heights.
  private readonly moveNodes: BlockNode[] = [];
  private readonly nestedNodes: BlockNode[] = [];

  add(node: BlockNode): void {
    if (node.kind === MOVE) this.moveNodes[this.moves] = node;
    else if (isNested(node)) this.nestedNodes[this.nested] = node;
    this.count(node, 1);
  }

  /** Takes back the block that was added last. */
  remove(node: BlockNode): void {
    this.count(node, -1);
  }

  /** The readings at which a move may be made. */
  moveReadings(): number {
    let readings = 0;
    for (let i = 0; i < this.moves; i++) readings |= readingsAt(this.moveNodes[i]!);
    return readings;
  }

  isFirstMoveInInnerLoop(): boolean {
    for (let node = this.moveNodes[0]!.owner; node?.owner !== undefined; node = node.owner)
      if (node.kind !== CONDITIONAL) return true;
    return false;
  }

  /** Whether a conditional does the same at every reading that the one around it lets through. */
  hasIdleConditional(): boolean {
    for (let i = 0; i < this.nested; i++) {
      const node = this.nestedNodes[i]!;
      if (node.branching.treatsAlike(readingsAt(node))) return true;
    }
    return false;
  }

  private count(node: BlockNode, change: number): void {
    const { kind, owner } = node;
    if (kind === MOVE) this.moves += change;
    else if (owner !== undefined) {
      if (owner.owner === undefined) this.overhead += change;
      if (kind === FOR || kind === WHILE) this.innerLoops += change;
      else if (isNested(node)) this.nested += change;
    }
  }
}

function isNested(node: BlockNode): boolean {
  return node.kind === CONDITIONAL && node.inBody !== 0 && node.isFirst;
}

/** The readings that the sensors may give when execution comes to a node, by what the conditionals around it have read. */
function readingsAt(node: BlockNode): number {
  const { owner, inBody, turnsBefore } = node;
  if (inBody === 0 || owner === undefined) return ANY_READING;
  let readings = owner.branching.mayRun(inBody);
  if (owner.inBody !== 0) readings &= readingsAt(owner);
  for (let turn = Math.abs(turnsBefore); turn > 0; turn--) readings = afterTurn(readings, turnsBefore < 0);
  return readings;
}
