// The keys of the block editor, while a block or the end of a list has the focus.
import type { KeyboardEvent } from 'react';
import { type BlockEdit, nudge } from '../../../../core/kinds/puzzle/blocks/edits';
import {
  blockAt,
  type BlockPath,
  type EditorBlock,
  indexOf,
  pathsIn,
  samePath,
} from '../../../../core/kinds/puzzle/blocks/paths';
import { CONDITIONS } from '../../../../core/kinds/puzzle/program';
import { matches } from '../../../commands/keys';
import { ACTIONS } from '../words';
import type { Editing } from './editing';

export const KEY_HINT =
  '1–7 add · ← → select · Shift+← → move · ↑ ↓ count or condition · Tab settings · Delete';

/** The edit that steps a loop's count or an if's condition up or down. */
function stepSetting(item: EditorBlock | undefined, at: BlockPath, by: number): BlockEdit | undefined {
  if (item?.action === 'for') return { type: 'count', at, count: item.count + by };
  if (item?.action !== 'if') return undefined;
  const condition = CONDITIONS.at((CONDITIONS.indexOf(item.condition) - by) % CONDITIONS.length);
  return condition && { type: 'condition', at, condition };
}

/** Leaves alone the keys of a block's count field and condition menu. */
export function handleKey(event: KeyboardEvent, program: readonly EditorBlock[], editing: Editing): void {
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
  const { cursor: at, rules, setCursor } = editing;
  const paths = pathsIn(program);
  const here = paths.findIndex((path) => samePath(path, at));
  const select = (index: number) => () => setCursor(paths[index] ?? at);
  const make = (edit: () => BlockEdit | undefined) => () => {
    const made = edit();
    if (made) editing.apply(made);
  };
  const item = blockAt(program, at);
  const actions: Record<string, () => void> = {
    ArrowLeft: select(here - 1),
    ArrowRight: select(here + 1),
    Home: select(0),
    End: select(paths.length - 1),
    'Shift+ArrowLeft': make(() => nudge(program, at, -1, rules)),
    'Shift+ArrowRight': make(() => nudge(program, at, 1, rules)),
    ArrowUp: make(() => stepSetting(item, at, 1)),
    ArrowDown: make(() => stepSetting(item, at, -1)),
    Delete: make(() => ({ type: 'remove', at })),
    // A Mac's only delete key is Backspace, so on a block it deletes that block.
    Backspace: make(() => ({ type: 'remove', at: item ? at : at.with(-1, indexOf(at) - 1) })),
    ...Object.fromEntries(
      ACTIONS.map((action, index) => [index + 1, make(() => ({ type: 'add', at, action }))]),
    ),
  };
  const action = Object.entries(actions).find(([shortcut]) => matches(shortcut, event))?.[1];
  if (action) event.preventDefault();
  action?.();
}
