import { reaction } from 'mobx';
import { clamp } from '../../../../core/clamp';
import type { JsonObject } from '../../../../core/json/value';
import { TIMELINE } from '../../../../core/kinds/shift/rule-lists';
import {
  copyOf,
  type EventType,
  eventsIn,
  type Grip,
  indexFor,
  newEvent,
  shifted,
  startOf,
  timeLimitIn,
  type Timing,
  withTiming,
  type WrittenEvent,
} from '../../../../core/kinds/shift/timeline-edits';
import { type Finding, worstFirst } from '../../../../core/level/problem';
import { makeState } from '../../../studio/observable';
import type { Session } from '../../../studio/session';
import { nounOf } from './words';

/** At the closest zoom, the strip shows about this many seconds. */
const FEWEST_SECONDS_SHOWN = 10;

interface Drag {
  event: WrittenEvent;
  grip: Grip;
  /** What the event's timing would be if the drag ended now. */
  timing: Timing;
}

/** A tab's timeline strip: whether it is open, its zoom, and each gesture from its press to its one undo step. */
export class TimelineState {
  drag?: Drag = undefined;
  /** The time that was last clicked, where the next new event goes. */
  cursor?: number = undefined;
  /** A new event asks for the keys, and the strip takes them once it is drawn. */
  wantsFocus = false;
  readonly dispose: () => void;
  /** Until the designer chooses, the strip is open while it has events. */
  private isOpenByChoice?: boolean = undefined;
  private wantedZoom = 1;

  constructor(readonly session: Session) {
    makeState(this);
    const stops = [
      // After any other edit, such as an undo, the dragged event's index may be another's.
      reaction(
        () => session.document.text,
        () => this.cancelDrag(),
      ),
      reaction(
        () => session.selection,
        () => this.selected && this.showSelected(),
      ),
    ];
    this.dispose = () => stops.forEach((stop) => stop());
  }

  /** While the text has no map, the last level that had one, as on the canvas. */
  get level(): JsonObject {
    return this.session.document.lastLayout?.value ?? {};
  }

  get isEditable(): boolean {
    return this.session.document.checked.layout !== undefined;
  }

  get limit(): number {
    return timeLimitIn(this.level);
  }

  /** Earliest first. A list that is too long has an error, and only its start is drawn. */
  get events(): WrittenEvent[] {
    return eventsIn(this.level)
      .slice(0, TIMELINE.most)
      .sort((a, b) => startOf(a, this.limit) - startOf(b, this.limit));
  }

  get selected(): WrittenEvent | undefined {
    const index = TIMELINE.indexAt(this.session.selection.entry);
    return index === undefined ? undefined : this.events.find((event) => event.index === index);
  }

  /** The worst finding of each event that has any, by the event's index. */
  get faults(): ReadonlyMap<number | undefined, Finding> {
    if (this.events.length === 0) return new Map();
    const findings = this.session.problems.findings.filter(
      ({ path }) => TIMELINE.indexAt(path) !== undefined,
    );
    return new Map(
      worstFirst(findings)
        .reverse()
        .map((finding) => [TIMELINE.indexAt(finding.path), finding]),
    );
  }

  get isOpen(): boolean {
    return this.isOpenByChoice ?? this.events.length > 0;
  }

  /** How many times wider than the strip the shift is drawn. */
  get zoom(): number {
    return clamp(this.wantedZoom, 1, this.mostZoom);
  }

  get mostZoom(): number {
    return Math.max(1, this.limit / FEWEST_SECONDS_SHOWN);
  }

  setOpen(isOpen: boolean): void {
    this.isOpenByChoice = isOpen;
  }

  setWantsFocus(wantsFocus: boolean): void {
    this.wantsFocus = wantsFocus;
  }

  setCursor(seconds: number | undefined): void {
    this.cursor = seconds === undefined || seconds >= this.limit ? undefined : Math.max(0, seconds);
  }

  zoomBy(factor: number): void {
    this.wantedZoom = clamp(this.zoom * factor, 1, this.mostZoom);
  }

  select(event: WrittenEvent | undefined): void {
    this.session.select(event ? { entry: TIMELINE.pathOf(event.index) } : {});
  }

  /** Selects the event that many places later in time, or the nearest that there is. */
  selectBy(places: number): void {
    const { events, selected } = this;
    const from = selected ? events.indexOf(selected) : places > 0 ? -1 : events.length;
    this.select(events[clamp(from + places, 0, events.length - 1)]);
  }

  /** Adds an event at the cursor, or else at the playhead, or else at the first free time. */
  add(type: EventType, playhead?: number): void {
    const { document, selection, studio } = this.session;
    const { layout } = document.checked;
    if (!layout) return;
    const event = newEvent(layout, type, { at: this.cursor ?? playhead, preferred: selection.objects });
    if (event) this.insert(`Add ${nounOf({ type })}`, { ...event });
    else studio.notices.notify('An order needs a table that the player serves, and the hall has none.');
  }

  duplicate(event: WrittenEvent): void {
    this.insert(`Duplicate ${nounOf(event)}`, copyOf(this.level, event));
  }

  remove(event: WrittenEvent): void {
    const { session } = this;
    const change = (level: JsonObject): JsonObject => TIMELINE.without(level, event.index);
    session.document.edit(`Delete ${nounOf(event)}`, change, undefined, () => session.selectResult({}));
  }

  /** A run of nudges to one event is one undo step. */
  nudge(grip: Grip, seconds: number): void {
    const { selected: event, limit } = this;
    if (!event || this.drag || (grip !== 'whole' && event.length === undefined)) return;
    this.keep(
      { event, grip, timing: shifted(event, grip, seconds, limit) },
      `timeline ${event.index} ${grip}`,
    );
  }

  startDrag(event: WrittenEvent, grip: Grip): void {
    if (this.isEditable) this.drag = { event, grip, timing: event };
  }

  /** `seconds` count from where the drag began. */
  dragBy(seconds: number, step: number): void {
    const { drag, limit } = this;
    if (drag) this.drag = { ...drag, timing: shifted(drag.event, drag.grip, seconds, limit, step) };
  }

  finishDrag(): void {
    const { drag } = this;
    this.cancelDrag();
    if (drag) this.keep(drag);
  }

  cancelDrag(): void {
    this.drag = undefined;
  }

  /** Escape: cancels the drag, or else drops the selection and the cursor. */
  stepBack(): void {
    if (this.drag) return this.cancelDrag();
    if (this.selected) this.select(undefined);
    this.cursor = undefined;
  }

  private showSelected(): void {
    this.isOpenByChoice = undefined;
    this.cursor = undefined;
  }

  private keep({ event, grip, timing }: Drag, merge?: string): void {
    if (!this.isEditable) return;
    const label = `${grip === 'whole' ? 'Move' : 'Resize'} ${nounOf(event)}`;
    this.session.document.edit(label, (level) => withTiming(level, event, timing), merge);
  }

  private insert(label: string, event: JsonObject): void {
    const { session } = this;
    const refusal = TIMELINE.whyClosed(this.level);
    if (refusal) return session.studio.notices.notify(refusal);
    const index = indexFor(this.level, event.atSeconds);
    session.document.edit(
      label,
      (level) => TIMELINE.withAdded(level, event, index),
      undefined,
      () => {
        session.selectResult({ entry: TIMELINE.pathOf(index) });
        this.setWantsFocus(true);
      },
    );
  }
}
