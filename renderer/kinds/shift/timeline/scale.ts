// Where times and events lie on the strip, in CSS pixels.
import { endOf, startOf, type Timing } from '../../../../core/kinds/shift/timeline-edits';

/** The least width of an event, which is that of its icon. */
const EVENT_PIXELS = 22;
const LEFT_MARGIN = 8;
/** Past the end there is room for the events that never come. */
const RIGHT_MARGIN = EVENT_PIXELS + 20;
/** The times that the ruler's marks may lie apart, and that a drag may snap to. */
const STEPS = [0.2, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600];
const LEAST_MARK_PIXELS = 44;
const LEAST_SNAP_PIXELS = 4;
/** Until a shift is drawn this large, its drags snap to whole seconds. */
const FINE_SNAP_FROM = 40;

export interface Box {
  left: number;
  width: number;
}

export class Scale {
  readonly perSecond: number;
  readonly width: number;

  constructor(
    readonly limit: number,
    stripWidth: number,
    zoom: number,
  ) {
    this.width = stripWidth * zoom;
    this.perSecond = Math.max(1, this.width - LEFT_MARGIN - RIGHT_MARGIN) / limit;
  }

  /** The times that the ruler names. The last is the limit, which no other crowds. */
  get marks(): number[] {
    const step = this.stepOf(LEAST_MARK_PIXELS);
    const count = Math.floor((this.limit - LEAST_MARK_PIXELS / this.perSecond) / step) + 1;
    return [...Array.from({ length: Math.max(1, count) }, (_, index) => index * step), this.limit];
  }

  get snap(): number {
    return this.perSecond >= FINE_SNAP_FROM ? STEPS[0]! : this.stepOf(LEAST_SNAP_PIXELS);
  }

  xOf(seconds: number): number {
    return LEFT_MARGIN + seconds * this.perSecond;
  }

  secondsAt(x: number): number {
    return (x - LEFT_MARGIN) / this.perSecond;
  }

  boxOf(timing: Timing): Box {
    const [start, end] = [startOf(timing, this.limit), endOf(timing, this.limit)];
    const left = this.xOf(start) + (start === this.limit ? LEFT_MARGIN : 0);
    return { left, width: Math.max(EVENT_PIXELS, (end - start) * this.perSecond) };
  }

  /** A whole number of seconds that is at least so many pixels long. */
  private stepOf(pixels: number): number {
    return STEPS.find((step) => step >= 1 && step * this.perSecond >= pixels) ?? STEPS.at(-1)!;
  }
}

export interface Slot {
  row: number;
  /** The free pixels up to the next event of its row, for a caption. */
  room: number;
}

/** Gives each event the first row in which it covers no other. Waves and lulls get rows of their own, above the rest. */
export function slotsOf<Event extends Timing>(
  earliestFirst: readonly Event[],
  scale: Scale,
): Map<Event, Slot> {
  const slots = new Map<Event, Slot>();
  let firstRow = 0;
  for (const hasLength of [true, false]) {
    const lasts: { slot: Slot; right: number }[] = [];
    for (const event of earliestFirst.filter(({ length }) => (length !== undefined) === hasLength)) {
      const { left, width } = scale.boxOf(event);
      // Half a pixel of overlap is only rounding, as between a wave and the lull that follows it.
      const free = lasts.findIndex(({ right }) => right <= left + 0.5);
      const row = free < 0 ? lasts.length : free;
      const before = lasts[row];
      if (before) before.slot.room = left - before.right;
      const slot = { row: firstRow + row, room: scale.width - left - width };
      lasts[row] = { slot, right: left + width };
      slots.set(event, slot);
    }
    firstRow = Math.max(1, lasts.length);
  }
  return slots;
}
