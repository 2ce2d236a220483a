// The keys of the block editor, while a block or the end of a list has the focus.
import { type Edit, nudge } from '../../../../core/kinds/puzzle/blocks/edits';
import {
  type Item,
  indexOf,
  itemAt,
  type Place,
  placesIn,
  samePlace,
} from '../../../../core/kinds/puzzle/blocks/places';
import { CONDITIONS } from '../../../../core/kinds/puzzle/program';
import { type KeyPress, matches } from '../../../commands/keys';
import { ACTIONS } from '../words';
import type { Editing } from './editing';

export const KEY_HINT =
  '1–7 add · ← → select · Shift+← → move · ↑ ↓ count or condition · Tab settings · Delete';

function turned(item: Item | undefined, at: Place, by: number): Edit | undefined {
  if (item?.action === 'for') return { type: 'count', at, count: item.count + by };
  if (item?.action !== 'if') return undefined;
  const condition = CONDITIONS.at((CONDITIONS.indexOf(item.condition) - by) % CONDITIONS.length);
  return condition && { type: 'condition', at, condition };
}

/** What a key does, if it is one of the editor's. */
export function keyAction(
  press: KeyPress,
  program: readonly Item[],
  editing: Editing,
): (() => void) | undefined {
  const { cursor: at, editor, setCursor } = editing;
  const places = placesIn(program);
  const here = places.findIndex((place) => samePlace(place, at));
  const select = (index: number) => () => setCursor(places[index] ?? at);
  const make = (edit: () => Edit | undefined) => () => {
    const made = edit();
    if (made) editing.apply(made);
  };
  const item = itemAt(program, at);
  const actions: Record<string, () => void> = {
    ArrowLeft: select(here - 1),
    ArrowRight: select(here + 1),
    Home: select(0),
    End: select(places.length - 1),
    'Shift+ArrowLeft': make(() => nudge(program, at, -1, editor)),
    'Shift+ArrowRight': make(() => nudge(program, at, 1, editor)),
    ArrowUp: make(() => turned(item, at, 1)),
    ArrowDown: make(() => turned(item, at, -1)),
    Delete: make(() => ({ type: 'remove', at })),
    // A Mac's only delete key is Backspace, so on a block it deletes that block.
    Backspace: make(() => ({ type: 'remove', at: item ? at : at.with(-1, indexOf(at) - 1) })),
    ...Object.fromEntries(
      ACTIONS.map((action, index) => [index + 1, make(() => ({ type: 'add', at, action }))]),
    ),
  };
  return Object.entries(actions).find(([shortcut]) => matches(shortcut, press))?.[1];
}
