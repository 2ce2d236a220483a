// A run as plain data, so that one task can go on where another stopped, on any worker.
import { copyRun } from './copy-run';
import { emptyRun, type Person, type Run, type RunState } from './run';

export interface SavedRun extends RunState, Pick<Run, 'seed' | 'player' | 'tables'> {
  people: Omit<Person, 'spec'>[];
}

export function saveRun(run: Run): SavedRun {
  const { hall, guests, occupancy, log, heat, people, ...state } = copyRun(run);
  return { ...state, people: people.map(({ spec, ...person }) => person) };
}

export function restoreRun(hall: Run['hall'], { player, people, tables, ...state }: SavedRun): Run {
  const run = Object.assign(emptyRun(hall, state.seed), state);
  Object.assign(run.player, player);
  for (const [index, person] of run.people.entries()) Object.assign(person, people[index]);
  for (const [index, table] of run.tables.entries()) Object.assign(table, tables[index]);
  return copyRun(run);
}

/** As many cycles as one task should play: a long shift in a crowded hall is cut up, so that a cancel is prompt. */
export function cyclesInTask({ people, tables }: Run['hall']): number {
  return Math.ceil(3_000_000 / (30 + people.length + tables.length));
}
