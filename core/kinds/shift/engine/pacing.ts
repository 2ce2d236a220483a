// When parties may come: at the guests' own pace, but for the timeline's waves and lulls.
import { eventsOf, type ResolvedRules } from '../defaults';
import { cyclesOf, NEVER } from './time';
import type { Period } from './values';

export interface Stretch extends Period {
  kind: 'wave' | 'lull' | undefined;
  /** The cycles for which there must have been room before a party comes. */
  gap: number;
  /** The most guests at once. */
  room: number;
}

export class Pacing {
  /** Each begins where the last ends. A lull overrides a wave, and of two waves the faster and the roomier count. */
  private readonly stretches: readonly Stretch[];
  readonly mostRoom: number;
  /** The cycle at which the first party comes. */
  readonly opensAt: number;

  constructor(rules: ResolvedRules) {
    const { arrivalSeconds, maxActive } = rules.guests;
    const withPeriod = <Event extends { atSeconds: number; forSeconds: number }>(
      event: Event,
    ): Event & Period => ({
      ...event,
      since: cyclesOf(event.atSeconds),
      until: cyclesOf(event.atSeconds + event.forSeconds),
    });
    const waves = eventsOf(rules, 'wave').map(withPeriod);
    const lulls = eventsOf(rules, 'lull').map(withPeriod);
    const changes = [...waves, ...lulls].flatMap(({ since, until }) => (since < until ? [since, until] : []));
    const starts = [...new Set([0, ...changes])].sort((a, b) => a - b);
    this.stretches = starts.map((since, index) => {
      const isOn = (period: Period): boolean => period.since <= since && since < period.until;
      const on = waves.filter(isOn);
      const gaps = on.length > 0 ? on.map((wave) => wave.arrivalSeconds) : [arrivalSeconds];
      return {
        since,
        until: starts[index + 1] ?? NEVER,
        kind: lulls.some(isOn) ? 'lull' : on.length > 0 ? 'wave' : undefined,
        gap: cyclesOf(Math.min(...gaps)),
        room: maxActive + Math.max(0, ...on.map((wave) => wave.extraGuests)),
      };
    });
    this.mostRoom = Math.max(...this.stretches.map(({ room }) => room));
    this.opensAt = this.arrivalAfter(-NEVER);
  }

  at(cycle: number): Stretch {
    return this.stretches[this.indexAt(cycle)]!;
  }

  /**
   * When a party comes that has had room since a cycle: at the first moment, outside a lull, by which the gap of that
   * moment has passed. Later room never gives an earlier party, which the lower bounds rely on.
   */
  arrivalAfter(roomSince: number): number {
    for (let index = this.indexAt(roomSince); index < this.stretches.length; index++) {
      const { since, until, kind, gap } = this.stretches[index]!;
      if (kind !== 'lull' && roomSince + gap < until) return Math.max(since, roomSince + gap);
    }
    return NEVER;
  }

  private indexAt(cycle: number): number {
    let [low, high] = [0, this.stretches.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.stretches[middle]!.until > cycle) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
