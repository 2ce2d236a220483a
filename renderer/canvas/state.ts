// What the designer has in hand, and what the canvas shows.
import { create } from 'zustand';
import type { Clip } from '../../core/edit/clip';
import { type Edit, selectedThings, type Selection, selectionOf, type Thing } from '../../core/edit/things';
import type { Rect } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { Cell, Point } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { activeDocument, useDocuments } from '../state/documents';
import { useSelection } from '../state/selection';

export type ToolName =
  | 'select'
  | 'cells'
  | 'brush'
  | 'line'
  | 'rectangle'
  | 'fill'
  | 'eraser'
  | 'place'
  | 'route';

export const LAYERS = ['terrain', 'objects', 'people', 'overlays'] as const;
export type LayerName = (typeof LAYERS)[number];

export const GUIDES = {
  route: "Par's route",
  unreachable: 'Unreachable cells',
  problems: 'Problem cells',
  grid: 'Grid',
} as const;
export type GuideName = keyof typeof GUIDES;

/** What the place tool puts down. A clip has a `type` if it is one new object, and none if it was pasted. */
export type Hand = { clip: Clip; type?: string } | { clip?: undefined; type: 'player' | 'target' };

/** The cells that a drag has passed through, from the one pressed to the present one. */
export interface Trail {
  points: readonly Point[];
  from: Point;
  to: Point;
}

export interface Preview extends Edit {
  /** The block that is being dragged out, or that would be covered. */
  frame?: Rect;
}

/** A drag under way. It is a function of the level, so it survives a change that arrives meanwhile, such as a saved par. */
export interface Gesture {
  label: string;
  edit: (level: Layout, trail: Trail) => Preview;
}

export interface CanvasState {
  tool: ToolName;
  ink: Cell;
  hand: Hand;
  hidden: readonly LayerName[];
  locked: readonly LayerName[];
  guides: readonly GuideName[];
  /** The cell under the pointer, or the keyboard's. */
  cursor: Point;
  /** What last put the cursor there. Absent once the pointer has left the map. */
  cursorBy?: 'pointer' | 'keys';
  /** A tool has just been used on the cursor's cell, so there is nothing new to show there. */
  spent: boolean;
  drag?: { gesture: Gesture; trail: Trail };
  /** For screen readers; a refusal also shows in the status bar. */
  said?: { text: string; refusal: boolean };
}

export const useCanvas = create<CanvasState>(() => ({
  tool: 'select',
  ink: 'wall',
  hand: { type: 'player' },
  hidden: [],
  locked: [],
  guides: ['route', 'problems', 'grid'],
  cursor: { x: 0, y: 0 },
  spent: false,
}));

export function say(text: string): void {
  useCanvas.setState({ said: { text: capitalised(text), refusal: false } });
}

export function refuse(why: string): void {
  useCanvas.setState({ said: { text: capitalised(why), refusal: true } });
}

export function toggled<Name>(names: readonly Name[], name: Name): Name[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}

export function layerOf({ type, layer }: Pick<Thing, 'type' | 'layer'>): LayerName {
  return layer === 'person' && type !== 'target' ? 'people' : 'objects';
}

/** Why a layer takes no edits, if it takes none. */
export function closedBecause(layer: LayerName): string | undefined {
  const { hidden, locked } = useCanvas.getState();
  const state = locked.includes(layer) ? 'locked' : hidden.includes(layer) && 'hidden';
  return state ? `the ${layer} layer is ${state}` : undefined;
}

export function isOpen(thing: Thing): boolean {
  return closedBecause(layerOf(thing)) === undefined;
}

/** The value of the level on show, unless its text has none. */
export function editableLevel(): Layout | undefined {
  const document = activeDocument();
  return document?.editable ? document.layout : undefined;
}

/** The selection without what is hidden or locked, which the JSON pane can still select. */
export function openSelection(level: Layout): Selection {
  const { selection } = useSelection.getState();
  return selectionOf(
    selectedThings(level, selection).filter(isOpen),
    closedBecause('terrain') ? undefined : selection.cells,
  );
}

useDocuments.subscribe(({ activeKey }, previous) => {
  if (activeKey !== previous.activeKey)
    useCanvas.setState({ drag: undefined, said: undefined, cursorBy: undefined, cursor: { x: 0, y: 0 } });
  else if (useCanvas.getState().drag && !editableLevel()) useCanvas.setState({ drag: undefined });
});
