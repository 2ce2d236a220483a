// Every change that the block editor can make. The editor offers only what `applyEdit` does not refuse.
import { isWithin, withValue } from '../../../json/value';
import type { Action, BranchCondition, Condition, SwitchBlock, SwitchStarter } from '../../../level/level';
import { counted } from '../../../wording';
import { bodiesOf, CONDITIONS, countActions, MOST } from '../program';
import { firstOpenIndex, isLocked, isModifiable, isStarter, outermost } from './locks';
import {
  afterRemoval,
  type BlockList,
  type EditorBlock,
  indexOf,
  blockAt,
  listAt,
  listPathOf,
  type BlockPath,
  pathsIn,
  samePath,
} from './paths';

/** A `player` is held to the starters' locks. An `author` makes the starters, and sets their locks. */
export interface EditRules {
  role: 'player' | 'author';
  allowed: readonly Action[];
}

type Setting =
  | { type: 'count'; count: number }
  | { type: 'condition'; condition: Condition }
  | { type: 'branch-condition'; branch: number; condition: BranchCondition }
  | { type: 'add-branch' }
  | { type: 'remove-branch'; branch: number }
  | { type: 'raise-branch'; branch: number };

export type BlockEdit = { at: BlockPath } & (
  | { type: 'add'; action: Action }
  | { type: 'move'; to: BlockPath }
  | { type: 'remove' }
  | { type: 'flag'; flag: 'movable' | 'modifiable'; value: boolean }
  | Setting
);

/** The new program and the cursor's path in it, or a sentence that says why the edit is refused. */
type EditResult = { program: BlockList; cursor: BlockPath; refused?: never } | { refused: string };

type Switch = SwitchBlock | SwitchStarter;
type AnyBranch = Switch['branches'][number];

export const BRANCH_CONDITIONS: readonly BranchCondition[] = [...CONDITIONS, 'default'];

function newBlock(action: Action): EditorBlock {
  if (action === 'for') return { action, count: 2, children: [] };
  if (action === 'while') return { action, children: [] };
  if (action === 'if') return { action, condition: 'path-ahead', children: [] };
  if (action === 'switch') return { action, branches: [{ condition: 'path-ahead', children: [] }] };
  return { action };
}

function replaced(program: BlockList, at: BlockPath, block: unknown): BlockList {
  return withValue(program, at, block) as BlockList;
}

function inserted(program: BlockList, at: BlockPath, blocks: BlockList): BlockList {
  const path = listPathOf(at);
  return replaced(program, path, listAt(program, path).toSpliced(indexOf(at), 0, ...blocks));
}

function firstOpen(program: BlockList, at: BlockPath, { role }: EditRules): number {
  return role === 'author' ? 0 : firstOpenIndex(listAt(program, listPathOf(at)));
}

function tooEarly(lowest: number): EditResult {
  const reason = `a list with ${counted(lowest, 'locked starter')} takes blocks only from position ${lowest + 1} on`;
  return { refused: `No block can go here, before a locked starter: ${reason}.` };
}

function add(program: BlockList, at: BlockPath, action: Action, rules: EditRules): EditResult {
  if (!rules.allowed.includes(action)) return { refused: `This level does not allow "${action}".` };
  const lowest = firstOpen(program, at, rules);
  if (indexOf(at) < lowest) return tooEarly(lowest);
  if (countActions(program) >= MOST.actions)
    return { refused: `A program has at most ${MOST.actions} blocks, with the start.` };
  const block = { ...newBlock(action), ...(rules.role === 'author' && { movable: false }) } as EditorBlock;
  const [body] = bodiesOf(block);
  const cursor = body ? [...at, ...body.path, 0] : at.with(-1, indexOf(at) + 1);
  return { program: inserted(program, at, [block]), cursor };
}

function move(program: BlockList, at: BlockPath, to: BlockPath, rules: EditRules): EditResult {
  const block = blockAt(program, at)!;
  if (rules.role === 'player' && isLocked(block)) return { refused: 'A locked starter stays where it is.' };
  if (to.length > at.length && isWithin(to, at)) return { refused: 'A block cannot go inside itself.' };
  const cursor = afterRemoval(to, at);
  if (samePath(cursor, at)) return { program, cursor };
  const lowest = firstOpen(program, to, rules);
  if (indexOf(cursor) < lowest) return tooEarly(lowest);
  return { program: inserted(replaced(program, at, undefined), cursor, [block]), cursor };
}

/** A player cannot lose a starter by deleting what holds it: it comes out, at `at` or the next index that is open. */
function keepStarters(program: BlockList, at: BlockPath, lost: BlockList, rules: EditRules): BlockList {
  if (rules.role === 'author') return program;
  const path = at.with(-1, Math.max(indexOf(at), firstOpen(program, at, rules)));
  return inserted(program, path, outermost(lost, isStarter));
}

function remove(program: BlockList, block: EditorBlock, at: BlockPath, rules: EditRules): EditResult {
  if (rules.role === 'player' && isStarter(block)) return { refused: 'A starter cannot be deleted.' };
  return { program: keepStarters(replaced(program, at, undefined), at, [block], rules), cursor: at };
}

function changedBranches({ branches }: Switch, setting: Setting): readonly AnyBranch[] {
  const all: readonly AnyBranch[] = branches;
  if (setting.type === 'remove-branch') return all.toSpliced(setting.branch, 1);
  if (setting.type === 'raise-branch')
    return all.toSpliced(
      setting.branch - 1,
      2,
      ...all.slice(setting.branch - 1, setting.branch + 1).reverse(),
    );
  if (setting.type === 'branch-condition') {
    // Conditions are distinct, so choosing one that another branch has swaps the two.
    const old = all[setting.branch]?.condition ?? setting.condition;
    const other = all.findIndex(({ condition }) => condition === setting.condition);
    return all.map((branch, index) => {
      if (index === setting.branch) return { ...branch, condition: setting.condition };
      return index === other ? { ...branch, condition: old } : branch;
    });
  }
  const condition =
    BRANCH_CONDITIONS.find((one) => all.every((branch) => branch.condition !== one)) ?? 'default';
  return all.toSpliced(all.at(-1)?.condition === 'default' ? -1 : all.length, 0, { condition, children: [] });
}

function editSwitch(program: BlockList, at: BlockPath, setting: Setting, rules: EditRules): EditResult {
  const block = blockAt(program, at) as Switch;
  if (setting.type === 'raise-branch' && setting.branch === 0)
    return { refused: 'This branch is the first.' };
  const branches = changedBranches(block, setting);
  const conditions = branches.map(({ condition }) => condition);
  const lost = setting.type === 'remove-branch' ? (block.branches[setting.branch]?.children ?? []) : [];
  const isValid =
    new Set(conditions).size === conditions.length && !conditions.slice(0, -1).includes('default');
  // An author must be able to take apart a faulty switch that was typed in.
  const isRepair = rules.role === 'author' && setting.type === 'remove-branch';
  if (branches.length === 0) return { refused: 'A switch needs a branch.' };
  if (!isValid && !isRepair) return { refused: 'A switch has distinct conditions, with default last.' };
  if (rules.role === 'player' && lost.some(isLocked))
    return { refused: 'This branch holds a locked starter.' };
  const changed = replaced(program, [...at, 'branches'], branches);
  return { program: keepStarters(changed, at.with(-1, indexOf(at) + 1), lost, rules), cursor: at };
}

function set(program: BlockList, at: BlockPath, setting: Setting, rules: EditRules): EditResult {
  const block = blockAt(program, at)!;
  if (rules.role === 'player' && !isModifiable(block)) return { refused: 'This starter cannot be changed.' };
  if (setting.type === 'count' && block.action === 'for') {
    const { count } = setting;
    if (!Number.isInteger(count) || count < 1 || count > MOST.count)
      return { refused: `A count is a whole number from 1 to ${MOST.count}.` };
    return { program: replaced(program, [...at, 'count'], count), cursor: at };
  }
  if (setting.type === 'condition' && block.action === 'if')
    return { program: replaced(program, [...at, 'condition'], setting.condition), cursor: at };
  if (setting.type !== 'count' && setting.type !== 'condition' && block.action === 'switch')
    return editSwitch(program, at, setting, rules);
  return { refused: 'This block has no such setting.' };
}

/** Keys that Parlour does not know stay on their blocks, and move with them. */
export function applyEdit(program: BlockList, edit: BlockEdit, rules: EditRules): EditResult {
  const { at } = edit;
  if (edit.type === 'add') return add(program, at, edit.action, rules);
  const block = blockAt(program, at);
  if (!block) return { refused: 'Select a block first.' };
  if (edit.type === 'move') return move(program, at, edit.to, rules);
  if (edit.type === 'remove') return remove(program, block, at, rules);
  if (edit.type !== 'flag') return set(program, at, edit, rules);
  if (rules.role === 'player') return { refused: 'A player cannot change what is locked.' };
  return { program: replaced(program, [...at, edit.flag], edit.value), cursor: at };
}

/**
 * The edit that moves a block to the nearest allowed gap before or after it, into and out of bodies.
 * Where there is no such gap, it is a move that changes nothing or is refused.
 */
export function nudge(program: BlockList, at: BlockPath, by: 1 | -1, rules: EditRules): BlockEdit {
  const paths = by === 1 ? pathsIn(program) : pathsIn(program).reverse();
  const moves = paths
    .slice(paths.findIndex((path) => samePath(path, at)) + 1)
    .filter((to) => !isWithin(to, at) && !samePath(afterRemoval(to, at), at))
    .map((to): BlockEdit => ({ type: 'move', at, to }));
  const allowed = moves.find((edit) => !applyEdit(program, edit, rules).refused);
  return allowed ?? moves[0] ?? { type: 'move', at, to: at };
}
