// What is selected in the level on show. The canvas, the JSON pane and the inspector all follow it.
import { create } from 'zustand';
import { NOTHING, type Selection } from '../../core/edit/things';
import type { Span } from '../../core/json/text';
import type { Point } from '../../core/level/level';
import { useDocuments } from './documents';

interface SelectionState {
  selection: Selection;
  /** The JSON pane does not scroll to a selection that its own cursor made. */
  madeByCursor: boolean;
  /** The last request to bring a place into view. Each request is a new object. */
  revealed?: { cell?: Point; span?: Span };
}

export const useSelection = create<SelectionState>(() => ({ selection: NOTHING, madeByCursor: false }));

/** Replaces the selection; `select({})` clears it. */
export function select(parts: Partial<Selection>, madeByCursor = false): void {
  useSelection.setState({ selection: { ...NOTHING, ...parts }, madeByCursor });
}

/** Asks the canvas to show a cell, and the JSON pane to put its cursor at a span. */
export function reveal(place: { cell?: Point; span?: Span }): void {
  useSelection.setState({ revealed: { ...place } });
}

useDocuments.subscribe(({ activeKey }, previous) => {
  if (activeKey !== previous.activeKey) useSelection.setState({ selection: NOTHING, revealed: undefined });
});
