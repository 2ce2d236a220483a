// What every mechanic has to declare. The declarations themselves are in list.ts.
import type { Shift, ShiftObject, ShiftRules } from '../../../level/level';
import type { ResolvedRules } from '../defaults';
import type { Party } from '../engine/guest-list';
import type { Mover, Person, Player, Run, RunState, Table } from '../engine/run';
import type { Period } from '../engine/values';

/** The records that a run's state is kept in. The player and each person have the fields of `mover` too. */
export interface Records {
  run: RunState;
  mover: Mover;
  player: Omit<Player, keyof Mover>;
  person: Omit<Person, keyof Mover | 'spec'>;
  table: Table;
}

/**
 * What the exhaustive search compares of a field, to tell two states apart; or why it may leave the field out:
 * - `tally`: the field is only reported, or is a cost that the search compares apart from the key.
 * - `derived`: it follows from the seed, the cycle and the keyed fields.
 * - `unread`: in a hall that allows a proof, nothing reads it before the player's next input sets it again.
 */
export type Key<Value> = ((value: Value, cycle: number) => unknown) | 'tally' | 'derived' | 'unread';

/** Copies of a run share their values. So a field that could be changed in place, such as a `Set`, cannot be declared. */
type Shareable = number | string | boolean | undefined | Party | readonly (number | Readonly<Period>)[];
type KeyIfShareable<Value> = [Value] extends [unknown[]]
  ? never
  : [Value] extends [Shareable]
    ? Key<Value>
    : never;
type Keys<State> = { [Field in keyof State]?: KeyIfShareable<State[Field]> };

export interface Mechanic {
  /** The entries of a level's `rules`, and the types of object, that the mechanic answers for. */
  rules: readonly (keyof ShiftRules)[];
  objects: readonly ShiftObject['type'][];
  isOn: (rules: ResolvedRules, level: Shift) => boolean;
  /** While the mechanic is on: the names under which a campaign introduces it, each with whether the level has it. */
  concepts: (level: Shift, rules: ResolvedRules) => Record<string, boolean>;
  /** While it is on: whether walking, running and waiting, merged by the keys below, still cover the best run. */
  allowsProof: (rules: ResolvedRules) => boolean;
  /** While it is on: whether no run can beat the lower bound. A mechanic that only slows the player keeps it. */
  keepsBound: (rules: ResolvedRules) => boolean;
  /** Sets the start values that depend on the level or the seed, if the mechanic is on. */
  start: (run: Run) => void;
  /** The mechanic's fields, each with its key. list.ts checks that no field is left without a mechanic. */
  state: { [Name in keyof Records]?: Keys<Records[Name]> };
}
