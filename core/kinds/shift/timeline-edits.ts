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
/** A new order, mishap or entrance comes at least this long after another. */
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
  return objects.filter(({ playsAs, fields }) => playsAs === 'table' && !fields.waiter);
}

/** The times that events like this one leave free. Waves and lulls keep clear of each other, and so do all the rest. */
function gapsFor(level: JsonObject, { length }: Timing): Required<Timing>[] {
  const limit = timeLimitIn(level);
  const alike = eventsIn(level).filter((other) => (other.length === undefined) === (length === undefined));
  const gaps: Required<Timing>[] = [];
  let at = 0;
  for (const other of alike.toSorted((a, b) => startOf(a, limit) - startOf(b, limit))) {
    gaps.push({ at, length: Math.floor(startOf(other, limit) - at) });
    at = Math.max(at, Math.ceil(endOf(other, limit) + (length === undefined ? GAP_SECONDS : 0)));
  }
  return [...gaps, { at, length: Math.floor(limit - at) }];
}

/** The first free time from the event's own on that holds it; or else the longest free time; or else its own. */
function freeTiming(level: JsonObject, timing: Timing): Timing {
  const limit = timeLimitIn(level);
  const [from, needed] = [startOf(timing, limit), timing.length ?? GAP_SECONDS];
  const gaps = gapsFor(level, timing);
  const fitting = gaps.find(({ at, length }) => at + length - Math.max(at, from) >= needed);
  if (fitting) return { at: Math.max(fitting.at, from), length: timing.length };
  const longest = gaps.reduce((best, gap) => (gap.length > best.length ? gap : best));
  if (longest.length < LEAST_SECONDS) return shifted(timing, 'whole', 0, limit);
  return { at: longest.at, length: timing.length && Math.min(timing.length, longest.length) };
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
  const { at: atSeconds = 0, length = 0 } =
    at === undefined
      ? freeTiming(layout.value, { at: Math.floor(limit / 10), length: usual })
      : { at: tidy(clamp(at, 0, limit - LEAST_SECONDS)), length: usual };
  if (type === 'wave' || type === 'lull')
    return { type, atSeconds, forSeconds: Math.min(length, tidy(limit - atSeconds)) };
  if (type !== 'order') return { type, atSeconds };
  const tables = playersTables(layout);
  const table = tables.find(({ id }) => preferred.includes(id)) ?? tables[0];
  return table && { type, atSeconds, table: table.id, items: [firstItem(layout)] };
}

/** A copy of an event, with its length and the user's own keys, at the next free time. */
export function copyOf(level: JsonObject, event: WrittenEvent): JsonObject {
  const latest = tidy(timeLimitIn(level) - (event.length ?? 0));
  return { ...event.fields, atSeconds: clamp(freeTiming(level, event).at!, 0, latest) };
}

/** Where an event at this time goes in the list, so that a list in order of time stays so. */
export function indexFor(level: JsonObject, atSeconds: unknown): number {
  return eventsIn(level).findLastIndex(({ at = 0 }) => at <= Number(atSeconds)) + 1;
}
