// The types and constants of the values that a run's state holds.
import type { Party } from './guest-list';

export type Outcome = 'won' | 'out-of-time' | 'out-of-hearts' | 'fired';
export type Offence = 'idling' | 'pacing about' | 'late fake work' | 'a risky act';
export type RiskyAct = 'drinking' | 'dancing';
export type Motion = 'walking' | 'running' | 'sliding' | 'falling' | 'pushing';
export type Activity = Motion | RiskyAct | 'standing' | 'held' | 'starting-work' | 'working';
export type TablePhase = 'free' | 'reading' | 'ordering' | 'waiting' | 'eating' | 'paying';
export type MishapKind = 'glass' | 'spill' | 'complaint' | 'plates' | 'djSound' | 'djLights';

/** A stretch of cycles. */
export interface Period {
  since: number;
  until: number;
}

export interface Mishap extends Period {
  kind: MishapKind;
  cell: number;
  /** The cells that the mishap slows. */
  cells: readonly number[];
}

/** A party in a diner's queue, which leaves at `until`. */
export interface QueuedParty extends Period {
  party: Party;
}

/** Energy is counted in thousandths of a percent. */
export const FULL_ENERGY = 100_000;

/** The cell of someone who is not in the hall. */
export const AWAY = 0;
