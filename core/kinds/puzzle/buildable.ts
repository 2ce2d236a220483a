// Whether a player can build a program from the starters, decided exactly by finding which block is which starter.
import type { Block, Program, Starter } from '../../level/level';
import { bodiesOf } from './program';
import {
  type Anchor,
  anchorKey,
  formsOf,
  isFaultySwitch,
  modelOf,
  nextAnchors,
  settingsOf,
  type StarterGroup,
} from './starters';

/** A block of the program, linked to the next in its list. */
interface Node {
  /** Its position in reading order, parents first. */
  index: number;
  block: Block;
  settings: string;
  bodies: (Node | undefined)[];
  next: Node | undefined;
}

/** The rest of one list of the program, and the anchors that it must still hold. */
interface Goal {
  node: Node | undefined;
  anchor: Anchor | undefined;
}

/** One reading of a block: the form of the starter that it is, if any, and the anchor that is due after it. */
interface Choice {
  form?: StarterGroup;
  anchor: Anchor | undefined;
}

/** A movable starter that holds no locked one can be any block that fits, whatever is around or inside that block. */
function isSingle({ movable, lists }: StarterGroup): boolean {
  return movable && lists.every((anchor) => anchor === undefined);
}

/**
 * Walks the program in reading order, and backtracks over which blocks are the locked starters and those that hold
 * them. A bipartite matching gives the single starters their blocks at the end. The same matching, over every starter
 * left, cuts hopeless choices short, and a state that has failed is not tried again.
 */
class Matcher {
  /** By node: the starter that it is. */
  readonly claims: (StarterGroup | undefined)[] = [];
  private readonly nodes: Node[] = [];
  private readonly first: Node | undefined;
  /** By group and node: the forms of the group that the node could be, if no other starter wanted its blocks. */
  private readonly fits: StarterGroup[][][] = [];
  /** By group: how many copies have no block yet. */
  private readonly left: number[];
  /** By node: the single starters that it could be, which is all that matters of an unclaimed block once it is passed. */
  private readonly uses: string[];
  private readonly failed = new Set<string>();

  constructor(
    program: Program,
    private readonly groups: readonly StarterGroup[],
  ) {
    this.first = this.link(program);
    this.left = groups.map(({ copies }) => copies);
    // A group comes after those that it holds, so their rows are ready when its own is made.
    for (const group of groups) {
      const forms = formsOf(group).map((form) => ({ form, settings: settingsOf(form.block) }));
      const formsAt = (node: Node): StarterGroup[] =>
        forms.filter(({ form, settings }) => this.canBe(node, form, settings)).map(({ form }) => form);
      this.fits.push(this.nodes.map(formsAt));
    }
    const singles = groups.filter(isSingle);
    this.uses = this.nodes.map((node) => singles.map((group) => this.formsAt(group, node).length).join(''));
  }

  match(top: Anchor | undefined): boolean {
    return this.meets([{ node: this.first, anchor: top }]);
  }

  private link([block, ...later]: readonly Block[]): Node | undefined {
    if (!block) return undefined;
    const index = this.nodes.length;
    const node: Node = { index, block, settings: settingsOf(block), bodies: [], next: undefined };
    this.nodes.push(node);
    node.bodies = bodiesOf(block).map(({ blocks }) => this.link(blocks));
    node.next = this.link(later);
    return node;
  }

  private formsAt({ id }: StarterGroup, { index }: Node): StarterGroup[] {
    return this.fits[id]![index]!;
  }

  private canBe(node: Node, form: StarterGroup, settings: string): boolean {
    if (node.block.action !== form.block.action) return false;
    if (node.settings !== settings && (!form.modifiable || isFaultySwitch(node.block))) return false;
    return form.lists.every((anchor, body) => this.canHold(node.bodies[body], anchor));
  }

  /** Whether a list, from this node on, has its locked anchors in order. That is necessary for a match, not sufficient. */
  private canHold(first: Node | undefined, firstAnchor: Anchor | undefined): boolean {
    let node = first;
    // Until a block may stand between them, each anchor has just one node that it can be.
    let maySkip = false;
    for (let anchor = firstAnchor; anchor; anchor = anchor.next) {
      maySkip ||= anchor.isOpen || anchor.group.movable;
      if (anchor.group.movable) continue;
      for (; node && this.formsAt(anchor.group, node).length === 0; node = node.next)
        if (!maySkip) return false;
      if (!node) return false;
      node = node.next;
    }
    return true;
  }

  private choicesAt(node: Node, anchor: Anchor | undefined): Choice[] {
    const as = (group: StarterGroup, next: Anchor | undefined): Choice[] =>
      this.left[group.id] === 0 ? [] : this.formsAt(group, node).map((form) => ({ form, anchor: next }));
    const choices = nextAnchors(anchor).flatMap(({ group, next }) => as(group, next));
    if (anchor?.isOpen === false) return choices;
    const holders = this.groups.filter((group) => group.movable && !isSingle(group));
    return [...choices, ...holders.flatMap((group) => as(group, anchor)), { anchor }];
  }

  /** `goals` has the innermost list first. On success, `claims` holds every starter. */
  private meets(goals: readonly Goal[]): boolean {
    const [goal, ...outer] = goals;
    if (!goal) return this.matchLeft(this.nodes.length, true);
    const { node } = goal;
    if (!node) return !goal.anchor && this.meets(outer);
    const choices = this.choicesAt(node, goal.anchor).filter(({ anchor }) => this.canHold(node.next, anchor));
    const key = choices.length > 1 ? this.stateKey(node, goals) : undefined;
    if (key && (this.failed.has(key) || !this.matchLeft(node.index, false))) return false;
    for (const { form, anchor } of choices) {
      const inner = node.bodies.map((body, i) => ({ node: body, anchor: form?.lists[i] }));
      this.claims[node.index] = form && this.groups[form.id];
      if (form) this.left[form.id]!--;
      if (this.meets([...inner, { node: node.next, anchor }, ...outer])) return true;
      if (form) this.left[form.id]!++;
    }
    this.claims[node.index] = undefined;
    if (key) this.failed.add(key);
    return false;
  }

  private stateKey({ index }: Node, goals: readonly Goal[]): string {
    const unclaimed = this.uses.filter((_, at) => at < index && !this.claims[at]).sort();
    return [index, goals.map(({ anchor }) => anchorKey(anchor)), this.left, unclaimed].join('/');
  }

  /**
   * Whether each starter that is left can have an unclaimed block of its own (Kuhn's augmenting paths). Only the single
   * ones can take a block before `from`, which the walk has passed.
   */
  private matchLeft(from: number, claim: boolean): boolean {
    const owners = new Map<Node, StarterGroup>();
    const free = this.nodes.filter(({ index }) => !this.claims[index]);
    const candidates = this.groups.map((group) => {
      const first = isSingle(group) ? 0 : from;
      return free.filter((node) => node.index >= first && this.formsAt(group, node).length > 0);
    });
    const give = (group: StarterGroup, tried: Set<StarterGroup>): boolean => {
      if (tried.has(group)) return false;
      tried.add(group);
      const nodes = candidates[group.id]!;
      const node =
        nodes.find((one) => !owners.has(one)) ?? nodes.find((one) => give(owners.get(one)!, tried));
      if (node) owners.set(node, group);
      return node !== undefined;
    };
    for (const group of this.groups) {
      for (let copy = 0; copy < this.left[group.id]!; copy++) if (!give(group, new Set())) return false;
    }
    if (claim) for (const [{ index }, group] of owners) this.claims[index] = group;
    return true;
  }
}

/** For each block of `program`, in the order of `blocksIn`, the starter that it is. Undefined if it cannot be built. */
export function startersIn(
  program: Program,
  starters: readonly Starter[],
): (StarterGroup | undefined)[] | undefined {
  if (starters.length === 0) return [];
  const { groups, top } = modelOf(starters);
  const matcher = new Matcher(program, groups);
  return matcher.match(top) ? matcher.claims : undefined;
}

export function isBuildable(program: Program, starters: readonly Starter[]): boolean {
  return startersIn(program, starters) !== undefined;
}
