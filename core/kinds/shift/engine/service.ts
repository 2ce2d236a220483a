import type { JsonPath } from '../../../json/value';
import type { ShiftObject } from '../../../level/level';
import type { ResolvedRules } from '../defaults';
import type { GuestList } from './guest-list';
import type { Fixture, HallLayout } from './layout';

/** A type of object, or a station with some item, that the rules call for: `why` ends a sentence about its lack. */
export type Need = [isNeeded: boolean, what: string, why: string, path: JsonPath];

/**
 * All that a diner and a banquet do differently, apart from the planner's part in planner/services.ts.
 * `Run` is a type parameter only because a run refers to its service, and imports may not form a cycle.
 */
export interface Service<Run> {
  guestList(hall: HallLayout, seed: number): GuestList;
  /** Brings in the next party of the guest list if it is due. Returns the cycle at which to call again. */
  admit(run: Run): number;
  /** The field of `rules.patience` for the wait from an order until it is brought. */
  orderPatience: 'foodSeconds' | 'requestSeconds';
  /** Does one chore at a table or the entrance, other than delivering. False if there is none. */
  tend(run: Run, fixture: Fixture): boolean;
  /** Called when the last item of a table's order has been delivered, and its meal has begun. */
  onOrderComplete(run: Run, table: number): void;
  /** Called when a table's party has finished reading or eating. */
  onPhaseEnd(run: Run, table: number): void;
  /** Whether the shift is won on meeting the goal, and not only at the time limit. */
  endsAtGoal: boolean;
  /** Whether the screen shows chores before they are ready, such as a meal that will have to be paid for. */
  showsComingChores: boolean;
  /** Where a player with nothing to do is likely to be needed next. */
  waitsAt: 'entrance' | 'kitchen';
  /** Whether the guest list can hold VIPs, who may ask for a cigar cutter. */
  drawsVips(hall: HallLayout): boolean;
  needs(rules: ResolvedRules): Need[];
  /** For `no-effect` warnings: why a type of object does nothing, and why no pair will come. */
  unused: Partial<Record<ShiftObject['type'], string>>;
  whyNoPairs(rules: ResolvedRules): string | undefined;
  /** As a mechanic's `concepts`. */
  concepts(rules: ResolvedRules): Record<string, boolean>;
}
