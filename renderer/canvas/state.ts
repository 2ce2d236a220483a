import { reaction } from 'mobx';
import { linePoints } from '../../core/edit/shapes';
import {
  type Edit,
  NOTHING,
  selectedThings,
  type Selection,
  selectionBounds,
  selectionOf,
} from '../../core/edit/things';
import { type Point, type Rect, samePoint } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { Waypoint } from '../../core/level/level-kind';
import { capitalised } from '../../core/wording';
import { MapEdits } from '../studio/map-edits';
import { makeState } from '../studio/observable';
import type { Session } from '../studio/session';
import { Camera } from './camera';
import { describeSelection } from './describe';
import { clickOn, type Dragged, type Gesture, type Preview } from './drag';
import type { WantedCell } from './gestures/pick-cell';
import { Layers } from './layers';
import { Toolbox } from './toolbox';

/** A change that another panel offers, drawn in place of the level. The canvas takes no edits meanwhile. */
export interface Proposal {
  layout: Layout;
  /** What differs from the level. */
  marked: Rect[];
  /** The way that its solution takes. */
  route: Waypoint[];
  /** Called when the designer asks for the level itself. */
  leave: () => void;
}

/** A tab's canvas: its cursor, and each drag from its press to its one undo step. */
export class CanvasState {
  readonly toolbox: Toolbox;
  readonly layers: Layers;
  readonly camera: Camera;
  /** The cell under the pointer, or the one that the keys have moved to. */
  cursor: Point = { x: 0, y: 0 };
  /** What last moved the cursor. Absent once the pointer has left the map. */
  cursorBy?: 'pointer' | 'keys' = undefined;
  /** A tool has just been used on the cursor's cell, where a preview of using it again would hide the result. */
  isHoverHidden = false;
  drag?: { gesture: Gesture; dragged: Dragged } = undefined;
  /** While it is set, the next click sets that field, whatever the tool. */
  wantedCell?: WantedCell = undefined;
  /** For screen readers. A refusal also shows in the status bar. */
  announcement?: { text: string; isRefusal: boolean } = undefined;
  proposal?: Proposal = undefined;
  readonly dispose: () => void;
  private lastRevealed: Session['revealed'] = undefined;

  constructor(readonly session: Session) {
    this.toolbox = session.studio.part(Toolbox);
    this.layers = session.studio.part(Layers);
    this.camera = new Camera(session.document);
    // A drag ends when the text loses its map, or when an undo changes the selection that it carries.
    const stops = [
      reaction(
        () => session.document.checked.layout && session.selection,
        () => this.cancelDrag(),
      ),
      // After any edit, the field's path may lead elsewhere.
      reaction(
        () => [session.document.text, session.selection],
        () => this.update({ wantedCell: undefined }),
      ),
    ];
    this.dispose = () => stops.forEach((stop) => stop());
    makeState(this);
  }

  /** The level that edits are made on. Undefined while its text has no map, or a proposal is shown. */
  get layout(): Layout | undefined {
    return this.proposal ? undefined : this.session.document.checked.layout;
  }

  /** The selection without what is hidden or locked, which the JSON pane can still select. */
  get editableSelection(): Selection {
    const { layout, layers, session } = this;
    if (!layout) return NOTHING;
    const cells = layers.whyReadOnly('terrain') ? undefined : session.selection.cells;
    const things = selectedThings(layout, session.selection).filter(layers.canEdit);
    return { ...selectionOf(things, cells), floating: session.selection.floating };
  }

  get selectionBounds(): Rect | undefined {
    return this.layout && selectionBounds(this.layout, this.editableSelection);
  }

  get hasSelection(): boolean {
    return this.selectionBounds !== undefined;
  }

  /** What the drag would do if it ended now. */
  get preview(): Preview | undefined {
    return this.layout && this.drag?.gesture.edit(this.layout, this.drag.dragged);
  }

  propose(proposal: Proposal | undefined): void {
    if (proposal) this.cancelDrag();
    this.proposal = proposal;
    this.camera.frame(proposal?.layout);
  }

  announce(text: string): void {
    this.announcement = { text: capitalised(text), isRefusal: false };
  }

  refuse(why: string): void {
    this.announcement = { text: capitalised(why), isRefusal: true };
  }

  update(
    change: Partial<
      Pick<CanvasState, 'cursor' | 'cursorBy' | 'isHoverHidden' | 'announcement' | 'wantedCell'>
    >,
  ): void {
    Object.assign(this, change);
  }

  /** Changes the tool, or what it paints or places, and drops what the last one was doing. */
  choose(choice: Parameters<Toolbox['choose']>[0]): void {
    this.toolbox.choose(choice);
    this.cancelDrag();
    this.update({ isHoverHidden: false, announcement: undefined, wantedCell: undefined });
  }

  /** A drag takes in every cell on the way, however far the cursor has jumped. */
  moveCursor(cursor: Point, cursorBy: 'pointer' | 'keys'): void {
    if (samePoint(cursor, this.cursor) && cursorBy === this.cursorBy) return;
    this.update({ cursor, cursorBy, isHoverHidden: false, announcement: undefined });
    if (!this.drag) return;
    const { cells, from, to } = this.drag.dragged;
    const dragged = { cells: [...cells, ...linePoints(to, cursor).slice(1)], from, to: cursor };
    this.drag = { ...this.drag, dragged };
  }

  askForCell(wanted: WantedCell): void {
    this.choose({ tool: 'select' });
    this.wantedCell = wanted;
    this.announce(`choose the cell for ${wanted.name}`);
  }

  startDrag(gesture: Gesture, cell: Point): void {
    this.drag = { gesture, dragged: clickOn(cell) };
    this.announcement = undefined;
  }

  finishDrag(): void {
    const { drag, preview, toolbox } = this;
    if (!drag || !preview) return;
    this.cancelDrag();
    this.commit(drag.gesture.label, preview);
    this.update({ isHoverHidden: !preview.misfit, wantedCell: undefined });
    if (preview.misfit) return;
    // What was pasted is placed once, and can then be moved like anything selected.
    if (toolbox.clipBeingPlaced && !toolbox.toPlace.type && !toolbox.stampBeingPlaced)
      toolbox.choose({ tool: 'select' });
    drag.gesture.afterwards?.(drag.dragged);
  }

  cancelDrag(): void {
    this.drag = undefined;
  }

  /** Keeps an edit as one undo step and names what it drops, or says why it does not fit. */
  commit(label: string, edit: Edit, merge?: string): void {
    const { layout, selection, misfit } = edit;
    if (misfit) return this.refuse(misfit);
    const { session, layout: before = layout } = this;
    const results = layout === before ? [] : [`${label}: done.`];
    if (selection !== session.selection) results.push(describeSelection(layout, selection));
    session.part(MapEdits).keep(label, edit, merge, () => this.announce(results.join(' ')));
  }

  /** The cell that another panel has asked to have shown. Each request is given only once. */
  takeRevealedCell(): Point | undefined {
    const { revealed } = this.session;
    if (revealed === this.lastRevealed) return undefined;
    this.lastRevealed = revealed;
    return revealed?.cell;
  }

  /** Called when the tab goes out of sight. */
  leave(): void {
    this.cancelDrag();
    this.update({
      cursor: { x: 0, y: 0 },
      cursorBy: undefined,
      announcement: undefined,
      wantedCell: undefined,
    });
  }
}
