// What a player can make of a level's starters. docs/reference/puzzle-rules.md derives this model from the game's rule.
import { type JsonPath, withValue, without } from '../../json/value';
import type { Block, BranchCondition, Program, Starter } from '../../level/level';
import { blocksIn, bodiesOf, CONDITION_ORDERS, CONDITIONS } from './program';

/** A starter, and what its lists must hold wherever it goes. Starters that are alike share one group. */
export interface StarterGroup {
  /** Its index in `StarterModel.groups`. */
  id: number;
  /** The starter as a plain block, with only its locked children. */
  block: Block;
  movable: boolean;
  /** Whether it has a count, condition or branches that the player may change. */
  modifiable: boolean;
  /** The first anchor of each of its bodies. */
  lists: readonly (Anchor | undefined)[];
  /** How many of the starters are this one. */
  copies: number;
  /** Whether some anchor is this movable group, which no other block could stand in for there. */
  mayStay: boolean;
}

/**
 * A starter that is tied to its list, linked to the next one there: a locked starter, or a movable one that may be left
 * where no block can be put. After its last anchor, a list takes anything.
 */
export interface Anchor {
  group: StarterGroup;
  /** Whether any blocks at all can come to stand directly before it. */
  isOpen: boolean;
  next: Anchor | undefined;
  /** How many anchors the list has from this one on. */
  left: number;
}

export interface StarterModel {
  groups: readonly StarterGroup[];
  /** The first anchor of the program's top level. */
  top: Anchor | undefined;
}

const SWITCH_CONDITIONS: readonly BranchCondition[][] = [
  ['default'],
  ...CONDITION_ORDERS.flatMap((order): BranchCondition[][] => [order, [...order, 'default']]),
];

/** A block's count, condition or branch conditions, as text to compare; empty for a block that has none. */
export function settingsOf(block: Block | Starter): string {
  if (block.action === 'for') return String(block.count);
  if (block.action === 'if') return block.condition;
  return block.action === 'switch' ? block.branches.map(({ condition }) => condition).join() : '';
}

/** Whether it is a switch that no player can make: one with a repeated condition, or with a branch after `default`. */
export function isFaultySwitch(block: Block | Starter): boolean {
  const settings = settingsOf(block);
  return block.action === 'switch' && !SWITCH_CONDITIONS.some((order) => order.join() === settings);
}

/**
 * How many of a list's first starters nothing can ever come before. A block goes in only at an index of at least the
 * number of locked ones, so these are the starters up to the last locked one that stands below that index.
 */
export function closedLength(list: readonly Starter[]): number {
  const locked = list.filter(({ movable }) => !movable).length;
  return list.slice(0, locked).findLastIndex(({ movable }) => !movable) + 1;
}

/** The blocks of the locked anchors from this one on. */
export function lockedBlocks(anchor: Anchor | undefined): Block[] {
  if (!anchor) return [];
  return [...(anchor.group.movable ? [] : [anchor.group.block]), ...lockedBlocks(anchor.next)];
}

/** The anchors that can come next in a list: this one, and those that come forward as movable ones leave. */
export function nextAnchors(first: Anchor | undefined): Anchor[] {
  if (!first?.group.movable) return first ? [first] : [];
  // Of two that are alike, keeping the first leaves every choice that keeping the second does.
  return [first, ...nextAnchors(first.next).filter(({ group }) => group !== first.group)];
}

/** A block with the same action and settings, these bodies, and no other key. */
export function withLists(block: Block | Starter, lists: readonly Block[][]): Block {
  const [children = [], elseChildren = []] = lists;
  switch (block.action) {
    case 'for':
      return { action: 'for', count: block.count, children };
    case 'while':
      return { action: 'while', children };
    case 'if':
      return { action: 'if', condition: block.condition, children, elseChildren };
    case 'switch': {
      const branches = block.branches.map(({ condition }, i) => ({ condition, children: lists[i] ?? [] }));
      return { action: 'switch', branches };
    }
    default:
      return { action: block.action };
  }
}

/** Text that is equal for anchors that ask the same of the rest of a list. */
export function anchorKey(anchor: Anchor | undefined): string {
  return anchor ? `${anchor.isOpen ? '*' : ' '}${anchor.group.id}${anchorKey(anchor.next)}` : '';
}

export function modelOf(starters: readonly Starter[]): StarterModel {
  const groups = new Map<string, StarterGroup>();
  const groupOf = (starter: Starter): StarterGroup => {
    const { action, movable } = starter;
    const lists = bodiesOf(starter).map(({ blocks }) => anchorsOf(blocks));
    const modifiable = movable && starter.modifiable !== false && settingsOf(starter) !== '';
    const settings = modifiable && action !== 'switch' ? '' : settingsOf(starter);
    const key = [action, movable, modifiable, settings, ...lists.map(anchorKey)].join('/');
    const block = withLists(starter, lists.map(lockedBlocks));
    const created = { id: groups.size, block, movable, modifiable, lists, copies: 0, mayStay: false };
    const group = groups.get(key) ?? created;
    groups.set(key, group);
    group.copies++;
    return group;
  };
  const anchorsOf = (list: readonly Starter[]): Anchor | undefined => {
    const closed = closedLength(list);
    return list.map(groupOf).reduceRight<Anchor | undefined>((next, group, index) => {
      const isOpen = index >= closed;
      if (group.movable && isOpen) return next;
      group.mayStay ||= group.movable;
      return { group, isOpen, next, left: 1 + (next?.left ?? 0) };
    }, undefined);
  };
  const top = anchorsOf(starters);
  return { groups: [...groups.values()], top };
}

/** Each way to give every one of `anchors` a branch of its own among so many. */
function spreads(anchors: readonly Anchor[], branches: number): (Anchor | undefined)[][] {
  return anchors.reduce<(Anchor | undefined)[][]>(
    (ways, anchor) => ways.flatMap((way) => way.flatMap((held, i) => (held ? [] : [way.with(i, anchor)]))),
    [Array.from({ length: branches }, () => undefined)],
  );
}

/**
 * Which condition guards a locked block matters, so a modifiable conditional that holds one has a form for each way to
 * set it, and those cannot be modified. Any other group is its own only form.
 */
export function formsOf(group: StarterGroup): StarterGroup[] {
  const { block, lists, modifiable } = group;
  const held = lists.filter((anchor) => anchor !== undefined);
  if (!modifiable || held.length === 0 || block.action === 'for') return [group];
  const fixed = { ...group, modifiable: false };
  if (block.action === 'if')
    return CONDITIONS.map((condition) => ({ ...fixed, block: { ...block, condition } }));
  const forms = SWITCH_CONDITIONS.flatMap((conditions) =>
    spreads(held, conditions.length).map((spread): StarterGroup => {
      const branches = conditions.map((condition, i) => ({ condition, children: lockedBlocks(spread[i]) }));
      return { ...fixed, block: { action: 'switch', branches }, lists: spread };
    }),
  );
  return isFaultySwitch(block) ? [fixed, ...forms] : forms;
}

/** A starter as it stands in a solution, with all that it holds. */
export function withoutFlags(starter: Starter): Block {
  return bodiesOf(starter).reduce<unknown>(
    (block, { path, blocks }) => withValue(block, path, blocks.map(withoutFlags)),
    without(starter, ['movable', 'modifiable']),
  ) as Block;
}

/** The paths of the loop bodies that are empty, which a file cannot store. */
export function emptyBodies(program: Program): JsonPath[] {
  return blocksIn(program)
    .filter(
      ({ block }) => (block.action === 'for' || block.action === 'while') && block.children.length === 0,
    )
    .map(({ path }) => [...path, 'children']);
}
