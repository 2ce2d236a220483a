// Every change that the block editor can make. The editor offers only what `applyEdit` does not refuse.
import { withValue } from '../../../json/value';
import type { Action, BranchCondition, Condition, SwitchBlock, SwitchStarter } from '../../../level/level';
import { bodiesOf, CONDITIONS, countActions, MOST } from '../program';
import { firstOpenIndex, isLocked, isModifiable, isStarter, outermost } from './locks';
import {
  afterRemoval,
  type Item,
  indexOf,
  itemAt,
  listAt,
  listPathOf,
  type Place,
  placesIn,
  samePlace,
  startsWith,
} from './places';

/** A `player` is held to the starters' locks. An `author` makes the starters, and sets their locks. */
export interface Editor {
  role: 'player' | 'author';
  allowed: readonly Action[];
}

type Setting =
  | { type: 'count'; count: number }
  | { type: 'condition'; condition: Condition }
  | { type: 'branch-condition'; branch: number; condition: BranchCondition }
  | { type: 'add-branch' }
  | { type: 'remove-branch'; branch: number };

export type Edit = { at: Place } & (
  | { type: 'add'; action: Action }
  | { type: 'move'; to: Place }
  | { type: 'remove' }
  | { type: 'flag'; flag: 'movable' | 'modifiable'; value: boolean }
  | Setting
);

/** The new program and where work goes on in it, or why not, in a sentence. */
type Edited = { program: readonly Item[]; cursor: Place; refused?: never } | { refused: string };

type Switch = SwitchBlock | SwitchStarter;
type AnyBranch = Switch['branches'][number];

export const BRANCH_CONDITIONS: readonly BranchCondition[] = [...CONDITIONS, 'default'];

const BEFORE_LOCKED = { refused: 'Nothing can be put before a locked starter.' };

function newBlock(action: Action): Item {
  switch (action) {
    case 'for':
      return { action, count: 2, children: [] };
    case 'while':
      return { action, children: [] };
    case 'if':
      return { action, condition: 'path-ahead', children: [] };
    case 'switch':
      return { action, branches: [{ condition: 'path-ahead', children: [] }] };
    default:
      return { action };
  }
}

function replaced(program: readonly Item[], at: Place, item: unknown): readonly Item[] {
  return withValue(program, at, item) as readonly Item[];
}

function inserted(program: readonly Item[], at: Place, items: readonly Item[]): readonly Item[] {
  const path = listPathOf(at);
  return replaced(program, path, listAt(program, path).toSpliced(indexOf(at), 0, ...items));
}

function firstOpen(program: readonly Item[], at: Place, { role }: Editor): number {
  return role === 'author' ? 0 : firstOpenIndex(listAt(program, listPathOf(at)));
}

function add(program: readonly Item[], at: Place, action: Action, editor: Editor): Edited {
  if (!editor.allowed.includes(action)) return { refused: `This level does not allow "${action}".` };
  if (indexOf(at) < firstOpen(program, at, editor)) return BEFORE_LOCKED;
  if (countActions(program) >= MOST.actions)
    return { refused: `A program has at most ${MOST.actions} blocks, with the start.` };
  const item: Item =
    editor.role === 'author' ? ({ ...newBlock(action), movable: false } as Item) : newBlock(action);
  const [body] = bodiesOf(item);
  const cursor = body ? [...at, ...body.path, 0] : at.with(-1, indexOf(at) + 1);
  return { program: inserted(program, at, [item]), cursor };
}

function move(program: readonly Item[], item: Item, at: Place, to: Place, editor: Editor): Edited {
  if (editor.role === 'player' && isLocked(item)) return { refused: 'A locked starter stays where it is.' };
  if (to.length > at.length && startsWith(to, at)) return { refused: 'A block cannot go inside itself.' };
  const cursor = afterRemoval(to, at);
  if (samePlace(cursor, at)) return { program, cursor };
  if (indexOf(to) < firstOpen(program, to, editor)) return BEFORE_LOCKED;
  return { program: inserted(replaced(program, at, undefined), cursor, [item]), cursor };
}

/** A player cannot lose a starter by deleting what holds it: it comes out, at `at` or the next open place. */
function rescue(program: readonly Item[], at: Place, lost: readonly Item[], editor: Editor): readonly Item[] {
  if (editor.role === 'author') return program;
  const place = at.with(-1, Math.max(indexOf(at), firstOpen(program, at, editor)));
  return inserted(program, place, outermost(lost, isStarter));
}

function remove(program: readonly Item[], item: Item, at: Place, editor: Editor): Edited {
  if (editor.role === 'player' && isStarter(item)) return { refused: 'A starter cannot be deleted.' };
  return { program: rescue(replaced(program, at, undefined), at, [item], editor), cursor: at };
}

function changedBranches({ branches }: Switch, setting: Setting): readonly AnyBranch[] {
  const all: readonly AnyBranch[] = branches;
  if (setting.type === 'remove-branch') return all.toSpliced(setting.branch, 1);
  if (setting.type === 'branch-condition') {
    // A condition that another branch has is swapped, which is how a player reorders them.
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

function editSwitch(
  program: readonly Item[],
  item: Switch,
  at: Place,
  setting: Setting,
  editor: Editor,
): Edited {
  const branches = changedBranches(item, setting);
  const conditions = branches.map(({ condition }) => condition);
  const lost = setting.type === 'remove-branch' ? (item.branches[setting.branch]?.children ?? []) : [];
  const isSound =
    new Set(conditions).size === conditions.length && !conditions.slice(0, -1).includes('default');
  // An author must be able to take apart a faulty switch that was typed in.
  const mends = editor.role === 'author' && setting.type === 'remove-branch';
  if (branches.length === 0) return { refused: 'A switch needs a branch.' };
  if (!isSound && !mends) return { refused: 'A switch has distinct conditions, with default last.' };
  if (editor.role === 'player' && lost.some(isLocked))
    return { refused: 'This branch holds a locked starter.' };
  const changed = replaced(program, [...at, 'branches'], branches);
  return { program: rescue(changed, at.with(-1, indexOf(at) + 1), lost, editor), cursor: at };
}

function set(program: readonly Item[], item: Item, at: Place, setting: Setting, editor: Editor): Edited {
  if (editor.role === 'player' && !isModifiable(item)) return { refused: 'This starter cannot be changed.' };
  if (setting.type === 'count' && item.action === 'for') {
    const { count } = setting;
    if (!Number.isInteger(count) || count < 1 || count > MOST.count)
      return { refused: `A count is a whole number from 1 to ${MOST.count}.` };
    return { program: replaced(program, [...at, 'count'], count), cursor: at };
  }
  if (setting.type === 'condition' && item.action === 'if')
    return { program: replaced(program, [...at, 'condition'], setting.condition), cursor: at };
  if (setting.type !== 'count' && setting.type !== 'condition' && item.action === 'switch')
    return editSwitch(program, item, at, setting, editor);
  return { refused: 'This block has no such setting.' };
}

/** Keys that it does not know stay on their blocks, and move with them. */
export function applyEdit(program: readonly Item[], edit: Edit, editor: Editor): Edited {
  const { at } = edit;
  if (edit.type === 'add') return add(program, at, edit.action, editor);
  const item = itemAt(program, at);
  if (!item) return { refused: 'Select a block first.' };
  switch (edit.type) {
    case 'move':
      return move(program, item, at, edit.to, editor);
    case 'remove':
      return remove(program, item, at, editor);
    case 'flag':
      if (editor.role === 'player') return { refused: 'A player cannot change what is locked.' };
      return { program: replaced(program, [...at, edit.flag], edit.value), cursor: at };
    default:
      return set(program, item, at, edit, editor);
  }
}

/**
 * The move of a block to the nearest place before or after it that takes it, into and out of bodies.
 * Where there is none, it is a move that changes nothing or is refused.
 */
export function nudge(program: readonly Item[], at: Place, by: 1 | -1, editor: Editor): Edit {
  const places = by === 1 ? placesIn(program) : placesIn(program).reverse();
  const moves = places
    .slice(places.findIndex((place) => samePlace(place, at)) + 1)
    .filter((to) => !startsWith(to, at) && !samePlace(afterRemoval(to, at), at))
    .map((to): Edit => ({ type: 'move', at, to }));
  return (
    moves.find((edit) => !applyEdit(program, edit, editor).refused) ??
    moves[0] ?? { type: 'move', at, to: at }
  );
}
