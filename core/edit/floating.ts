// A selection that has been moved, turned or placed floats: the level's text always shows it where it is, and the
// selection remembers what it covers. Any other edit of the map, or another selection, puts it down.
import { dequal } from 'dequal';
import type { JsonObject } from '../json/value';
import type { Layout } from '../level/layout';
import { levelKeysOf } from './rewrite';
import { type Floating, selectedThings, type Selection } from './things';

const MAP_KEYS = ['width', 'height', 'map', 'objects', 'player', 'target', 'notes'];

/** The part of a level that the canvas edits. A change of the rest, such as a saved par, leaves a selection floating. */
export function mapFields(layout: Layout): JsonObject {
  const { value } = layout;
  const keys = [...MAP_KEYS, ...levelKeysOf(layout, 'cell')].filter((key) => key in value);
  return Object.fromEntries(keys.map((key) => [key, value[key]]));
}

function stateOf(layout: Layout, selection: Selection): unknown {
  return [selection.cells, selectedThings(layout, selection).map(({ path }) => path), mapFields(layout)];
}

export function floated(layout: Layout, selection: Selection, memory: Omit<Floating, 'state'>): Selection {
  return { ...selection, floating: { ...memory, state: stateOf(layout, selection) } };
}

/** Undefined once the selection has been put down. */
export function floatingOf(layout: Layout, selection: Selection): Floating | undefined {
  const { floating } = selection;
  return floating && dequal(floating.state, stateOf(layout, selection)) ? floating : undefined;
}
