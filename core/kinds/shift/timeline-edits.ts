// Reads and edits a timeline as it is written. All times are in seconds.
import shiftSchema from '../../../schemas/shift.schema.json';
import { clamp } from '../../clamp';
import { isObject, type JsonObject, valueAt } from '../../json/value';
import type { Layout, PlacedObject } from '../../level/layout';
import type { TimelineEvent } from '../../level/level';
import { EVENT_SCHEMAS } from './defaults';
import { countersOf, orderableIn } from './menu-edits';
import { MENU, TIMELINE } from './rule-lists';

export type EventType = TimelineEvent['type'];

export const EVENT_TYPES = Object.keys(EVENT_SCHEMAS) as EventType[];

export interface Timing {
  /** Undefined where what is written is no time. */
  at?: number;
  /** Only waves and lulls have one. */
  length?: number;
}

export interface WrittenEvent extends Timing {
  index: number;
  /** Undefined where the entry is no event of a known type. */
  type?: EventType;
  fields: JsonObject;
}

/** What a drag holds: the whole event, or one of its edges. */
export type Grip = 'whole' | 'start' | 'end';

const TIME_LIMIT = shiftSchema.properties.rules.properties.timeLimitSeconds;
/** A gesture leaves no event shorter than this, and none nearer to the end. */
const LEAST_SECONDS = 1;
/** The time that a new event leaves after the one before it. */
const GAP_SECONDS = 2;

function secondsOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

/** Without the dust that adding decimals leaves. */
function tidy(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

export function timeLimitIn(level: JsonObject): number {
  const written = secondsOf(valueAt(level, ['rules', 'timeLimitSeconds']));
  return clamp(written ?? TIME_LIMIT.default, TIME_LIMIT.minimum, TIME_LIMIT.maximum);
}

function usualLength(type?: EventType): number | undefined {
  return type === 'wave' || type === 'lull' ? EVENT_SCHEMAS[type].properties.forSeconds.default : undefined;
}

/** One for each entry of the list, whatever it holds. */
export function eventsIn(level: JsonObject): WrittenEvent[] {
  return TIMELINE.entriesIn(level).map((entry, index) => {
    const fields = isObject(entry) ? entry : {};
    const type = EVENT_TYPES.find((known) => known === fields.type);
    const usual = usualLength(type);
    const length = usual && (secondsOf(fields.forSeconds) ?? usual);
    return { index, type, fields, at: secondsOf(fields.atSeconds), length };
  });
}

/** An event that is past the end, or has no time, counts as at the end. */
export function startOf({ at }: Timing, limit: number): number {
  return Math.min(at ?? limit, limit);
}

export function endOf(timing: Timing, limit: number): number {
  return Math.min(startOf(timing, limit) + (timing.length ?? 0), limit);
}

/** The timing after its grip has gone `by` seconds, to a multiple of `step` if there is one. It stays within the shift. */
export function shifted(timing: Timing, grip: Grip, by: number, limit: number, step?: number): Timing {
  const { length } = timing;
  const [start, end] = [startOf(timing, limit), endOf(timing, limit)];
  const movedFrom = (from: number, least: number, most: number): number =>
    tidy(clamp(step ? Math.round((from + by) / step) * step : from + by, least, most));
  if (grip === 'whole' || length === undefined || start === limit) {
    const latest = limit - Math.max(length ?? 0, LEAST_SECONDS);
    return { at: movedFrom(start, 0, start < limit ? Math.max(start, latest) : latest), length };
  }
  const shortest = Math.min(LEAST_SECONDS, end - start) || LEAST_SECONDS;
  if (grip === 'end') return { at: start, length: tidy(movedFrom(end, start + shortest, limit) - start) };
  const at = movedFrom(start, 0, end - shortest);
  return { at, length: tidy(start + length - at) };
}

/** Writes only what differs, so that a move leaves a default length unwritten. */
export function withTiming(level: JsonObject, event: WrittenEvent, { at, length }: Timing): JsonObject {
  const moved = at === event.at ? level : TIMELINE.withField(level, event.index, 'atSeconds', at);
  return length === event.length ? moved : TIMELINE.withField(moved, event.index, 'forSeconds', length);
}

export function playersTables({ objects }: Layout): PlacedObject[] {
  return objects.filter(({ type, fields }) => type === 'table' && !fields.waiter);
}

/** The first time, from `from` on, at which an event of this length has room to itself; failing that, the latest that fits. */
export function freeTime(level: JsonObject, from: number, length: number | undefined): number {
  const limit = timeLimitIn(level);
  // Waves and lulls keep clear of each other, and so do the events that take no time.
  const alike = eventsIn(level).filter((other) => (other.length === undefined) === (length === undefined));
  let at = from;
  for (const other of alike.toSorted((a, b) => startOf(a, limit) - startOf(b, limit)))
    if (startOf(other, limit) < at + (length ?? 0) + GAP_SECONDS && endOf(other, limit) + GAP_SECONDS > at)
      at = Math.ceil(endOf(other, limit) + GAP_SECONDS);
  return shifted({ length }, 'whole', at - limit, limit).at!;
}

/** An item that the hall has a counter for, so that a new order is no error. */
function firstItem(layout: Layout): string {
  const hasOwnMenu = MENU.entriesIn(layout.value).length > 0;
  const needsNoBar = !hasOwnMenu && countersOf(layout, 'bar').length === 0;
  return orderableIn(layout.value).find((name) => !needsNoBar || name !== 'water')!;
}

/**
 * A new event, at `at` or else at the first free time. An order is at the first of the `preferred` tables that is the
 * player's, and is undefined where the player has none.
 */
export function newEvent(
  layout: Layout,
  type: EventType,
  { at, preferred = [] }: { at?: number; preferred?: readonly string[] } = {},
): TimelineEvent | undefined {
  const limit = timeLimitIn(layout.value);
  const usual = usualLength(type);
  const atSeconds =
    at === undefined
      ? freeTime(layout.value, Math.ceil(limit / 10), usual)
      : tidy(clamp(at, 0, limit - LEAST_SECONDS));
  if (type === 'wave' || type === 'lull')
    return { type, atSeconds, forSeconds: Math.min(usual!, tidy(limit - atSeconds)) };
  if (type !== 'order') return { type, atSeconds };
  const tables = playersTables(layout);
  const table = tables.find(({ id }) => preferred.includes(id)) ?? tables[0];
  return table && { type, atSeconds, table: table.id, items: [firstItem(layout)] };
}

/** A copy of an event, with the user's own keys, at the next free time. */
export function copyOf(level: JsonObject, event: WrittenEvent): JsonObject {
  return { ...event.fields, atSeconds: freeTime(level, startOf(event, timeLimitIn(level)), event.length) };
}

/** Where an event at this time goes in the list, so that a list in order of time stays so. */
export function indexFor(level: JsonObject, atSeconds: unknown): number {
  return eventsIn(level).findLastIndex(({ at = 0 }) => at <= Number(atSeconds)) + 1;
}
